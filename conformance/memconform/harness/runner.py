"""Runs one case and says how it went. The command line and pytest both come through here."""

import tempfile
import time
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.api import Format
from memconform.api.hard_values.cases import DerivedCase
from memconform.api.judge import Check, Observation
from memconform.errors import UsageError
from memconform.harness import workspace
from memconform.harness.attempt import Attempt
from memconform.harness.claims import RESTART, applicability
from memconform.harness.connection import AdapterError, BadReplyError
from memconform.harness.derived import DerivedRun
from memconform.harness.evidence import Evidence
from memconform.harness.expectations import mismatches
from memconform.harness.procedures import Procedure, procedure_for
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

# A claimed level cannot be reached while one of its cases is skipped for such a reason.
_BLOCKING_SKIPS = (Reason.UNSUPPORTED, Reason.GIVEN_UP)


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
                return DerivedRun(case, attempts.without_tips).result()
            return attempts.without_tips(case, {}).result
        except Exception as error:  # every fault of the target's has become a result by now
            evidence = Evidence(case, scratch, session.settings.mask)
            cause = evidence.message(f"{type(error).__name__}: {error}")
            message = f"memconform could not judge {case.id}, which is its own bug: {cause}"
            raise CouldNotJudgeError(message) from None


def result_of(
    case: Case, roles: list[str], outcome: Outcome, reason: Reason, message: str = ""
) -> CaseResult:
    """A case's result, as yet without evidence."""
    is_scored = case.strength != "MAY"
    is_in_the_way = outcome in ("fail", "error") or reason in _BLOCKING_SKIPS
    return CaseResult(
        id=case.id,
        format=case.format,
        title=case.title,
        requirements=case.requirements,
        level=case.level,
        roles=roles,
        outcome=outcome,
        reason=reason,
        blocks=is_scored and is_in_the_way,
        scored=is_scored,
        message=message,
    )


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
            if result.outcome not in ("pass", "skip"):
                result = replace(result, steps=self.evidence.steps_up_to(index))
            if not self._can_go_on_after(result):
                return result
            if worst is None or worst.outcome == "pass":
                worst = result
        return worst or self._result("pass", Reason.AS_EXPECTED)

    def _can_go_on_after(self, result: CaseResult) -> bool:
        """Another reading of the spec leaves an output, with which the next step can work."""
        if result.reason is not Reason.OTHER_READING or result.outcome == "fail":
            return False
        return self._seen[-1].reply.status == "ok"

    def _run_step(self, step: Step) -> CaseResult | None:
        """None stands for a step that went as expected, here and below."""
        try:
            result = self._send_until_right(step)
        except NotRunError as error:
            return self._result("skip", error.reason, str(error))
        except AdapterError as error:
            return self._error(error.reason, error.message, error.stderr)
        preparation_error = self.procedure.preparation_error(step)
        if preparation_error and _is_wrong_answer(result):
            # The case never began, so its requirement is not to blame.
            return self._error(Reason.RESET_FAILED, preparation_error, self._seen[-1].reply.message)
        return result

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
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        inputs = workspace.write_inputs(step, folder, self.procedure.judge, self._seen)
        output = folder / (step.output or "output")
        if self.case.is_derived:
            self._patience += workspace.extra_patience(inputs.values())
        request = Request(step.op, self.case.format, inputs, output, step.options, self._patience)
        if step.op == RESTART:
            self.session.close()
            self._observe(step, request, Reply("ok"))
            return None

        # 2. Ask the target, and make sure that its reply is an answer.
        operation = self.format.spec.operations[step.op]
        read_only = [path for name, path in inputs.items() if name not in operation.changes]
        before = workspace.snapshot(read_only)
        reply = self.session.ask(request)
        if reply.status == "error":
            raise AdapterError(reply.message or "the adapter reported an error", reply.stderr)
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
        shown = self.evidence.mismatches(found)
        result = self._as_other_reading(seen)
        if result is None:
            outcome: Outcome = "fail" if self.case.strength == "MUST" else "warn"
            is_twin_refused = seen.step.is_twin and seen.reply.status == "rejected"
            reason = Reason.TWIN_REFUSED if is_twin_refused else Reason.MISMATCH
            result = self._result(outcome, reason, shown[0].what)
        if result.outcome == "pass":
            return result
        said = self.evidence.message(seen.reply.message)
        return replace(result, mismatches=shown, said=said or None)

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
