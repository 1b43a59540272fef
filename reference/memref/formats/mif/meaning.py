"""One spelling for a memory, so that two can be compared by what they say."""

from typing import Any

from memref.formats.mif import projection
from memref.formats.mif.links import kebab
from memref.io import times
from memref.io.files import unix_lines
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json

# The lists whose order says nothing.
SETS = ("tags", "aliases", "entities", "relationships", "citations", "documents")

_TIMES = {
    "created",
    "modified",
    "compressedAt",
    "timestamp",
    "retrievedAt",
    "validFrom",
    "validUntil",
    "recordedAt",
    "lastAccessed",
    "lastReinforced",
}
_DURATIONS = ("ttl", "halfLife")
# The spec's own objects. In free-form data, text that looks like a time is still text.
_STRUCTURED = {
    "temporal",
    "decay",
    "reinforcementHistory",
    "documents",
    "relationships",
    "ontology",
    "embedding",
}
# An `@type` that only repeats what the object's key says.
_IMPLIED_TYPES = ("TemporalMetadata", "OntologyReference", "EmbeddingReference")
_SORTED_BY = ("type", "target", "url", "id", "entity", "role")


def meaning(memory: Json) -> Json:
    """Takes a memory or its JSON-LD, whole or in part."""
    plain: Json = _respelled(projection.from_jsonld(projection.project(memory)))
    if isinstance(plain.get("content"), str):  # E11
        plain["content"] = trim_blank_lines(unix_lines(plain["content"])).rstrip()
    if plain.get("timestamp") == plain.get("modified", plain.get("created")):  # E30
        plain.pop("timestamp", None)
    for key in SETS:
        if plain.get(key) == []:
            del plain[key]
        elif isinstance(plain.get(key), list):
            plain[key] = sorted(plain[key], key=_sort_key)
    return plain


def _respelled(value: Any, parent: str = "") -> Any:
    """The memory, or one of the spec's objects in it. `parent` is the key that holds it."""
    if isinstance(value, list):
        return [_respelled(item, parent) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {}
    for key, item in value.items():
        if key in _TIMES and item is None:
            continue
        if key == "@type" and item in _IMPLIED_TYPES:
            continue
        if parent == "decay" and key == "currentStrength":  # a synonym (E9)
            key = "strength"
        fields[key] = _respelled_field(parent, key, item)
    return fields


def _respelled_field(parent: str, key: str, value: Any) -> Any:
    if key in _TIMES:
        return times.comparable(value)
    if key in _DURATIONS and parent:
        seconds = times.duration_seconds(value)
        return value if seconds is None else f"PT{seconds:.15g}S"
    if key in _STRUCTURED:
        return _respelled(value, key)
    if parent == "relationships" and key == "type" and isinstance(value, str):
        return kebab(value)
    return value


def _sort_key(item: Any) -> str:
    if isinstance(item, dict):
        return repr([item.get(key) for key in _SORTED_BY])
    return repr(item)
