"""Runs one case and says how it went. The command line and pytest both come through here."""

import tempfile
import time
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.api import Format
from memconform.api.hard_values.cases import DerivedCase
from memconform.api.judge import Check, Mismatch, Observation
from memconform.errors import UsageError
from memconform.harness import refusals, workspace
from memconform.harness.attempt import Attempt
from memconform.harness.claims import RESTART, applicability
from memconform.harness.connection import AdapterError, BadReplyError
from memconform.harness.derived import DerivedRun
from memconform.harness.evidence import Evidence, last_step
from memconform.harness.expectations import mismatches
from memconform.harness.outcomes import as_warning, result_of
from memconform.harness.procedures import Procedure, procedure_for, wipes_data
from memconform.harness.session import NotRunError, SessionLike
from memconform.model.case import Case, Step
from memconform.model.case_result import (
    WHOLE_RECORD,
    CaseResult,
    FieldFate,
    FieldFates,
    Outcome,
    Reason,
)
from memconform.model.protocol import Reply, Request
from memconform.model.target import claimed_revision

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0


class CouldNotJudgeError(UsageError):
    """Our own code failed on a case. That is never held against the target."""


def run_case(
    case: Case, format: Format, session: SessionLike, sweeper: Executor | None = None
) -> CaseResult:
    """A `sweeper` deletes the case's folder while the next case runs."""
    applies = applicability(case, format.spec, session.claims)
    if applies.skip:
        return result_of(case, applies.roles, "skip", applies.skip.reason, applies.skip.message)
    with workspace.fresh_folder(sweeper) as scratch:
        attempts = _Attempts(applies.roles, format, session, scratch)
        try:
            if isinstance(case, DerivedCase):
                result = DerivedRun(case, attempts.without_tips).result()
                return _by_its_requirements(result, format)
            return attempts.without_tips(case, {}).result
        except Exception as error:  # every fault of the target's has become a result by now
            evidence = Evidence(case, scratch, session.settings.mask)
            cause = evidence.message(f"{type(error).__name__}: {error}")
            message = f"memconform could not judge {case.id}, which is its own bug: {cause}"
            raise CouldNotJudgeError(message) from None


def _by_its_requirements(result: CaseResult, format: Format) -> CaseResult:
    """A derived case names only the requirements that were broken, which may all be rulings."""
    if any(format.spec.requirements[id].can_block for id in result.requirements):
        return result
    return as_warning(result)


@dataclass(frozen=True, repr=False)
class _Attempts:
    """Runs the steps of one case, or other steps on its behalf."""

    roles: list[str]
    format: Format
    session: SessionLike
    scratch: Path

    def without_tips(self, case: Case, checks: Mapping[str, Check]) -> Attempt:
        """The steps run again if one of their warnings turns out to be a general tip."""
        attempt = self.once(case, checks)
        tips = self.session.tips
        if tips and tips.learn(attempt.seen, self.format, self.once):
            return self.once(case, checks)
        return attempt

    def once(self, case: Case, checks: Mapping[str, Check]) -> Attempt:
        settings = self.session.settings
        procedure = procedure_for(case, self.format, settings)
        judge = replace(procedure.judge, checks={**procedure.judge.checks, **checks})
        procedure = replace(procedure, judge=judge)
        evidence = Evidence(case, self.scratch, settings.mask)
        run = _CaseRun(
            case, self.roles, self.format, self.session, procedure, self.scratch, evidence
        )
        return run.attempt()


