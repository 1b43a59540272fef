"""The reference implementation as a target in this process, with or without a flaw."""

import json

from memconform.api.faults import Flaw
from memconform.harness.connection import AdapterError
from memconform.harness.session import Session, SessionSettings
from memconform.targets import reference
from memref.io.pointer import Json


def reference_session(flaw: Flaw | None = None) -> Session:
    """A session that has started. The flaw sees every request but the hello."""
    session = Session(_InProcess(flaw), SessionSettings(allow_reset=True))
    session.start()
    return session


class _InProcess:
    """A connection that calls the reference. It has no time-out, so it suits only our own code."""

    def __init__(self, flaw: Flaw | None) -> None:
        self._flaw = flaw

    def ask(self, request: Json, timeout: float) -> Json:
        try:
            if self._flaw is None or request["op"] == "hello":
                reply = reference.answer(request)
            else:
                reply = self._flaw(request, reference.answer)
            # Through JSON and back, so that the judge sees what it would see on the wire.
            return {"id": request["id"], **json.loads(json.dumps(reply))}
        except Exception as error:
            raise AdapterError(f"{type(error).__name__}: {error}") from error

    def close(self) -> None:
        """There is no process to end."""
