"""Native values as Canonical ones. Each `as_` function gives None for what it cannot use."""

from typing import Any

from memref.formats.memlink.record import STATUSES, is_number, original, value
from memref.io import times
from memref.io.pointer import Json
from memref.products import creation


def as_text(data: Any) -> str | None:
    if isinstance(data, str) or is_number(data):
        return str(data)
    return None


def as_texts(data: Any) -> list[str] | None:
    """A list, or text with commas (E13)."""
    if isinstance(data, list):
        if any(as_text(item) is None for item in data):
            return None
        return [str(item) for item in data]
    text = as_text(data)
    if text is None:
        return None
    parts = [part.strip() for part in text.split(",")]
    return [part for part in parts if part]


def as_number(data: Any) -> Any:
    return data if is_number(data) else None


def as_fraction(data: Any) -> Any:
    """A number from 0 to 1, as valence and arousal are (E2)."""
    return data if is_number(data) and 0 <= data <= 1 else None


def as_flag(data: Any) -> bool | None:
    return data if isinstance(data, bool) else None


def as_mapping(data: Any) -> Json | None:
    return data if isinstance(data, dict) else None


def as_status(data: Any) -> str | None:
    return data if data in STATUSES else None


def as_time(data: Any) -> str | None:
    """RFC 3339 in UTC. A time with no offset keeps its wall-clock value (E4)."""
    moment = times.in_utc(creation.as_time(data))
    return moment if times.spelling(moment) == "rfc3339" else None


def as_relationships(data: Any) -> list[Json] | None:
    if isinstance(data, list) and all(_is_relationship(item) for item in data):
        return data
    return None


def _is_relationship(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    if data.get("weight") is not None and not is_number(data["weight"]):
        return False
    return isinstance(data.get("target_id"), str) and isinstance(data.get("type"), str)


def time_in_snapshot(fields: Json) -> str | None:
    """When a record was created, for one that memlink wrote with the time only in its snapshot."""
    for key in ("created", "created_at", "create_time", "date"):
        moment = times.from_export(original(fields, key))
        if moment:
            return as_time(moment.isoformat())
    return None


# The other direction: the native keys that a writer makes


def filled(native: Json) -> Json:
    """The keys that have a value."""
    return {key: item for key, item in native.items() if item not in (None, [], {})}


def with_extensions(native: Json, record: Json, *placed: str) -> Json:
    """The native keys that have a value, then each extension whose key is free.

    `placed` names the extensions that the writer has dealt with itself.
    """
    written = filled(native)
    for key, item in value(record, "extensions").items():
        if key not in placed:
            written.setdefault(key, item)
    return written
