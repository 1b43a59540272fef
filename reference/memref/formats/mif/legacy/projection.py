"""A memory as a `.memory.json` document, and back (§6)."""

from typing import Any

from memref.formats.mif import projection
from memref.formats.mif.legacy.edges import CORE_TYPES, markdown_type
from memref.io.pointer import Json

_ENVELOPE = {"@context": projection.CONTEXT_URL, "@type": "Memory"}


def to_jsonld(memory: Json) -> Json:
    document = projection.project(_ENVELOPE | memory)
    if isinstance(document.get("relationships"), list):
        document["relationships"] = [_edge_to_jsonld(edge) for edge in document["relationships"]]
    return _renamed(document, "conceptType", "memoryType")


def from_jsonld(document: Json) -> Json:
    memory = projection.with_plain_keys(document)
    for key, implied in _ENVELOPE.items():
        if memory.get(key) == implied:
            del memory[key]
    if isinstance(memory.get("@id"), str):
        memory["@id"] = memory["@id"].removeprefix(projection.URN)
        memory = _renamed(memory, "@id", "id")
    if isinstance(memory.get("relationships"), list):
        memory["relationships"] = [_edge_from_jsonld(edge) for edge in memory["relationships"]]
    return _renamed(memory, "conceptType", "type")


def _edge_to_jsonld(edge: Any) -> Any:
    if not isinstance(edge, dict):
        return edge
    node = {"@type": "Relationship", **_renamed(edge, "type", "relationshipType")}
    if isinstance(edge.get("type"), str):
        node["relationshipType"] = CORE_TYPES.get(markdown_type(edge["type"]), edge["type"])
    if isinstance(edge.get("target"), str):
        node["target"] = {"@id": edge["target"]}
    return node


def _edge_from_jsonld(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    edge = _renamed(node, "relationshipType", "type")
    edge.pop("@type", None)
    target = node.get("target")
    if isinstance(target, dict) and list(target) == ["@id"]:
        edge["target"] = target["@id"]
    return edge


def _renamed(data: Json, old: str, new: str) -> Json:
    """A copy in which the new key stands where the old one stood, and wins over one of its name."""
    renamed = {}
    for key, value in data.items():
        if key == old:
            renamed[new] = value
        elif key != new or old not in data:
            renamed[key] = value
    return renamed