@dataclass(repr=False)
class _CaseRun:
    """One case on its way through a target."""

    case: Case
    roles: list[str]
    format: Format
    session: SessionLike
    procedure: Procedure
    scratch: Path
    evidence: Evidence

    def __post_init__(self) -> None:
        self._seen: list[Observation] = []  # one for each step that was answered
        self._patience = 1.0  # it grows with all that is sent, which a store's export gives back

    def attempt(self) -> Attempt:
        result = self._run_steps()
        fates: dict[str, FieldFate] = {}
        for observation in self._seen:
            fates.update(observation.fates)
        if (fates or self._sends_fields()) and self._was_stopped(result):
            fates[WHOLE_RECORD] = "stopped"
        is_reported = "reported" in fates.values() and "silent" not in fates.values()
        if is_reported and not self.case.is_derived:  # whose fields say if a report will do
            result = self._without_silent_loss(result)
        if fates:
            result = replace(result, fields=FieldFates(self.case.via or self.roles[0], fates))
        return Attempt(result, self._seen)

    def _sends_fields(self) -> bool:
        """Whether the case has a place in the table of fields."""
        if self.case.via or self.case.field:
            return True
        return any("keeps" in step.expect for step in self.case.steps)

    def _was_stopped(self, result: CaseResult) -> bool:
        """Whether the target crashed, or refused what it should have carried."""
        if result.outcome == "error":
            return result.reason is not Reason.RESET_FAILED
        return _is_wrong_answer(result) and self._seen[-1].reply.status == "rejected"

    def _run_steps(self) -> CaseResult:
        """The result of the step that ended the case or, if none did, the worst of them."""
        worst = None
        for index, step in enumerate(self.case.steps):
            result = self._run_step(step)
            if result is None:
                continue
            if result.outcome not in ("pass", "skip") and not result.steps:
                result = replace(result, steps=self.evidence.steps_up_to(index))
            if not self._can_go_on_after(result):
                return result
            if worst is None or worst.outcome == "pass":
                worst = result
        return worst or self._result("pass", Reason.AS_EXPECTED)

    def _can_go_on_after(self, result: CaseResult) -> bool:
        """Another reading of the spec leaves an output, with which the next step can work."""
        if result.reason is not Reason.OTHER_READING or result.blocks:
            return False
        return self._seen[-1].reply.status == "ok"

    def _run_step(self, step: Step) -> CaseResult | None:
        """None stands for a step that went as expected, here and below."""
        try:
            result = self._send_until_right(step)
        except NotRunError as error:
            return self._result("skip", error.reason, str(error))
        except AdapterError as error:
            result = self._error(error.reason, error.message, error.stderr)
            return self._traced(result, step) if error.reason is Reason.CRASHED else result
        preparation_error = self.procedure.preparation_error(step)
        if preparation_error and _is_wrong_answer(result):
            # The case never began, so its requirement is not to blame.
            return self._error(Reason.RESET_FAILED, preparation_error, self._seen[-1].reply.message)
        if result is None or result.reason in (Reason.UNSUPPORTED, Reason.CHANGED_INPUT):
            return result
        if self._seen[-1].reply.status != "rejected":
            return result
        if result.reason is not Reason.OTHER_READING:
            return self._traced(result, step)
        # It has taken the other reading only if it does not refuse everything.
        if self._has_valid_base(step):
            return self._on_base(step) or result
        return result

    def _traced(self, result: CaseResult, step: Step) -> CaseResult:
        """The result of a step that was refused or crashed, with the name of that refusal."""
        if step.expect.get("status", "ok") != "ok":
            return result
        plain = refusals.with_base(step)
        if plain and plain.inputs == step.inputs:
            return replace(result, refusal=refusals.of_base(step, result))
        if not self._has_valid_base(step):
            return replace(result, refusal=refusals.without_a_base(step, result))
        on_base = self._on_base(step)
        if on_base is None:
            return self._without_silent_loss(replace(result, refusal=refusals.of_input(step)))
        return result if refusals.are_two_faults(result, on_base) else on_base

    def _has_valid_base(self, step: Step) -> bool:
        """A base may have a fault of its own, or not fit the step's options."""
        plain = refusals.with_base(step)
        if plain is None:
            return False
        if wipes_data(self.case, self.format):
            return True
        return refusals.is_valid(self._request(plain))

    def _on_base(self, step: Step) -> CaseResult | None:
        """A target that refuses even the step's base has not refused what the case is about."""
        plain = refusals.with_base(step)
        if plain is None:
            return None
        try:
            reply = self._ask(self._request(plain))
        except NotRunError:
            return None
        except AdapterError as error:
            result = self._error(error.reason, error.message, error.stderr)
        else:
            if reply.status != "rejected":
                return None
            result = self._result("fail", Reason.BASE_REFUSED, refusals.BASE_WAS_REJECTED)
            result = replace(result, said=self.evidence.message(reply.message) or None)
        return replace(result, refusal=refusals.of_base(step, result), steps=[last_step(plain)])

    def _without_silent_loss(self, result: CaseResult) -> CaseResult:
        """A rule that rests only on silent loss gives a warning to a target that speaks up."""
        return as_warning(result) if self.case.basis == "loss" else result

    def _send_until_right(self, step: Step) -> CaseResult | None:
        deadline = time.monotonic() + self.procedure.retry_seconds(step)
        pause = _FIRST_PAUSE
        while True:
            result = self._send(step)
            seconds_left = deadline - time.monotonic()
            if not _is_wrong_answer(result) or seconds_left <= 0:
                return result
            self._seen.pop()
            time.sleep(min(pause, seconds_left))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _send(self, step: Step) -> CaseResult | None:
        # 1. Write the inputs into a folder of the step's own.
        request = self._request(step)
        if step.op == RESTART:
            self.session.close()
            self._observe(step, request, Reply("ok"))
            return None

        # 2. Ask the target, and make sure that its reply is an answer.
        operation = self.format.spec.operations[step.op]
        read_only = [path for name, path in request.inputs.items() if name not in operation.changes]
        before = workspace.snapshot(read_only)
        reply = self._ask(request)
        if reply.status == "unsupported":
            message = f"{step.op} is unsupported, although the level is claimed"
            return self._result("skip", Reason.UNSUPPORTED, message)
        if reply.status == "ok":
            problem = operation.result_schema.problem(reply.result)
            if problem:
                raise BadReplyError(f"the result of {step.op} is faulty: {problem}")

        # 3. Judge what it did.
        seen = self._observe(step, request, reply)
        changed = workspace.changed_since(before)
        if changed:
            message = f"{step.op} changed its input, {changed[0].name}"
            return self._result("fail", Reason.CHANGED_INPUT, message)
        return self._judge(seen)

    def _ask(self, request: Request) -> Reply:
        reply = self.session.ask(request)
        if reply.status == "error":
            raise AdapterError(reply.message or "the adapter reported an error", reply.stderr)
        return reply

    def _request(self, step: Step) -> Request:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        inputs = workspace.write_inputs(step, folder, self.procedure.judge, self._seen)
        output = folder / (step.output or "output")
        if self.case.is_derived:
            self._patience += workspace.extra_patience(inputs.values(), step.options)
        return Request(
            op=step.op,
            format=self.case.format,
            inputs=inputs,
            output=output,
            options=step.options,
            patience=self._patience,
            can_block=self.case.can_block,
        )

    def _observe(self, step: Step, request: Request, reply: Reply) -> Observation:
        claimed = claimed_revision(self.session.claims, self.case.format)
        revision = claimed or step.options.get("revision")
        earlier = list(self._seen)
        tips = self.session.tips.known if self.session.tips else frozenset()
        seen = Observation(
            self.case, step, reply, request.inputs, request.output, earlier, revision, tips
        )
        self._seen.append(seen)
        return seen

    def _judge(self, seen: Observation) -> CaseResult | None:
        found = mismatches(seen.step.expect, seen, self.procedure.judge)
        if not found:
            return None
        found.sort(key=self._breaks_only_a_ruling)
        shown = self.evidence.mismatches(found)
        result = self._as_other_reading(seen)
        if result is None:
            is_twin_refused = seen.step.is_twin and seen.reply.status == "rejected"
            reason = Reason.TWIN_REFUSED if is_twin_refused else Reason.MISMATCH
            result = self._result("fail", reason, shown[0].what)
        if result.outcome == "pass":
            return result
        if self._breaks_only_a_ruling(found[0]):
            result = as_warning(result)
        said = self.evidence.message(seen.reply.message)
        return replace(result, mismatches=shown, said=said or None)

    def _breaks_only_a_ruling(self, mismatch: Mismatch) -> bool:
        """An output that `check` would refuse on our ruling alone withholds no level."""
        requirement = self.format.spec.requirements.get(mismatch.broken_rule or "")
        return requirement is not None and not requirement.can_block

    def _as_other_reading(self, seen: Observation) -> CaseResult | None:
        """The result that the case gives to this answer under an erratum, if it gives one."""
        for reading in seen.step.otherwise:
            if not mismatches(reading.expect, seen, self.procedure.judge):
                result = self._result(reading.outcome, Reason.OTHER_READING, reading.note)
                return replace(result, erratum=reading.erratum)
        return None

    def _error(self, reason: Reason, message: str, stderr: str) -> CaseResult:
        result = self._result("error", reason, self.evidence.message(message))
        return replace(result, stderr=self.evidence.log(stderr) or None)

    def _result(self, outcome: Outcome, reason: Reason, message: str = "") -> CaseResult:
        return result_of(self.case, self.roles, outcome, reason, message)


def _is_wrong_answer(result: CaseResult | None) -> bool:
    return result is not None and result.outcome in ("fail", "warn")
