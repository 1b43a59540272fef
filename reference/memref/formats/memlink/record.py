"""A Canonical record. It is plain data, in which a field that is left out has its default."""

import hashlib
import math
from typing import Any
from urllib.parse import quote

from memref.io.pointer import Json, dig

KINDS = ("dynamic", "permanent", "emotion")
STATUSES = ("active", "archived")
TIMES = ("created_at", "updated_at")
DEFAULTS: Json = {
    **dict.fromkeys(("name", "source", "summary", "body")),
    **{"kind": "dynamic", "status": "active", "tags": [], "domains": []},
    **dict.fromkeys((*TIMES, "valence", "arousal", "importance_score", "importance_label")),
    **{"pinned": False, "checksum": None, "metadata": {}, "extensions": {}, "relationships": []},
}


def value(record: Json, field: str) -> Any:
    return record.get(field, DEFAULTS.get(field))


def without_defaults(record: Json) -> Json:
    return {
        key: item for key, item in record.items() if key not in DEFAULTS or item != DEFAULTS[key]
    }


def checksum(body: str) -> str:
    return hashlib.sha256(body.encode("utf-8", "surrogatepass")).hexdigest()


def source_uri(format: str, path: str) -> str:
    """A local store has no authority, and a scheme cannot hold an underscore."""
    return f"{format.replace('_', '-')}:///{quote(path, errors='surrogatepass')}"


def stamped(fields: Json, format: str, path: str, original: Json) -> Json:
    """A record of these fields that says where it came from. `original` is a snapshot of the native ones."""
    snapshot = {
        "source": {"format": format, "version": "1.0"},
        "schema_version": "1",
        "original": original,
    }
    record = {
        "schema_version": "1",
        **fields,
        "metadata": {"memlink": snapshot} | fields.get("metadata", {}),
    }
    record["source"] = {"format": format, "path": path, "uri": source_uri(format, path)}
    record["checksum"] = checksum(fields["body"]) if fields.get("body") else None
    return without_defaults(json_safe(record))


def original(record: Json, key: str) -> Any:
    return dig(record, ("metadata", "memlink", "original", key), None)


def json_safe(data: Any) -> Any:
    """NaN and the infinities, which YAML has and JSON lacks, become text."""
    if isinstance(data, dict):
        return {key: json_safe(item) for key, item in data.items()}
    if isinstance(data, list):
        return [json_safe(item) for item in data]
    return str(data) if isinstance(data, float) and not math.isfinite(data) else data


def is_number(data: Any) -> bool:
    return type(data) in (int, float) and abs(data) < 1e308
