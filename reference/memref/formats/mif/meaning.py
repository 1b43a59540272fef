"""One spelling for a memory, so that two can be compared by what they say."""

from typing import Any

from memref.formats.mif import projection
from memref.formats.mif.links import kebab
from memref.io import times
from memref.io.files import unix_lines
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json

_TIMES = {"created", "modified", "compressedAt", "timestamp", "retrievedAt"}
_TIMES |= {"validFrom", "validUntil", "recordedAt", "lastAccessed", "lastReinforced"}
_DURATIONS = ("ttl", "halfLife")
_STRUCTURED = {
    "temporal",
    "decay",
    "reinforcementHistory",
    "documents",
    "relationships",
    "ontology",
    "embedding",
}
_SETS = ("tags", "aliases", "entities", "relationships", "citations", "documents")
_SAYS_NOTHING = ("TemporalMetadata", "OntologyReference", "EmbeddingReference")


def meaning(memory: Json) -> Json:
    """Takes a memory or its JSON-LD, whole or in part."""
    plain: Json = _respell(projection.from_jsonld(projection.project(memory)))
    if isinstance(plain.get("content"), str):
        plain["content"] = trim_blank_lines(unix_lines(plain["content"])).rstrip()
    if plain.get("timestamp") == plain.get("modified", plain.get("created")):
        plain.pop("timestamp", None)
    for key in _SETS:
        if isinstance(plain.get(key), list):
            plain[key] = sorted(plain[key], key=_order)
    return {key: value for key, value in plain.items() if value != [] or key not in _SETS}


def _respell(value: Any, parent: str = "") -> Any:
    """Only the spec's own objects are entered. In free-form data, text that looks like a time is still text."""
    if isinstance(value, list):
        return [_respell(item, parent) for item in value]
    if not isinstance(value, dict):
        return value
    spelled = {}
    for key, item in value.items():
        if (key in _TIMES and item is None) or (key == "@type" and item in _SAYS_NOTHING):
            continue
        if key in _TIMES:
            item = times.comparable(item)
        elif key in _DURATIONS and parent and (seconds := times.duration_seconds(item)) is not None:
            item = f"PT{seconds:.15g}S"
        elif key in _STRUCTURED:
            item = _respell(item, key)
        elif (parent, key) == ("relationships", "type") and isinstance(item, str):
            item = kebab(item)
        spelled["strength" if (parent, key) == ("decay", "currentStrength") else key] = (
            item  # synonyms (E9)
        )
    return spelled


def _order(item: Any) -> str:
    keys = ("type", "target", "url", "id", "entity", "role")
    return repr([item.get(key) for key in keys] if isinstance(item, dict) else item)
