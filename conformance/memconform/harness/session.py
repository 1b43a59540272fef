"""A conversation with one target: the hello, checked replies, restarts, and when to give up."""

from collections import Counter
from itertools import count

from memconform.catalogue.schemas import schema
from memconform.harness.claims import Claim, read_claims
from memconform.harness.connection import AdapterError, AdapterTimeoutError, Connection
from memref.core.findings import excerpt
from memref.core.pointer import Json

PROTOCOL = 1
DEFAULT_TIMEOUT = 10.0

_FAILED_STARTS = 3
_TIMEOUTS_IN_A_ROW = 5
_SHORTEST_START = 2.0  # a short --timeout is meant for operations, not for an interpreter's start-up


class NotRunError(Exception):
    """The harness has given up on the target, or on one of its operations."""


class Session:
    def __init__(self, connection: Connection, timeout: float = DEFAULT_TIMEOUT) -> None:
        self._connection, self._timeout = connection, timeout
        self._ids = count()
        self._is_started = False
        self._failed_starts = 0
        self._timeouts: Counter[tuple[str, str]] = Counter()
        self.hello: Json = {}
        self.claims: list[Claim] = []

    def start(self) -> None:
        try:
            hello = self._exchange({"op": "hello", "protocol": PROTOCOL}, max(self._timeout, _SHORTEST_START))
            if hello.get("status") == "error":
                raise AdapterError(str(hello.get("message")), str(hello.get("stderr", "")))
            if problem := schema("hello").problem(hello):
                raise AdapterError(f"the reply to hello is faulty: {problem}")
            self.hello, self.claims = hello, read_claims(hello)
        except AdapterError:
            self._failed_starts += 1
            self.close()
            raise
        self._is_started, self._failed_starts = True, 0

    def ask(self, request: Json) -> Json:
        operation = request["format"], request["op"]
        if self._failed_starts >= _FAILED_STARTS:
            raise NotRunError(f"not run: the target failed to start {_FAILED_STARTS} times in a row")
        if self._timeouts[operation] >= _TIMEOUTS_IN_A_ROW:
            raise NotRunError(f"not run: {request['op']} timed out {_TIMEOUTS_IN_A_ROW} times in a row")
        if not self._is_started:
            self.start()
        try:
            reply = self._exchange(request, self._timeout)
            if problem := schema("reply").problem(reply):
                raise AdapterError(f"the reply is faulty: {problem}")
        except AdapterError as error:
            self._timeouts[operation] += isinstance(error, AdapterTimeoutError)
            self.close()
            raise
        self._timeouts[operation] = 0
        return reply

    def close(self) -> None:
        """The next request starts the target again."""
        self._is_started = False
        self._connection.close()

    def _exchange(self, request: Json, timeout: float) -> Json:
        id = str(next(self._ids))
        reply = self._connection.ask({"id": id, **request}, timeout)
        if reply.get("id") != id:
            raise AdapterError(f"the reply has the id {excerpt(reply.get('id'))}, but the request had {excerpt(id)}")
        return reply
