"""The front matter of 0.1 and the keys of a memory, each way (§5.2, §5.5, §15.4)."""

from collections.abc import Callable
from typing import Any

from memref.formats.mif.legacy import edges
from memref.formats.mif.legacy.wikilinks import LINK, parse
from memref.io.pointer import Json

# How front matter spells a memory's keys, by the key that holds them. "" is the top level.
SNAKE_CASE = {
    "": {"compressedAt": "compressed_at"},
    "temporal": {
        "validFrom": "valid_from",
        "validUntil": "valid_until",
        "recordedAt": "recorded_at",
        "accessCount": "access_count",
        "lastAccessed": "last_accessed",
        "reinforcementHistory": "reinforcement_history",
    },
    "decay": {
        "halfLife": "half_life",
        "currentStrength": "current_strength",
        "lastReinforced": "last_reinforced",
    },
    "reinforcementHistory": {"strengthDelta": "strength_delta"},
    "provenance": {
        "sourceType": "source_type",
        "sourceRef": "source_ref",
        "agentVersion": "agent_version",
        "trustLevel": "trust_level",
    },
    "embedding": {
        "modelVersion": "model_version",
        "sourceText": "source_text",
        "vectorUri": "vector_uri",
    },
    "citations": {"citationType": "type", "citationRole": "role"},
}
# The spec's own objects inside each of these. Free-form data keeps its keys.
INNER_OBJECTS = {
    "": ("temporal", "provenance", "embedding", "citations"),
    "temporal": ("decay", "reinforcementHistory"),
}

_STAYS_CAMEL_CASE = ("halfLife", "currentStrength")  # E19


def from_front_matter(front: Json) -> Json:
    """What has the wrong shape is left as it is, for the validator to name."""
    memory: Json = _renamed(front, memory_key)
    readers = {"citations": _citation, "relationships": _relationship, "entities": _entity}
    for key, read in readers.items():
        if isinstance(memory.get(key), list):
            memory[key] = [read(item) for item in memory[key]]
    return memory


def to_front_matter(memory: Json) -> Json:
    front: Json = _renamed(memory, documented_key)
    if isinstance(front.get("citations"), list):
        front["citations"] = [_written_citation(item) for item in front["citations"]]
    return front


def memory_key(owner: str, written: str) -> str:
    """The key in a memory, for one that front matter has in either spelling (E19)."""
    for key, snake_case in SNAKE_CASE[owner].items():
        if snake_case == written:
            return key
    return written


def documented_key(owner: str, key: str) -> str:
    """How the spec spells a memory's key in front matter."""
    if key in _STAYS_CAMEL_CASE:
        return key
    return SNAKE_CASE[owner].get(key, key)


def _renamed(data: Any, new_key: Callable[[str, str], str], owner: str = "") -> Any:
    if isinstance(data, list):
        return [_renamed(item, new_key, owner) for item in data]
    if not isinstance(data, dict):
        return data
    renamed = {}
    for old, value in data.items():
        new = new_key(owner, old)
        for inner in INNER_OBJECTS.get(owner, ()):
            if inner in (old, new):
                value = _renamed(value, new_key, inner)
        if new in data:  # then both spellings stay, so that neither value is lost
            new = old
        renamed[new] = value
    return renamed


def _citation(item: Any) -> Any:
    if not isinstance(item, dict):
        return item
    citation = {"@type": "Citation", **item}
    if isinstance(item.get("author"), str):
        citation["author"] = edges.authors(item["author"])
    return citation


def _written_citation(citation: Any) -> Any:
    if not isinstance(citation, dict):
        return citation
    written = {key: value for key, value in citation.items() if key != "@type"}
    author = citation.get("author")
    people = author if isinstance(author, list) else [author]
    text = ", ".join(edges.entity_link(person) for person in people if isinstance(person, dict))
    if edges.authors(text) == author:  # an author that links cannot spell exactly stays an object
        written["author"] = text
    return written


def _relationship(item: Any) -> Any:
    """An entry as the announcement writes it (E21). Keys such as `context` become metadata."""
    if not isinstance(item, dict):
        return item
    edge = {key: value for key, value in item.items() if key in edges.EDGE_KEYS}
    others = {key: value for key, value in item.items() if key not in edges.EDGE_KEYS}
    # A prefixed type is an IRI, and stays as it is.
    if isinstance(edge.get("type"), str) and ":" not in edge["type"]:
        edge["type"] = edges.json_type(edge["type"])
    match edge.get("target"):
        case str(text) if text:
            link = LINK.fullmatch(text)
            edge["target"] = edges.target_of(parse(link).name if link else text)
        case [[str(name)]]:  # how YAML reads a wiki-link without quotes
            edge["target"] = edges.target_of(name)
    metadata = edge.get("metadata", {})
    if others and isinstance(metadata, dict):
        edge["metadata"] = others | metadata
    return edge


def _entity(item: Any) -> Any:
    """An entity link, or an entry with a `name` and a `type` as in the announcement (E21)."""
    if isinstance(item, str):
        link = LINK.fullmatch(item)
        return edges.entity(parse(link)) if link else item
    if not isinstance(item, dict) or "entity" in item or not isinstance(item.get("name"), str):
        return item
    others = dict(item)
    type = others.pop("type") if isinstance(item.get("type"), str) else ""
    return edges.reference(item["name"], type) | others
