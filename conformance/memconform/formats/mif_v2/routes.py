"""The ways into and out of an implementation of MIF v2, and a document as the input of each."""

from memref.io.pointer import Json

ADAPTERS = ("mem0", "crewai", "langchain", "generic", "markdown")

VALIDATE = {"roles": ["validator"], "op": "validate"}
READ = {"roles": ["consumer"], "op": "read"}
WRITE = {"roles": ["producer"], "op": "write", "output": "out.mif.json"}
ROUNDTRIP = {"roles": ["consumer"], "op": "roundtrip", "output": "out.mif.json"}


def convert(source: str, to: str) -> Json:
    name = {"shodh": "out.mif.json", "markdown": "out.md", "custom": "out"}.get(to, "out.json")
    role = f"{to if source == 'shodh' else source}-adapter"
    return {"roles": [role], "op": "convert", "options": {"from": source, "to": to}, "output": name}


def document(parts: Json) -> Json:
    """A valid document that holds these parts. Their memories may lack the required fields."""
    memories = [
        {
            "id": f"3f2b8c1e-7a4d-4e5f-9b6a-{number:012}",
            "content": "Nine.",
            "created_at": "2026-03-01T09:30:00Z",
        }
        | own
        for number, own in enumerate(parts.get("memories", [{}]))
    ]
    return {"mif_version": "2.0", **parts, "memories": memories}


def source(parts: Json, route: Json = READ) -> Json:
    """A producer's data has no version, so that a copy of it is no export."""
    data = document(parts)
    if route == WRITE:
        return {
            "name": "memories.json",
            "json": {key: value for key, value in data.items() if key != "mif_version"},
        }
    return {"name": "export.mif.json", "json": data}
