"""What the ways of connecting to a target have in common. A connection carries the wire's JSON."""

from typing import Protocol

from memconform.model.case_result import Reason
from memref.io.pointer import Json


class AdapterError(Exception):
    """The target gave no answer. Unless a subclass says otherwise, it crashed."""

    reason = Reason.CRASHED

    def __init__(self, message: str, stderr: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.stderr = stderr

    def at_start(self, who: str = "the target") -> str:
        """The one message for a target that never got as far as a case."""
        return f"{who} did not start: {self.message}\n{self.stderr}".strip()


class AdapterTimeoutError(AdapterError):
    """The target did not answer in time."""

    reason = Reason.TIMED_OUT


class BadReplyError(AdapterError):
    """What the target sent is not a reply of the protocol."""

    reason = Reason.BAD_REPLY


class Connection(Protocol):
    """A way to send a target messages."""

    def ask(self, request: Json, timeout: float) -> Json:
        """The reply to one request. The first request starts whatever needs starting."""

    def close(self) -> None:
        """End every process that was started. The connection can then be used again."""
