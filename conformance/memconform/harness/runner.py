"""Runs one case and says how it went. The command line and pytest both come through here."""

import json
import re
import tempfile
import time
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from memconform.api import Format
from memconform.api.judge import Judge, Mismatch, Observation
from memconform.catalogue import sources
from memconform.harness import workspace
from memconform.harness.claims import standing
from memconform.harness.connection import AdapterError
from memconform.harness.expectations import mismatches
from memconform.harness.session import NotAllowedError, NotRunError, Session
from memconform.harness.stores import judge_of_stores
from memconform.model.case import Case, Step
from memconform.model.protocol import Reply
from memref.io.pointer import MISSING, Json
from memref.rules.findings import excerpt

Outcome = Literal["pass", "warn", "fail", "error", "skip"]

_SHOWN_CHARACTERS = 1500
_SHOWN_MISMATCHES = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0


@dataclass
class _Verdict:
    outcome: Outcome
    message: str = ""
    details: Json = field(default_factory=dict)
    blocks: bool = False  # set on a skip that stands in a claimed level's way
    ends_case: bool = True


def run_case(case: Case, format: Format, session: Session, sweeper: Executor | None = None) -> Json:
    """The case's entry in the result file."""
    applies = standing(case, format.spec, session.claims)
    if applies.skip:
        return skipped(case, applies.skip, applies.roles, blocks=applies.blocks)
    seen: list[Observation] = []
    with workspace.fresh(sweeper) as scratch:
        verdict = _run_steps(case, format, session, Path(scratch), seen)
    verdict.message = session.terms.mask(verdict.message)
    verdict.details |= {
        key: session.terms.mask(value) for key, value in verdict.details.items() if key != "erratum"
    }
    entry = _entry(case, applies.roles, verdict)
    if fates := {name: fate for observation in seen for name, fate in observation.fates.items()}:
        entry["fields"] = {"via": case.via or applies.roles[0], "fates": fates}
    if verdict.outcome == "pass":
        return entry
    # A scratch path would make two runs differ, and means nothing once it is gone.
    step_folder = re.escape(json.dumps(scratch)[1:-1]) + r"([/\\]+tmp\w+)?"
    return dict(json.loads(re.sub(step_folder, ".", json.dumps(entry))))


def skipped(
    case: Case, reason: str, roles: list[str] | None = None, *, blocks: bool = False
) -> Json:
    return _entry(case, roles or case.roles, _Verdict("skip", reason, blocks=blocks))


def _entry(case: Case, roles: list[str], verdict: _Verdict) -> Json:
    entry: Json = {
        "id": case.id,
        "format": case.format,
        "title": case.title,
        "requirements": case.requirements,
    }
    entry |= {"level": case.level, "roles": roles, "outcome": verdict.outcome}
    if case.strength == "MAY":
        entry["scored"] = False
    elif verdict.blocks or verdict.outcome in ("fail", "error"):
        entry["blocks"] = True
    return entry | ({"message": verdict.message} if verdict.message else {}) | verdict.details


def _run_steps(
    case: Case, format: Format, session: Session, scratch: Path, seen: list[Observation]
) -> _Verdict:
    worst = _Verdict("pass")
    for number, step in enumerate(case.steps, 1):
        try:
            verdict = _run_patiently(case, step, format, session, scratch, seen)
        except NotRunError as error:
            return _Verdict("skip", str(error), blocks=not isinstance(error, NotAllowedError))
        except AdapterError as error:
            verdict = _Verdict(
                "error",
                error.message,
                {"stderr": error.stderr[-_SHOWN_CHARACTERS:]} if error.stderr else {},
            )
        if verdict.outcome not in ("pass", "skip"):
            verdict.details |= _describe(case.steps, number)
        if verdict.ends_case:
            return verdict
        if verdict.message and worst.outcome == "pass":
            worst = verdict
    return worst


