"""What the three ways of connecting have in common."""

import json
from collections.abc import Callable
from typing import Protocol

from memref.io.pointer import Json


class AdapterError(Exception):
    """A crash, a time-out or a bad reply: anything but an answer."""

    def __init__(self, message: str, stderr: str = "") -> None:
        super().__init__(message)
        self.message, self.stderr = message, stderr

    def at_start(self, who: str = "the target") -> str:
        """The one message for a target that never got as far as a case."""
        return f"{who} did not start: {self.message}\n{self.stderr}".strip()


class AdapterTimeoutError(AdapterError):
    pass


class Connection(Protocol):
    def ask(self, request: Json, timeout: float) -> Json:
        """The reply to one request. The first request starts whatever needs starting."""

    def close(self) -> None:
        """End every process that was started. The connection can then be used again."""


class InProcess:
    """Calls a function. It contains nothing, so it serves only the reference and its seeded faults."""

    def __init__(self, handler: Callable[[Json], Json]) -> None:
        self._handler = handler

    def ask(self, request: Json, timeout: float) -> Json:
        try:
            return {"id": request["id"], **json.loads(json.dumps(self._handler(request)))}
        except Exception as error:
            raise AdapterError(f"{type(error).__name__}: {error}") from error

    def close(self) -> None:
        pass
