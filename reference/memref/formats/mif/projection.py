"""A memory to JSON-LD and back (§15)."""

from memref.io.pointer import Json

CONTEXT_URL = "https://mif-spec.dev/schema/context.jsonld"
URN = "urn:mif:"
BASE_TYPES = ("semantic", "episodic", "procedural")

_ENVELOPE = {"@context": CONTEXT_URL, "@type": "Concept"}
# Spellings that the spec's own text uses, and the key that each stands for (E2, E23, E26).
ALIASES = {
    "dc:created": "created",
    "dc:modified": "modified",
    "compressed_at": "compressedAt",
    "memoryType": "conceptType",
}


def project(memory: Json) -> Json:
    """The JSON-LD form without its derived fields. Keys that are already JSON-LD's pass through."""
    document = dict(_ENVELOPE)
    for key, value in memory.items():
        if key == "id":
            document["@id"] = URN + value.removeprefix(URN) if isinstance(value, str) else value
        elif key == "type":
            document["conceptType"] = value
        elif not (key == "@id" and "id" in memory) and not (
            key == "conceptType" and "type" in memory
        ):
            document[key] = value
    return document


def to_jsonld(memory: Json) -> Json:
    document = project(memory)
    return document | {
        key: value for key, value in _derived(document).items() if key not in document
    }


def from_jsonld(document: Json) -> Json:
    """The memory, without what `to_jsonld` would add again. A context or `@type` of the author's own stays."""
    document = with_plain_keys(document)
    implied = _ENVELOPE | _derived(document)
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
    aliases = aliases_in(document)
    return {ALIASES[key] if key in aliases else key: value for key, value in document.items()}


def aliases_in(document: Json) -> list[str]:
    return [alias for alias, key in ALIASES.items() if alias in document and key not in document]


def _derived(document: Json) -> Json:
    derived = {
        "timestamp": document.get("modified", document.get("created")),
        "description": document.get("summary"),
    }
    return {key: value for key, value in derived.items() if value is not None}
