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


def records(*parts: Json) -> Json:
    """As a reader of some other store would hand them over."""
    layer = {"source": {"format": "acme", "version": "1.0"}, "schema_version": "1", "original": {}}
    return {
        "name": "memories.json",
        "json": [RECORD | {"metadata": {"memlink": layer}} | own for own in parts],
    }


def keeps(field: str) -> str:
    return f"keeps/{field.replace('_', '-')}"
