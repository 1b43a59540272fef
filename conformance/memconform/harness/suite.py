"""Runs many cases against one target, on one worker or several."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass

from memconform.api import Format
from memconform.harness.connection import AdapterError
from memconform.harness.runner import run_case
from memconform.harness.selection import Selection
from memconform.harness.service import SetUpError
from memconform.harness.session import NEEDS_ALLOW_RESET, Session
from memconform.harness.target import Target
from memconform.model.case import Case
from memconform.model.case_result import CaseResult
from memconform.model.result import Problem, ProblemCode, RunResult
from memconform.model.target import TargetInfo
from memconform.registry import format_named
from memconform.results import codec, document, run
from memref.io.pointer import Json

Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Plan:
    target: Target
    formats: list[Format]
    selection: Selection
    scored_up_to: str | None  # a suite version
    timeout: float
    jobs: int
    allow_reset: bool


def run_suite(plan: Plan, command: list[str], progress: Progress) -> RunResult:
    """The result, without its levels and verdict. It is whole even if the target does not start, or on Ctrl-C."""
    with ExitStack() as stack:
        sessions, problems = [], []
        try:
            sessions = _start(plan, stack)
        except SetUpError as error:
            problems.append(Problem(ProblemCode.DID_NOT_START, str(error)))
        except AdapterError as error:
            problems.append(Problem(ProblemCode.DID_NOT_START, error.at_start()))
        about = describe(plan.target, sessions[0] if sessions else None)
        formats = [
            format
            for format in plan.formats
            if any(claim["format"] == format.id for claim in about["claims"])
        ]
        target = codec.from_json(TargetInfo, about)
        partial = plan.selection.partial
        done: list[CaseResult] = []
        cases = plan.selection.cases(formats)
        advance = stack.enter_context(progress("Running", len(cases)))

        def record(case: Case, entry: Json) -> None:
            typed = document.typed_case(entry | _rerun(target, plan.selection, case, entry))
            done.append(run.with_scoring(case, typed, plan.scored_up_to))
            advance()

        try:
            _run_cases(cases, sessions, record)
        except KeyboardInterrupt:
            partial = "it was interrupted"
            problems.append(
                Problem(
                    ProblemCode.INTERRUPTED, f"interrupted after {len(done)} of {len(cases)} cases"
                )
            )
        return run.new_result(
            plan.target.mask(command),
            formats,
            target,
            done,
            problems=problems,
            partial=partial,
            scored_up_to=plan.scored_up_to,
            shard=plan.selection.shard,
        )


def describe(target: Target, session: Session | None) -> Json:
    """The result's `target`. There is no session when it did not start."""
    arguments = target.arguments
    hello, claims = (session.hello, session.claims) if session else ({}, [])
    about = document.describe_target(hello, claims, arguments)
    if session and session.has_store and not session.terms.allow_reset:
        about["note"] = (
            f"{about.get('note', '')} Its store was not tested: {NEEDS_ALLOW_RESET}.".strip()
        )
    return about


def _start(plan: Plan, stack: ExitStack) -> list[Session]:
    connect = stack.enter_context(plan.target.prepared(allow_reset=plan.allow_reset))
    sessions: list[Session] = []
    while len(sessions) < plan.jobs:
        sessions.append(session := Session(connect(), plan.timeout))
        stack.callback(session.close)
        session.start()
        if session.has_store and plan.allow_reset:  # two workers would wipe each other's memories
            break
    return sessions


def _rerun(target: TargetInfo, selection: Selection, case: Case, entry: Json) -> Json:
    """The command that repeats a case, where `--case` alone would not."""
    leave = ["--allow-reset"] * (
        case.steps[0].op == "reset" and entry["outcome"] not in ("pass", "skip")
    )
    files = [word for file in selection.files for word in ("--case-file", str(file))]
    return (
        {"rerun": run.rerun_command(target, *leave, "--case", case.id, *files)}
        if leave or files
        else {}
    )


def _run_cases(
    cases: list[Case], sessions: list[Session], record: Callable[[Case, Json], None]
) -> None:
    """Each session works through the same queue. When this is interrupted, the other workers stop too."""
    pending, lock, stopped = list(reversed(cases)), threading.Lock(), threading.Event()

    def take() -> Case | None:
        with lock:
            return pending.pop() if pending and not stopped.is_set() else None

    def work(session: Session) -> None:
        while case := take():
            entry = run_case(case, format_named(case.format), session, sweeper)
            with lock:
                if not stopped.is_set():  # a case that we cut off is not the target's crash
                    record(case, entry)

    with ThreadPoolExecutor(1) as sweeper, ThreadPoolExecutor(max(len(sessions), 1)) as pool:
        try:
            for worker in as_completed([pool.submit(work, session) for session in sessions]):
                worker.result()
        except BaseException:
            stopped.set()
            for session in sessions:
                session.abandon()
            raise
