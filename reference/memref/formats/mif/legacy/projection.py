"""A memory as a `.memory.json` document, and back (§6)."""

from typing import Any

from memref.formats.mif import projection
from memref.formats.mif.legacy.edges import CORE_TYPES, markdown_type
from memref.io.pointer import Json

_ENVELOPE = {"@context": projection.CONTEXT_URL, "@type": "Memory"}


def to_jsonld(memory: Json) -> Json:
    document = _renamed(projection.project(_ENVELOPE | memory), "conceptType", "memoryType")
    if isinstance(document.get("relationships"), list):
        document["relationships"] = [_edge_to_jsonld(edge) for edge in document["relationships"]]
    return document


def from_jsonld(document: Json) -> Json:
    plain = projection.with_plain_keys(document)
    memory = {
        key: value
        for key, value in plain.items()
        if key not in _ENVELOPE or _ENVELOPE[key] != value
    }
    if isinstance(memory.get("@id"), str):
        memory = _renamed(memory | {"@id": memory["@id"].removeprefix(projection.URN)}, "@id", "id")
    if isinstance(memory.get("relationships"), list):
        memory["relationships"] = [_edge_from_jsonld(edge) for edge in memory["relationships"]]
    return _renamed(memory, "conceptType", "type")


def _edge_to_jsonld(edge: Any) -> Any:
    if not isinstance(edge, dict):
        return edge
    written = {"@type": "Relationship"} | _renamed(edge, "type", "relationshipType")
    if isinstance(type := edge.get("type"), str):
        written["relationshipType"] = CORE_TYPES.get(markdown_type(type), type)
    return written | (
        {"target": {"@id": edge["target"]}} if isinstance(edge.get("target"), str) else {}
    )


def _edge_from_jsonld(edge: Any) -> Any:
    if not isinstance(edge, dict):
        return edge
    plain = {
        key: value
        for key, value in _renamed(edge, "relationshipType", "type").items()
        if key != "@type"
    }
    target = edge.get("target")
    return plain | (
        {"target": target["@id"]} if isinstance(target, dict) and list(target) == ["@id"] else {}
    )


def _renamed(data: Json, old: str, new: str) -> Json:
    """The new key stands where the old one stood, and wins over one of its name."""
    return {
        new if key == old else key: value
        for key, value in data.items()
        if key != new or old not in data
    }
