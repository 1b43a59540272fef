"""Runs many cases against one target, on one worker or several."""

import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, replace

from memconform.api import Format
from memconform.harness.connection import AdapterError
from memconform.harness.outcomes import result_of
from memconform.harness.procedures import wipes_data
from memconform.harness.runner import CouldNotJudgeError, run_case
from memconform.harness.selection import Selection
from memconform.harness.service import SetUpError
from memconform.harness.session import NEEDS_ALLOW_RESET, Session
from memconform.harness.target import Target
from memconform.model.case import Case
from memconform.model.case_result import CaseResult, Reason
from memconform.model.result import Problem, ProblemCode, RunResult
from memconform.model.target import TargetInfo
from memconform.registry import format_named
from memconform.results import run

# Takes a label and the number of cases, and gives a function to call after each case.
Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]

_MOST_DEFAULT_JOBS = 4  # all cases are judged in this process, which keeps no more copies busy
_CASES_WORTH_A_COPY = 100


@dataclass(frozen=True)
class Plan:
    """What `run` was asked to do."""

    target: Target
    formats: list[Format]
    asked_for: list[str]  # the ids of the formats that the user named, if any
    selection: Selection
    scored_up_to: str | None  # a suite version
    timeout: float
    jobs: int | None  # None leaves it to the target's manifest
    allow_reset: bool


def run_suite(plan: Plan, command: list[str], progress: Progress) -> RunResult:
    """The result is whole even if the target does not start, or the run is interrupted."""
    sessions: list[Session] = []
    formats: list[Format] = []
    cases: list[Case] = []
    finished: list[tuple[Case, CaseResult]] = []
    problems = []
    partial = plan.selection.partial
    with ExitStack() as stack:
        try:
            prepared = plan.target.prepared(plan.timeout, allow_reset=plan.allow_reset)
            new_session = stack.enter_context(prepared)
            sessions.append(_started(new_session()))
            claimed = {claim.format for claim in sessions[0].claims}
            formats = [format for format in plan.formats if format.id in claimed]
            cases = plan.selection.cases(formats)
            for _ in range(1, _number_of_copies(plan, sessions[0], len(cases))):
                sessions.append(_started(new_session()))
            with progress("Running", len(cases)) as advance:
                _Workers(cases, finished, advance).run(sessions)
        except SetUpError as error:
            problems.append(Problem(ProblemCode.DID_NOT_START, str(error)))
        except AdapterError as error:
            problems.append(Problem(ProblemCode.DID_NOT_START, error.at_start()))
        except KeyboardInterrupt:
            partial = "it was interrupted"
            message = f"interrupted after {len(finished)} of {len(cases)} cases"
            problems.append(Problem(ProblemCode.INTERRUPTED, message))
        target = describe(plan.target, sessions[0] if sessions else None)

    results = []
    for case, result in finished:
        result = replace(result, rerun=_rerun_command(case, result, target, plan.selection))
        results.append(run.with_scoring(case, result, plan.scored_up_to))
    return run.new_result(
        plan.target.recorded(command),
        formats,
        target,
        results,
        problems=problems,
        partial=partial,
        scored_up_to=plan.scored_up_to,
        asked_for=plan.asked_for,
        shard=plan.selection.shard,
    )


def describe(target: Target, session: Session | None) -> TargetInfo:
    """Who was tested. Ask after the cases, while the target is still prepared."""
    if session is None or session.hello is None:
        return TargetInfo(target.name, target.arguments, claims=[])
    notes = [session.hello.note] if session.hello.note else []
    if session.has_destructive_role and not session.settings.allow_reset:
        notes.append(f"Its store was not tested: {NEEDS_ALLOW_RESET}.")
    for id in session.hello.unknown_formats:
        notes.append(f"Its claims on {id} were not tested: no working format has that id.")
    return TargetInfo(
        name=session.hello.name,
        arguments=target.arguments,
        claims=list(session.claims),
        version=session.hello.version,
        note=" ".join(notes) or None,
        is_stand_in=session.has_used_stand_in,
        file=target.own_file,
    )


def _started(session: Session) -> Session:
    session.start()
    return session


def _number_of_copies(plan: Plan, first: Session, number_of_cases: int) -> int:
    if plan.target.is_isolated:
        worthwhile = 1 + number_of_cases // _CASES_WORTH_A_COPY
        return plan.jobs or min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS, worthwhile)
    if plan.allow_reset and first.has_destructive_role:
        return 1  # two copies would wipe each other's memories
    return plan.jobs or 1


def _rerun_command(
    case: Case, result: CaseResult, target: TargetInfo, selection: Selection
) -> str | None:
    """The command that repeats a case, where `--case` alone would not."""
    flags = []
    if result.outcome not in ("pass", "skip") and wipes_data(case, format_named(case.format)):
        flags.append("--allow-reset")
    for file in selection.files:
        flags += ["--case-file", str(file)]
    if not flags:
        return None
    return target.rerun_command(*flags, "--case", case.id)


class _Workers:
    """Works through one queue of cases with a thread for each session."""

    def __init__(
        self,
        cases: list[Case],
        finished: list[tuple[Case, CaseResult]],
        advance: Callable[[], None],
    ) -> None:
        self._pending = deque(cases)
        self._finished = finished  # the caller's list, which it still has after an interruption
        self._advance = advance
        self._stopped = threading.Event()

    def run(self, sessions: list[Session]) -> None:
        """When this is interrupted, or one worker fails, the other workers stop too."""
        with ThreadPoolExecutor(1) as sweeper, ThreadPoolExecutor(len(sessions)) as pool:
            try:
                workers = [pool.submit(self._work, session, sweeper) for session in sessions]
                for worker in as_completed(workers):
                    worker.result()
            except BaseException:
                self._stopped.set()
                for session in sessions:
                    session.abandon()
                raise

    def _work(self, session: Session, sweeper: Executor) -> None:
        while True:
            try:
                case = self._pending.popleft()
            except IndexError:
                return
            try:
                result = run_case(case, format_named(case.format), session, sweeper)
            except CouldNotJudgeError as error:
                result = result_of(case, case.roles, "skip", Reason.OUR_MISTAKE, str(error))
            if self._stopped.is_set():  # a case that we cut off is not the target's crash
                return
            self._finished.append((case, result))
            self._advance()
