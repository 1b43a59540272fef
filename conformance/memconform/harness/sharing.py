"""Lets two cases take turns at one target, so that one is judged while the other is answered."""

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from memconform.api import Format
from memconform.harness.claims import RESTART
from memconform.harness.procedures import wipes_data
from memconform.harness.session import Session, SessionSettings
from memconform.harness.tips import Tips
from memconform.model.case import Case
from memconform.model.protocol import Reply, Request
from memconform.model.target import Claim


class SharedSession:
    """One thread's view of a session. The target still gets one request at a time."""

    def __init__(self, session: Session, turn: AbstractContextManager[Any]) -> None:
        self._session = session
        self._turn = turn
        self.tips = Tips()

    @property
    def claims(self) -> Sequence[Claim]:
        return self._session.claims

    @property
    def settings(self) -> SessionSettings:
        return self._session.settings

    def ask(self, request: Request) -> Reply:
        with self._turn:
            return self._session.ask(request)

    def close(self) -> None:
        with self._turn:
            self._session.close()

    def reserved_for(self, case: Case, format: Format) -> AbstractContextManager[Any]:
        """A case that relies on the target's state has it to itself from first step to last."""
        if wipes_data(case, format) or any(step.op == RESTART for step in case.steps):
            return self._turn
        return nullcontext()


def shared_by_two(session: Session) -> list[SharedSession]:
    turn = threading.RLock()
    return [SharedSession(session, turn), SharedSession(session, turn)]
