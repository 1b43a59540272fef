"""The ways into and out of an implementation of memlink, and records as the input of a writer."""

from memref.io.pointer import Json

WRITABLE = ("ombre", "openclaw", "openclaw-daily", "generic", "mem0", "zep")
RECORD = {
    "schema_version": "1",
    "id": "3fa9c1d2e4b7",
    "name": "Ferry times",
    "body": "The ferry leaves at nine.",
    "created_at": "2026-03-01T09:30:00Z",
}
_SNAPSHOT = {"source": {"format": "acme", "version": "1.0"}, "schema_version": "1", "original": {}}


def write(plugin: str, role: str = "converter") -> Json:
    return {
        "roles": [role],
        "needs": [plugin],
        "op": "write",
        "options": {"plugin": plugin},
        "output": "store",
    }


def read(plugin: str, role: str = "converter") -> Json:
    return {"roles": [role], "needs": [plugin], "op": "read", "options": {"plugin": plugin}}


def records(*changes: Json) -> Json:
    """A file with one record for each set of changes, as some other store's reader gives them."""
    plain = {**RECORD, "metadata": {"memlink": _SNAPSHOT}}
    return {"name": "memories.json", "json": [{**plain, **changed} for changed in changes]}


def keeps(field: str) -> str:
    """The requirement that a field comes back."""
    return f"keeps/{field.replace('_', '-')}"
