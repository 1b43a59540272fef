"""Runs many cases against one target, on one worker or several."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from memconform.catalogue.cases import Case
from memconform.harness.runner import run_case
from memconform.harness.session import NEEDS_ALLOW_RESET, Session
from memconform.harness.target import Target
from memconform.plugins.registry import Format, format_named
from memconform.results.run import describe_target
from memref.core.pointer import Json


@dataclass(frozen=True)
class Selection:
    patterns: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)
    shard: tuple[int, int] = (1, 1)  # which one, of how many

    def cases(self, formats: list[Format]) -> list[Case]:
        index, count = self.shard
        return [case for format in formats for case in format.cases if self.takes(case)][index - 1 :: count]

    def takes(self, case: Case) -> bool:
        is_named = not self.patterns or any(matches(case.id, pattern) for pattern in self.patterns)
        return is_named and (not self.levels or case.level in self.levels)


def matches(id: str, pattern: str) -> bool:
    """A glob, or the start of an id up to a slash."""
    return fnmatchcase(id, pattern) or id.startswith(pattern.rstrip("/") + "/")


def describe(target: Target, session: Session | None) -> Json:
    """The result's `target`. There is no session when it did not start."""
    arguments = target.arguments
    about = describe_target(session.hello, session.claims, arguments) if session else describe_target({}, [], arguments)
    if session and session.has_store and not session.terms.allow_reset:
        about["note"] = f"{about.get('note', '')} Its store was not tested: {NEEDS_ALLOW_RESET}.".strip()
    return about


def run_cases(cases: list[Case], sessions: list[Session], record: Callable[[Case, Json], None]) -> None:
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
