"""A Canonical record. It is plain data, in which a field that is left out has its default."""

import hashlib
import math
from typing import Any
from urllib.parse import quote

from memref.io.data import SPEC
from memref.io.pointer import Json, dig
from memref.io.schema import Schema

SCHEMA = Schema(SPEC / "memlink" / "schemas" / "record.schema.json")

KINDS = ("dynamic", "permanent", "emotion")  # recommended; any other is valid too (E7)
STATUSES = ("active", "archived")
TIMES = ("created_at", "updated_at")
SCOPE_KEYS = ("user_id", "agent_id", "run_id", "session_id")

REQUIRED = ("schema_version", "id")  # E3
DEFAULTS: Json = {
    "name": None,
    "source": None,
    "summary": None,
    "body": None,
    "kind": "dynamic",
    "status": "active",
    "tags": [],
    "domains": [],
    "created_at": None,
    "updated_at": None,
    "valence": None,
    "arousal": None,
    "importance_score": None,
    "importance_label": None,
    "pinned": False,
    "checksum": None,
    "metadata": {},
    "extensions": {},
    "relationships": [],
}


def value(record: Json, field: str) -> Any:
    """What the record gives for a field, or else the field's default."""
    return record.get(field, DEFAULTS.get(field))


def without_defaults(record: Json) -> Json:
    """The shortest record that means the same."""
    short = {}
    for key, item in record.items():
        if key not in DEFAULTS or item != DEFAULTS[key]:
            short[key] = item
    return short


def checksum(body: str) -> str:
    """SHA-256 of the body's UTF-8, as bare hexadecimal digits (E6)."""
    return hashlib.sha256(body.encode("utf-8", "surrogatepass")).hexdigest()


def source_uri(format: str, path: str) -> str:
    """A local store has no authority (E1), and a scheme cannot hold an underscore (E17)."""
    scheme = format.replace("_", "-")
    return f"{scheme}:///{quote(path, errors='surrogatepass')}"


def stamped(fields: Json, format: str, path: str, original: Json) -> Json:
    """A record of these fields that says where it came from (rule 4, and "Source").

    `original` is a snapshot of the native fields. Fields that bring a snapshot from an earlier
    store keep that one. A field that is None gets its default.
    """
    snapshot = {
        "source": {"format": format, "version": "1.0"},
        "schema_version": "1",
        "original": original,
    }
    record: Json = {"schema_version": "1"}
    for key, item in fields.items():
        if item is not None or key not in DEFAULTS:
            record[key] = item
    record["metadata"] = {"memlink": snapshot, **value(record, "metadata")}
    record["source"] = {"format": format, "path": path, "uri": source_uri(format, path)}
    record["checksum"] = checksum(fields["body"]) if fields.get("body") else None
    return without_defaults(json_safe(record))


def original(record: Json, key: str) -> Any:
    """A native value from the record's snapshot, or None."""
    return dig(record, ("metadata", "memlink", "original", key), None)


def scope(record: Json) -> Json:
    """Whose memory it is, as far as its store said. In memlink 2 that is part of its identity."""
    found = {key: original(record, key) for key in SCOPE_KEYS}
    found["session_id"] = dig(record, ("extensions", "zep_session_id"), found["session_id"])
    return {key: item for key, item in found.items() if item is not None}


def relationships(record: Json) -> Any:
    """They stand in their own field, or else under `metadata.memlink` (E10)."""
    own = value(record, "relationships")
    return own or dig(record, ("metadata", "memlink", "relationships"), [])


def json_safe(data: Any) -> Any:
    """NaN and the infinities, which YAML has and JSON lacks, become text."""
    if isinstance(data, dict):
        return {key: json_safe(item) for key, item in data.items()}
    if isinstance(data, list):
        return [json_safe(item) for item in data]
    if isinstance(data, float) and not math.isfinite(data):
        return str(data)
    return data


def is_number(data: Any) -> bool:
    """Whether this is a finite number. Python counts true and false as numbers; JSON does not."""
    return type(data) in (int, float) and abs(data) < 1e308
