"""Has several targets read each other's output, and makes the result."""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from memconform.api import Format
from memconform.harness.connection import AdapterError
from memconform.harness.session import Session
from memconform.harness.suite import Progress, describe
from memconform.harness.target import Target
from memconform.model.case_result import CaseResult
from memconform.model.result import InteropResult, Problem, ProblemCode
from memconform.model.target import TargetInfo
from memconform.registry import formats_named
from memconform.results.context import new_context
from memconform.tools.interop.tables import arrives, tables
from memconform.tools.interop.trips import Trip, trips


@dataclass(frozen=True)
class Plan:
    """What the user asked of `interop`."""

    targets: Mapping[str, Target]  # by name
    format_ids: Sequence[str]  # none means every format that two targets share
    timeout: float


def exchange(plan: Plan, command: Sequence[str], progress: Progress) -> InteropResult:
    """The result is whole even if a target does not start, or the run is interrupted."""
    formats = formats_named(list(plan.format_ids))
    for target in plan.targets.values():
        command = target.recorded(command)

    planned: list[Trip] = []
    cases: list[CaseResult] = []
    problems: list[Problem] = []
    with ExitStack() as stack:
        sessions = {}
        for name, target in plan.targets.items():
            new_session = stack.enter_context(target.prepared(plan.timeout))
            sessions[name] = new_session()
        try:
            problems += _start(sessions)
            if not problems:
                planned = _shared_trips(formats, sessions)
                problems += _what_is_not_exchanged(plan, planned)
            with progress("Exchanging", len(planned)) as advance:
                for trip in planned:
                    cases.append(replace(trip.run(sessions), rerun=shlex.join(command)))
                    advance()
        except KeyboardInterrupt:
            message = f"interrupted after {len(cases)} of {len(planned)} cases"
            problems.append(Problem(ProblemCode.INTERRUPTED, message))
        parties = {name: describe(plan.targets[name], sessions[name]) for name in sessions}

    return InteropResult(
        context=new_context(command, dict.fromkeys(trip.format for trip in planned)),
        problems=problems,
        headline=None if problems else _headline(cases),
        tables=tables(cases, list(parties)),
        target=TargetInfo(name=", ".join(parties), arguments=[], claims=[]),
        cases=cases,
        parties=parties,
    )


def _start(sessions: Mapping[str, Session]) -> list[Problem]:
    problems = []
    for name, session in sessions.items():
        try:
            session.start()
        except AdapterError as error:
            problems.append(Problem(ProblemCode.DID_NOT_START, error.at_start(name)))
    return problems


def _shared_trips(formats: Sequence[Format], sessions: Mapping[str, Session]) -> list[Trip]:
    """A form that only one target knows is left out."""
    claims = {name: session.claims for name, session in sessions.items()}
    possible: list[Trip] = []
    for format in formats:
        possible += trips(format, claims)
    shared = {(trip.format, trip.form) for trip in possible if trip.writer != trip.reader}
    return [trip for trip in possible if (trip.format, trip.form) in shared]


def _what_is_not_exchanged(plan: Plan, planned: Sequence[Trip]) -> list[Problem]:
    """A verdict covers every target, and every format that was asked for by name."""
    why = "no target claims to read a form that another claims to write"
    if not planned:
        return [Problem(ProblemCode.NOTHING_SCORED, f"nothing was exchanged: {why}")]

    exchanged_formats = set()
    partners = set()
    for trip in planned:
        exchanged_formats.add(trip.format.id)
        if trip.writer != trip.reader:
            partners.update([trip.writer, trip.reader])

    problems = []
    for id in dict.fromkeys(plan.format_ids):
        if id not in exchanged_formats:
            message = f"nothing was exchanged in {id}: {why}"
            problems.append(Problem(ProblemCode.FORMAT_NOT_CLAIMED, message))
    for name in plan.targets:
        if name not in partners:
            message = f"nothing was exchanged with {name}: it shares no form with another target"
            problems.append(Problem(ProblemCode.NOTHING_SCORED, message))
    return problems


def _headline(cases: Sequence[CaseResult]) -> str:
    if any(case.blocks for case in cases):
        return "Some fields do not arrive"
    if all(arrives(case) for case in cases):
        return "Every field arrives"
    return "Every required field arrives"
