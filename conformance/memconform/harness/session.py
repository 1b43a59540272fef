"""A conversation with one target: the hello, checked replies, restarts, and when to give up."""

from collections import Counter
from itertools import count

from memconform.catalogue.schemas import schema
from memconform.harness.claims import Claim, destructive_ops, is_destructive, read_claims
from memconform.harness.connection import AdapterError, AdapterTimeoutError, Connection
from memconform.harness.service import Terms, terms_of
from memref.io.pointer import Json
from memref.rules.findings import excerpt

PROTOCOL = 1
DEFAULT_TIMEOUT = 10.0
NEEDS_ALLOW_RESET = (
    "store cases wipe the store, so they run only with --allow-reset; use a test tenant"
)

_FAILED_STARTS = 3
_TIMEOUTS_IN_A_ROW = 5
_SHORTEST_START = (
    2.0  # a short --timeout is meant for operations, not for an interpreter's start-up
)


class NotRunError(Exception):
    """The harness has given up on the target, or on one of its operations."""


class NotAllowedError(NotRunError):
    """The request would change or read a store's data, and the user has not allowed that."""


class Session:
    terms = Terms()  # the strictest, for a subclass that has no connection of its own

    def __init__(self, connection: Connection, timeout: float = DEFAULT_TIMEOUT) -> None:
        self._connection, self._timeout = connection, timeout
        self.terms = terms_of(connection)
        self._ids = count()
        self._is_started = self._is_abandoned = False
        self._failed_starts = 0
        self._timeouts: Counter[tuple[str, str]] = Counter()
        self.hello: Json = {}
        self.claims: list[Claim] = []

    @property
    def has_store(self) -> bool:
        return any(map(is_destructive, self.claims))

    def start(self) -> None:
        timeout = self.terms.start_timeout or max(self._timeout, _SHORTEST_START)
        leave = {"allow_reset": True} if self.terms.allow_reset else {}
        try:
            hello = self._exchange({"op": "hello", "protocol": PROTOCOL, **leave}, timeout)
            if hello.get("status") == "error":
                raise AdapterError(str(hello.get("message")), str(hello.get("stderr", "")))
            if problem := schema("hello").problem(hello):
                raise AdapterError(f"the reply to hello is faulty: {problem}")
            self.hello, self.claims = (
                self._masked(hello, "name", "version", "note"),
                read_claims(hello),
            )
        except AdapterError as error:
            self._failed_starts += 1
            self.close()
            raise self._masked_error(error) from None
        self._is_started, self._failed_starts = True, 0

    def ask(self, request: Json) -> Json:
        operation = request["format"], request["op"]
        if not self.terms.allow_reset and request["op"] in destructive_ops(request["format"]):
            raise NotAllowedError(NEEDS_ALLOW_RESET)
        if self._is_abandoned:
            raise NotRunError("not run: the run was stopped")
        if self._failed_starts >= _FAILED_STARTS:
            raise NotRunError(
                f"not run: the target failed to start {_FAILED_STARTS} times in a row"
            )
        if self._timeouts[operation] >= _TIMEOUTS_IN_A_ROW:
            raise NotRunError(
                f"not run: {request['op']} timed out {_TIMEOUTS_IN_A_ROW} times in a row"
            )
        if not self._is_started:
            self.start()
        try:
            reply = self._exchange(request, self._timeout)
            if problem := schema("reply").problem(reply):
                raise AdapterError(f"the reply is faulty: {problem}")
        except AdapterError as error:
            self._timeouts[operation] += isinstance(error, AdapterTimeoutError)
            self.close()
            raise self._masked_error(error) from None
        self._timeouts[operation] = 0
        return self._masked(reply, "message", "stderr", "warnings", "lost")

    def close(self) -> None:
        """The next request starts the target again."""
        self._is_started = False
        self._connection.close()

    def abandon(self) -> None:
        """Ends the target for good, also while another thread waits for its reply."""
        self._is_abandoned = True
        self.close()

    def _masked(self, reply: Json, *keys: str) -> Json:
        return reply | {key: self.terms.mask(reply[key]) for key in keys if key in reply}

    def _masked_error(self, error: AdapterError) -> AdapterError:
        return type(error)(self.terms.mask(error.message), self.terms.mask(error.stderr))

    def _exchange(self, request: Json, timeout: float) -> Json:
        id = str(next(self._ids))
        reply = self._connection.ask({"id": id, **request}, timeout)
        if reply.get("id") != id:
            raise AdapterError(
                f"the reply has the id {excerpt(reply.get('id'))}, but the request had {excerpt(id)}"
            )
        return reply
