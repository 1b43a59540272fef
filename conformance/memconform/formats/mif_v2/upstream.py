"""The examples in the spec of MIF v2, and a document as its schema sees it."""

from pathlib import Path
from typing import Any

from memconform.api.upstream import Reading, Snippet, Upstream, is_mostly
from memref.io import strict_json
from memref.io.pointer import Json, Place

_NAME = "example.mif.json"
_ROOT = {"mif_version": "2.0", "memories": []}
_MEMORY = {
    "id": "550e8400-e29b-41d4-a716-446655440000",
    "content": "A memory.",
    "created_at": "2026-01-15T10:30:00Z",
}
# The least that must stand beside a fragment, by the place of the object that holds it.
_OWNERS: dict[Place, Json] = {(): _ROOT, ("memories", 0): _MEMORY}
_MEMORY_PARTS = {
    "memory_type",
    "updated_at",
    "tags",
    "entities",
    "metadata",
    "embeddings",
    "source",
    "parent_id",
    "related_memory_ids",
    "agent_id",
    "external_id",
    "version",
}
# The keys of each object that the spec shows by itself, by its place. The first that fits wins.
_PARTS: dict[Place, set[str]] = {
    (): {"generator", "export_meta", "knowledge_graph", "vendor_extensions"},
    ("export_meta", "privacy"): {"pii_detected", "redacted_fields"},
    ("knowledge_graph", "relationships", 0): {
        "source_entity_id",
        "target_entity_id",
        "relation_type",
        "context",
    },
    ("memories", 0, "entities", 0): {"name", "entity_type", "confidence"},
    ("memories", 0, "embeddings"): {"model", "dimensions", "vector", "normalized"},
    ("memories", 0, "source"): {"source_type", "session_id", "agent_name"},
    ("memories", 0): {*_MEMORY, *_MEMORY_PARTS},
}


def _classify(snippet: Snippet) -> Reading | str | None:
    data = snippet.data
    if snippet.syntax != "json" or not isinstance(data, dict):
        return None
    if not data.keys().isdisjoint(_ROOT):
        return Reading("document", {"name": _NAME, "text": snippet.text})
    if "memories_imported" in data:
        return "import result"
    place = _place_of(data)
    if place is None:
        return None
    is_whole_memory = place == ("memories", 0) and len(data.keys() & _MEMORY.keys()) > 1
    part = data if is_whole_memory else _OWNERS.get(place, {}) | data
    return Reading("fragment", {"name": _NAME, "json": _document_around(part, place)}, place)


def _place_of(data: Json) -> Place | None:
    if "relationships" in data and "content" not in data:
        return ("knowledge_graph",)
    for place, keys in _PARTS.items():
        if is_mostly(data, keys):
            return place
    return None


def _document_around(part: Any, place: Place) -> Any:
    """The least document that has this part at this place."""
    if not place:
        return part
    parent = place[:-1]
    key = place[-1]
    owner = [part] if isinstance(key, int) else _OWNERS.get(parent, {}) | {key: part}
    return _document_around(owner, parent)


def _instances(path: Path) -> list[Any]:
    return [strict_json.read(path).data]


UPSTREAM = Upstream(
    _classify,
    instances=_instances,
    schema_name="mif-v2.schema.json",
    # §2.3 cuts the vectors of its examples short, and an excerpt lacks what its links name.
    excused=["embeddings/vector-length", "graph/ends-resolve", "memory/links-resolve"],
)
