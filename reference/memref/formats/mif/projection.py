"""A memory to JSON-LD and back (§15)."""

from typing import Any

from memref.io.pointer import Json

CONTEXT_URL = "https://mif-spec.dev/schema/context.jsonld"
URN = "urn:mif:"
ENTITY_URN = URN + "entity:"
BASE_TYPES = ("semantic", "episodic", "procedural")

# Spellings that the spec's own text uses, and the key that each stands for (E2, E23, E26).
ALIASES = {
    "dc:created": "created",
    "dc:modified": "modified",
    "compressed_at": "compressedAt",
    "memoryType": "conceptType",
}

_ENVELOPE = {"@context": CONTEXT_URL, "@type": "Concept"}


def to_jsonld(memory: Json) -> Json:
    document = project(memory)
    for key, value in _derived_fields(document).items():
        document.setdefault(key, value)
    return document


def project(memory: Json) -> Json:
    """The JSON-LD form without its derived fields. Keys that are already JSON-LD's pass through."""
    document = dict(_ENVELOPE)
    for key, value in memory.items():
        # Where a memory has both spellings, the one of the front matter wins.
        if key == "@id" and "id" in memory:
            continue
        if key == "conceptType" and "type" in memory:
            continue
        if key == "id":
            document["@id"] = _with_prefix(value)
        elif key == "type":
            document["conceptType"] = value
        else:
            document[key] = value
    return document


def from_jsonld(document: Json) -> Json:
    """The memory, without what `to_jsonld` would add again. An author's own context stays."""
    document = with_plain_keys(document)
    implied = _ENVELOPE | _derived_fields(document)
    memory = {}
    for key, value in document.items():
        if key == "@id":
            memory["id"] = value.removeprefix(URN) if isinstance(value, str) else value
        elif key == "conceptType":
            memory["type"] = value
        elif key == "type" and "conceptType" in document:  # here it is an alias of @type
            memory.setdefault("@type", value)
        elif key not in implied or implied[key] != value:
            memory[key] = value
    return memory


def with_plain_keys(document: Json) -> Json:
    """The document with each alias replaced by the key that it stands for."""
    aliases = aliases_in(document)
    plain = {}
    for key, value in document.items():
        if key in aliases:
            key = ALIASES[key]
        plain[key] = value
    return plain


def aliases_in(document: Json) -> list[str]:
    """The aliases that stand in place of their key. One beside its key is an unknown field."""
    return [alias for alias, key in ALIASES.items() if alias in document and key not in document]


def _with_prefix(id: Any) -> Any:
    """An id that has the prefix already does not get it again (E28)."""
    if not isinstance(id, str):
        return id
    return URN + id.removeprefix(URN)


def _derived_fields(document: Json) -> Json:
    """What the converter adds for readers of OKF (§15.1, E30)."""
    derived = {
        "timestamp": document.get("modified", document.get("created")),
        "description": document.get("summary"),
    }
    return {key: value for key, value in derived.items() if value is not None}
