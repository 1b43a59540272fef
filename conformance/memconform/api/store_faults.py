"""Seeded faults that any format's store can have."""

from memconform.api.faults import Flaw, Handler
from memref.io.pointer import Json


def empties_before(op: str) -> Flaw:
    """The operation replaces what the store held."""

    def flaw(request: Json, reference: Handler) -> Json:
        if request["op"] == op:
            reference({**request, "op": "reset"})
        return reference(request)

    return flaw


def forgets_on_restart() -> Flaw:
    """The store is empty after a restart.

    A flaw never sees the hello that follows one, but it leaves a gap in the ids of the requests.
    """
    next_id = 0

    def flaw(request: Json, reference: Handler) -> Json:
        nonlocal next_id
        if int(request["id"]) != next_id:
            reference({**request, "op": "reset"})
        next_id = int(request["id"]) + 1
        return reference(request)

    return flaw


def ignores(op: str) -> Flaw:
    """The operation reports success, and does nothing."""

    def flaw(request: Json, reference: Handler) -> Json:
        if request["op"] == op:
            return {"status": "ok"}
        return reference(request)

    return flaw
