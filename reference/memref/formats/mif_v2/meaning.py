"""One spelling for documents that mean the same (E11, E12). The data may be partial, or faulty."""

import re
import struct
from typing import Any

from memref.formats.mif_v2.document import UUID
from memref.io import times

_TIMES = {"created_at", "updated_at", "last_seen_at", "invalidated_at"}
_IDS = {"id", "parent_id", "related_memory_ids", "source_entity_id", "target_entity_id"}
_SETS = {"tags", "types", "related_memory_ids", "redacted_fields"}
_FLOATS = {"vector", "confidence"}
_OBJECTS = {"export_meta", "privacy", "knowledge_graph", "embeddings", "source"}
# The lists of objects, each with the key that it is sorted by.
_SORT_KEYS = {"memories": "content", "entities": "name", "relationships": "id"}
_OPTIONAL = {
    *_TIMES,
    *_IDS,
    *_SETS,
    *_OBJECTS,
    "entities",
    "relationships",
    "metadata",
    "attributes",
    "agent_id",
    "external_id",
    "vendor_extensions",
}


def meaning(data: Any, *, to_the_millisecond: bool = False) -> Any:
    """Takes a document or any object in it.

    Unknown fields, `metadata`, `attributes` and `vendor_extensions` are others' data, and stay as
    they are.
    """
    if not isinstance(data, dict):
        return data
    fields = {}
    for key, value in data.items():
        spelled = _of_field(key, value, to_the_millisecond)
        if not _says_nothing(key, spelled):
            fields[key] = spelled
    return fields


def _of_field(key: str, value: Any, to_the_millisecond: bool) -> Any:
    if key in _OBJECTS:
        return meaning(value, to_the_millisecond=to_the_millisecond)
    if isinstance(value, list):
        return _of_list(key, value, to_the_millisecond)
    if key in _TIMES and times.instant(value):
        time = times.comparable(value)
        return _cut_to_milliseconds(time) if to_the_millisecond else time
    if key in _IDS and isinstance(value, str) and UUID.fullmatch(value):
        return value.lower()
    if key in _FLOATS:
        return _as_32_bits(value)
    return value


def _of_list(key: str, items: list[Any], to_the_millisecond: bool) -> list[Any]:
    if key in _SORT_KEYS:
        spelled = [meaning(item, to_the_millisecond=to_the_millisecond) for item in items]
        return sorted(spelled, key=lambda item: _order(item, _SORT_KEYS[key]))
    if key in _SETS:
        return sorted((_of_field(key, item, to_the_millisecond) for item in items), key=str)
    if key in _FLOATS:
        return [_as_32_bits(item) for item in items]
    return items


def _says_nothing(key: str, value: Any) -> bool:
    if key == "version":
        return value == 1 and value is not True
    return key in _OPTIONAL and value in (None, [], {})


def _order(item: Any, key: str) -> str:
    return str(item.get(key) if isinstance(item, dict) else item)


def _cut_to_milliseconds(time: str) -> str:
    return re.sub(r"(\.\d{3})\d*", r"\1", time).replace(".000", "")


def _as_32_bits(value: Any) -> Any:
    """Stores commonly keep vectors and confidences as 32-bit floats."""
    if not isinstance(value, float) or abs(value) > 1e38:
        return value
    (narrowed,) = struct.unpack("f", struct.pack("f", value))
    return float(f"{narrowed:.7g}")
