"""One spelling for documents that mean the same (errata E11 and E12). The data may be partial, or faulty."""

import re
import struct
from typing import Any

from memref.io import times
from memref.rules.mif_v2.rules import UUID

_TIMES = {"created_at", "updated_at", "last_seen_at", "invalidated_at"}
_IDS = {"id", "parent_id", "related_memory_ids", "source_entity_id", "target_entity_id"}
_SETS = {"tags", "types", "related_memory_ids", "redacted_fields"}
_FLOATS = {"vector", "confidence"}
_LISTS_OF_OBJECTS = {
    "memories": "content",
    "entities": "name",
    "relationships": "id",
}  # and the key that orders each
_OBJECTS = {"export_meta", "privacy", "knowledge_graph", "embeddings", "source"}
_OPTIONAL = (
    _TIMES | _IDS | _SETS | _OBJECTS | {"entities", "relationships", "metadata", "attributes"}
)
_OPTIONAL |= {"agent_id", "external_id", "vendor_extensions"}


def meaning(data: Any, *, to_the_millisecond: bool = False) -> Any:
    """Unknown fields, `metadata`, `attributes` and `vendor_extensions` are others' data, and stay as they are."""

    def of_object(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        fields = {key: of_field(key, item) for key, item in value.items()}
        return {key: item for key, item in fields.items() if not _says_nothing(key, item)}

    def of_field(key: str, value: Any) -> Any:
        if key in _LISTS_OF_OBJECTS and isinstance(value, list):
            return sorted(
                map(of_object, value), key=lambda item: _order(item, _LISTS_OF_OBJECTS[key])
            )
        if key in _OBJECTS:
            return of_object(value)
        if key in _SETS | _FLOATS and isinstance(value, list):
            items = [of_field(key, item) for item in value]
            return sorted(items, key=str) if key in _SETS else items
        if key in _TIMES and times.instant(value):
            text = times.comparable(value)
            return re.sub(r"\.000\d*|(\.\d{3})\d*", r"\1", text) if to_the_millisecond else text
        if key in _IDS and isinstance(value, str) and UUID.fullmatch(value):
            return value.lower()
        return _as_32_bits(value) if key in _FLOATS else value

    return of_object(data)


def _says_nothing(key: str, value: Any) -> bool:
    return (key in _OPTIONAL and value in (None, [], {})) or (
        key == "version" and value == 1 and value is not True
    )


def _order(item: Any, key: str) -> str:
    return str(item.get(key) if isinstance(item, dict) else item)


def _as_32_bits(value: Any) -> Any:
    """Stores commonly keep these as 32-bit floats."""
    if not isinstance(value, float) or abs(value) > 1e38:
        return value
    return float(f"{struct.unpack('f', struct.pack('f', value))[0]:.7g}")