def _run_patiently(
    case: Case, step: Step, format: Format, session: Session, scratch: Path, seen: list[Observation]
) -> _Verdict:
    """A store that indexes in the background is asked for its export again, until it is right or the time is up."""
    deadline = time.monotonic() + (session.terms.index_timeout if step.op == "export" else 0)
    pause = _FIRST_PAUSE
    while True:
        verdict = _run_step(case, step, format, session, Path(tempfile.mkdtemp(dir=scratch)), seen)
        if verdict.outcome not in ("fail", "warn"):
            return verdict
        if (left := deadline - time.monotonic()) <= 0:
            break
        seen.pop()
        time.sleep(min(pause, left))
        pause = min(2 * pause, _LONGEST_PAUSE)
    if (
        step.op == "reset" or "is_empty" in step.expect
    ):  # the case never began, so its requirement is not to blame
        raise AdapterError("`reset` did not empty the store", seen[-1].reply.message)
    return verdict


def _run_step(
    case: Case, step: Step, format: Format, session: Session, folder: Path, seen: list[Observation]
) -> _Verdict:
    inputs, output = workspace.lay_out(step, folder, format.judge(), seen)
    if step.op == "restart":
        session.close()
        seen.append(Observation(case, step, Reply("ok"), inputs, output, list(seen)))
        return _Verdict("pass", ends_case=False)
    operation = format.spec.operations[step.op]
    before = workspace.snapshot(
        path for name, path in inputs.items() if name not in operation.changes
    )
    request = {
        "op": step.op,
        "format": case.format,
        "inputs": {name: str(path) for name, path in inputs.items()},
    }
    reply = session.ask(request | {"output": str(output), "options": step.options})
    if reply["status"] == "error":
        raise AdapterError(
            _cut(reply.get("message") or "the adapter reported an error"), reply.get("stderr", "")
        )
    if reply["status"] == "unsupported":
        return _Verdict(
            "skip", f"{step.op} is unsupported, although the level is claimed", blocks=True
        )
    if reply["status"] == "ok" and (
        problem := operation.result_schema.problem(reply.get("result"))
    ):
        raise AdapterError(f"the result of {step.op} is faulty: {problem}")
    seen.append(Observation(case, step, Reply.from_json(reply), inputs, output, list(seen)))
    if changed := workspace.changed_since(before):
        return _Verdict("fail", f"{step.op} changed its input, {changed[0].name}")
    is_store = any(format.spec.roles[role].destructive for role in case.roles)
    try:
        return _judge(seen[-1], judge_of_stores(format) if is_store else format.judge())
    except Exception as error:  # whatever a target hands back, the run goes on
        return _Verdict(
            "error", f"memconform could not judge this reply, which may be its own bug: {error!r}"
        )


def _judge(seen: Observation, judge: Judge) -> _Verdict:
    if not (found := mismatches(seen.step.expect, seen, judge)):
        return _Verdict("pass", ends_case=False)
    details: Json = {"mismatches": [_spell(mismatch) for mismatch in found[:_SHOWN_MISMATCHES]]}
    if said := seen.reply.message:
        details["said"] = _cut(said)
    for other in seen.step.otherwise:
        if not mismatches(other.expect, seen, judge):
            outcome = other.outcome
            details = {"erratum": other.erratum} | (details if outcome != "pass" else {})
            return _Verdict(
                outcome,
                other.note,
                details,
                ends_case=outcome == "fail" or seen.reply.status != "ok",
            )
    return _Verdict("fail" if seen.case.strength == "MUST" else "warn", found[0].what, details)


def _describe(steps: list[Step], number: int) -> Json:
    """What was sent up to the step that went wrong. A twin that was accepted adds nothing."""
    shown = [step for step in steps[: number - 1] if not step.is_twin] + [steps[number - 1]]
    return {
        "steps": [
            {"op": step.op, "options": step.options, "inputs": _files(step)} for step in shown
        ]
    }


def _files(step: Step) -> dict[str, str]:
    return {
        name if input == "document" else f"{input}: {name}": _cut(text)
        for input, source in step.inputs.items()
        for name, text in sources.listing(source).items()
    }


def _spell(mismatch: Mismatch) -> Json:
    sides: dict[str, Any] = {"expected": mismatch.expected, "actual": mismatch.actual}
    shown = {
        side: excerpt(value, _SHOWN_CHARACTERS)
        for side, value in sides.items()
        if value is not MISSING
    }
    return {"what": mismatch.what, **shown}


def _cut(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
