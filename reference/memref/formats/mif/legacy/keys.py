"""The front matter of 0.1 and the keys of a memory, each way (§5.2, §5.5, §15.4)."""

import re
from typing import Any

from memref.formats.mif.legacy import edges
from memref.formats.mif.legacy.wikilinks import LINK, parse
from memref.io.pointer import Json, Place

# By the object that holds them. Free-form data keeps its keys.
_CAMEL_CASE = {
    "": ["compressedAt"],
    "temporal": [
        "validFrom",
        "validUntil",
        "recordedAt",
        "accessCount",
        "lastAccessed",
        "reinforcementHistory",
    ],
    "decay": ["halfLife", "currentStrength", "lastReinforced"],
    "reinforcementHistory": ["strengthDelta"],
    "provenance": ["sourceType", "sourceRef", "agentVersion", "trustLevel"],
    "embedding": ["modelVersion", "sourceText", "vectorUri"],
}
_STAYS_CAMEL_CASE = ("halfLife", "currentStrength")  # E19

SNAKE_CASE = {
    owner: {key: re.sub("([A-Z])", r"_\1", key).lower() for key in keys}
    for owner, keys in _CAMEL_CASE.items()
} | {"citations": {"citationType": "type", "citationRole": "role"}}
DOCUMENTED = {
    owner: {key: key if key in _STAYS_CAMEL_CASE else snake for key, snake in keys.items()}
    for owner, keys in SNAKE_CASE.items()
}
_FROM_SNAKE_CASE = {
    owner: {snake: key for key, snake in keys.items()} for owner, keys in SNAKE_CASE.items()
}
_INNER = {
    "": ("temporal", "provenance", "embedding", "citations"),
    "temporal": ("decay", "reinforcementHistory"),
}


def from_front_matter(front: Json) -> Json:
    """What has the wrong shape is left as it is, for the validator to name."""
    memory: Json = _rename(front, _FROM_SNAKE_CASE)
    for key, read in (
        ("citations", _citation),
        ("relationships", _relationship),
        ("entities", _entity),
    ):
        if isinstance(memory.get(key), list):
            memory[key] = [read(item) for item in memory[key]]
    return memory


def to_front_matter(memory: Json) -> Json:
    front: Json = _rename(memory, DOCUMENTED)
    if isinstance(front.get("citations"), list):
        front["citations"] = [_written_citation(item) for item in front["citations"]]
    return front


def undocumented(data: Any, owner: str = "", place: Place = ()) -> list[tuple[Place, str]]:
    """The keys that are spelled otherwise than the spec spells them, each with that spelling."""
    if isinstance(data, list):
        return [
            found
            for index, item in enumerate(data)
            for found in undocumented(item, owner, (*place, index))
        ]
    found = []
    fields: Json = data if isinstance(data, dict) else {}
    for own, value in fields.items():
        key: str = _FROM_SNAKE_CASE[owner].get(own, own)
        if DOCUMENTED[owner].get(key, own) != own:
            found.append(((*place, own), DOCUMENTED[owner][key]))
        if key in _INNER.get(owner, ()):
            found += undocumented(value, key, (*place, own))
    return found


def own_place(front: Json, place: Place) -> Place:
    """Where a place in the memory stands in the front matter, or would stand."""
    own: list[str | int] = []
    node: Any = front
    owner = ""
    for key in place:
        if isinstance(key, int):
            own.append(key)
            node = node[key] if isinstance(node, list) and key < len(node) else None
            continue
        fields = node if isinstance(node, dict) else {}
        spelled = key if key in fields else SNAKE_CASE.get(owner, {}).get(key, key)
        own.append(spelled)
        node, owner = fields.get(spelled), key
    return tuple(own)


def _rename(data: Any, names: dict[str, dict[str, str]], owner: str = "") -> Any:
    """A key whose new name is taken keeps its old one, so that neither value is lost."""
    if isinstance(data, list):
        return [_rename(item, names, owner) for item in data]
    if not isinstance(data, dict):
        return data
    renamed = {}
    for old, value in data.items():
        new = names[owner].get(old, old)
        inner = next((key for key in (old, new) if key in _INNER.get(owner, ())), None)
        renamed[old if new in data else new] = _rename(value, names, inner) if inner else value
    return renamed


def _citation(item: Any) -> Any:
    if not isinstance(item, dict):
        return item
    author = (
        {"author": edges.authors(item["author"])} if isinstance(item.get("author"), str) else {}
    )
    return {"@type": "Citation"} | item | author


def _written_citation(item: Any) -> Any:
    if not isinstance(item, dict):
        return item
    author = item.get("author")
    people = author if isinstance(author, list) else [author]
    text = ", ".join(edges.entity_link(person) for person in people if isinstance(person, dict))
    # An author that links cannot spell exactly stays an object.
    links = {"author": text} if edges.authors(text) == author else {}
    return {key: value for key, value in item.items() if key != "@type"} | links


def _relationship(item: Any) -> Any:
    """An entry as the announcement writes it (E21). Its other keys, such as `context`, become metadata."""
    if not isinstance(item, dict):
        return item
    edge = {key: value for key, value in item.items() if key in edges.EDGE_KEYS}
    others = {key: value for key, value in item.items() if key not in edges.EDGE_KEYS}
    if (
        isinstance(edge.get("type"), str) and ":" not in edge["type"]
    ):  # a prefixed type is an IRI, and stays as it is
        edge["type"] = edges.json_type(edge["type"])
    match edge.get("target"):
        case str(text) if text:
            edge["target"] = edges.target_of(
                parse(link).name if (link := LINK.fullmatch(text)) else text
            )
        case [[str(name)]]:  # how YAML reads a wiki-link without quotes
            edge["target"] = edges.target_of(name)
    if others and isinstance(metadata := edge.get("metadata", {}), dict):
        edge["metadata"] = others | metadata
    return edge


def _entity(item: Any) -> Any:
    if isinstance(item, str) and (link := LINK.fullmatch(item)):
        return edges.entity(parse(link))
    if not isinstance(item, dict) or "entity" in item or not isinstance(item.get("name"), str):
        return item
    type = item.get("type")
    others = {
        key: value for key, value in item.items() if key != "type" or not isinstance(type, str)
    }
    return edges.reference(item["name"], type if isinstance(type, str) else "") | others
