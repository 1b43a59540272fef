"""A conversation with one target: the hello, checked replies, restarts, and when to give up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Protocol

import memref
from memconform.catalogue.schemas import schema
from memconform.harness.claims import is_destructive, is_destructive_op, read_claims
from memconform.harness.connection import (
    AdapterError,
    AdapterTimeoutError,
    BadReplyError,
    Connection,
)
from memconform.harness.masking import Mask
from memconform.harness.tips import Tips
from memconform.model.case_result import Reason
from memconform.model.protocol import PROTOCOL, Hello, Reply, Request
from memconform.model.target import Claim
from memconform.registry import all_formats, format_named
from memref.io.pointer import Json
from memref.rules.findings import excerpt

DEFAULT_TIMEOUT = 10.0
NEEDS_ALLOW_RESET = (
    "store cases wipe the store, so they run only with --allow-reset; use a test tenant"
)

_MOST_FAILED_STARTS = 3
_MOST_TIMEOUTS = 5
# A short --timeout is meant for operations, not for an interpreter's start-up.
_SHORTEST_START_TIMEOUT = 2.0


class NotRunError(Exception):
    """A request was not sent, since the harness has given up on the target or on the operation."""

    reason = Reason.GIVEN_UP


class NotAllowedError(NotRunError):
    """A request was not sent, since it would touch the target's data without the user's leave."""

    reason = Reason.NEEDS_ALLOW_RESET


@dataclass(frozen=True)
class SessionSettings:
    """How a session treats its target. The time-outs are in seconds."""

    timeout: float = DEFAULT_TIMEOUT
    allow_reset: bool = False
    start_timeout: float | None = None
    index_timeout: float = 0
    mask: Mask = field(default_factory=Mask)
    stand_in_trace: Path | None = None  # memref makes this file when the target calls it


class SessionLike(Protocol):
    """What the runner needs of a session."""

    @property
    def claims(self) -> Sequence[Claim]: ...

    @property
    def settings(self) -> SessionSettings: ...

    @property
    def tips(self) -> Tips | None: ...

    def ask(self, request: Request) -> Reply: ...

    def close(self) -> None: ...


class Session:
    """Sends a target requests, and starts it again when it has failed."""

    def __init__(self, connection: Connection, settings: SessionSettings) -> None:
        self.settings = settings
        self.mask = settings.mask
        self.hello: Hello | None = None
        self.tips = Tips()
        self._connection = connection
        self._ids = count()
        self._is_started = False
        self._is_abandoned = False
        self._failed_starts = 0  # in a row
        # In a row, by format and operation. Those of cases that cannot withhold a level are
        # counted apart, so that they never keep the others from running.
        self._timeouts: Counter[tuple[str, str]] = Counter()
        self._harmless_timeouts: Counter[tuple[str, str]] = Counter()

    @property
    def claims(self) -> Sequence[Claim]:
        return self.hello.claims if self.hello else ()

    @property
    def has_destructive_role(self) -> bool:
        return any(is_destructive(claim) for claim in self.claims)

    @property
    def has_used_stand_in(self) -> bool:
        """Whether memref has answered for a target that goes by another name or version."""
        trace = self.settings.stand_in_trace
        if self.hello is None or trace is None or not trace.exists():
            return False
        return (self.hello.name, self.hello.version) != ("memref", memref.__version__)

    def start(self) -> None:
        """Say hello. An error that this raises is masked, and can be shown as it is."""
        try:
            self.hello = self._greet()
        except AdapterError as error:
            self._failed_starts += 1
            self.close()
            raise type(error)(self.mask(error.message), self.mask(error.stderr)) from None
        self._is_started = True
        self._failed_starts = 0

    def ask(self, request: Request) -> Reply:
        """The reply as it came. Whoever shows any of it, or of an error, must mask that."""
        self._require_sendable(request)
        if not self._is_started:
            self.start()
            self._require_sendable(request)  # the run may have been stopped meanwhile
        operation = request.format, request.op
        try:
            message = self._exchange(request.as_json(), self.settings.timeout * request.patience)
            _require_valid(message, "reply", "the reply")
        except (AdapterError, KeyboardInterrupt) as error:
            if isinstance(error, AdapterTimeoutError):
                timeouts = self._timeouts if request.can_block else self._harmless_timeouts
                timeouts[operation] += 1
            self.close()  # before the case's folder is deleted, to which it may still write
            raise
        self._timeouts[operation] = 0
        self._harmless_timeouts[operation] = 0
        return Reply.from_json(message)

    def close(self) -> None:
        """End the target's processes. The next request starts it again."""
        self._is_started = False
        self._connection.close()

    def abandon(self) -> None:
        """End the target for good, also while another thread waits for its reply."""
        self._is_abandoned = True
        self.close()

    def _greet(self) -> Hello:
        request: Json = {"op": "hello", "protocol": PROTOCOL}
        if self.settings.allow_reset:
            request["allow_reset"] = True
        timeout = self.settings.start_timeout or max(self.settings.timeout, _SHORTEST_START_TIMEOUT)
        message = self._exchange(request, timeout)
        if message.get("status") == "error":
            raise AdapterError(str(message.get("message")), str(message.get("stderr", "")))
        _require_valid(message, "hello", "the reply to hello")
        unknown_formats = {claim["format"] for claim in message["claims"]} - all_formats().keys()
        return Hello(
            name=self.mask.in_name(message["name"]),
            version=self.mask.in_name(message["version"]) if "version" in message else None,
            note=self.mask(message["note"]) if "note" in message else None,
            claims=read_claims(message["claims"]),
            unknown_formats=tuple(sorted(self.mask.in_name(id) for id in unknown_formats)),
        )

    def _require_sendable(self, request: Request) -> None:
        spec = format_named(request.format).spec
        if not self.settings.allow_reset and is_destructive_op(spec, request.op):
            raise NotAllowedError(NEEDS_ALLOW_RESET)
        if self._is_abandoned:
            raise NotRunError("not run: the run was stopped")
        if self._failed_starts >= _MOST_FAILED_STARTS:
            times = _MOST_FAILED_STARTS
            raise NotRunError(f"not run: the target failed to start {times} times in a row")
        timeouts = self._timeouts[request.format, request.op]
        if not request.can_block:
            timeouts += self._harmless_timeouts[request.format, request.op]
        if timeouts >= _MOST_TIMEOUTS:
            raise NotRunError(f"not run: {request.op} timed out {_MOST_TIMEOUTS} times in a row")

    def _exchange(self, request: Json, timeout: float) -> Json:
        id = str(next(self._ids))
        reply = self._connection.ask({"id": id, **request}, timeout)
        if reply.get("id") != id:
            found = excerpt(reply.get("id"))
            raise BadReplyError(f"the reply has the id {found}, but the request had {excerpt(id)}")
        return reply


def _require_valid(message: Json, schema_name: str, subject: str) -> None:
    problem = schema(schema_name).problem(message)
    if problem:
        raise BadReplyError(f"{subject} is faulty: {problem}")
