"""The ways into and out of an implementation of MIF v2, and a document as the input of each."""

from memref.io.pointer import Json

ADAPTERS = ("mem0", "crewai", "langchain", "generic", "markdown")

VALIDATE = {"roles": ["validator"], "op": "validate"}
READ = {"roles": ["consumer"], "op": "read"}
WRITE = {"roles": ["producer"], "op": "write", "output": "out.mif.json"}
ROUNDTRIP = {"roles": ["consumer"], "op": "roundtrip", "output": "out.mif.json"}


_OUTPUT_NAMES = {"shodh": "out.mif.json", "markdown": "out.md", "custom": "out"}


def convert(source: str, to: str) -> Json:
    """One end is `shodh`, which is MIF itself. The other names the adapter that is asked."""
    adapter = to if source == "shodh" else source
    return {
        "roles": [f"{adapter}-adapter"],
        "op": "convert",
        "options": {"from": source, "to": to},
        "output": _OUTPUT_NAMES.get(to, "out.json"),
    }


def document(parts: Json) -> Json:
    """A valid document that holds these parts. Their memories may lack the required fields."""
    memories = []
    for number, own in enumerate(parts.get("memories", [{}])):
        least = {
            "id": f"3f2b8c1e-7a4d-4e5f-9b6a-{number:012}",
            "content": "Nine.",
            "created_at": "2026-03-01T09:30:00Z",
        }
        memories.append(least | own)
    return {"mif_version": "2.0", **parts, "memories": memories}


def source(parts: Json, route: Json = READ) -> Json:
    """That document as the input of a route."""
    data = document(parts)
    if route == WRITE:
        del data["mif_version"]  # so that a copy of a producer's data is no export
        return {"name": "memories.json", "json": data}
    return {"name": "export.mif.json", "json": data}
