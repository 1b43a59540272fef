"""Rules on the files of Ombre, OpenClaw and generic folders, and on the values in an export."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memref.formats.memlink import fields
from memref.formats.memlink.layout import is_there
from memref.formats.memlink.plugins import daily_notes, ombre, workspace
from memref.formats.memlink.record import is_number
from memref.io.front_matter import Note
from memref.io.pointer import Json, Place
from memref.io.schema import label
from memref.io.times import instant
from memref.rules.findings import Report


@dataclass(frozen=True)
class _Type:
    """What a native key may hold: whatever the reader can convert."""

    convert: Callable[[Any], Any]
    description: str


_TEXT = _Type(fields.as_text, "text")
_TEXTS = _Type(fields.as_texts, "a list of texts")
_NUMBER = _Type(fields.as_number, "a number")
_FLAG = _Type(fields.as_flag, "true or false")
_MAPPING = _Type(fields.as_mapping, "a mapping")

_STRUCTURED_KEYS = {"name": _TEXT, "description": _TEXT, "metadata": _MAPPING}
_METADATA_KEYS = {
    "type": _TEXT,
    "domain": _TEXTS,
    "tags": _TEXTS,
    "valence": _NUMBER,
    "arousal": _NUMBER,
    "pinned": _FLAG,
}
_BUCKET_KEYS = {**_METADATA_KEYS, "name": _TEXT, "importance": _NUMBER}
_GENERIC_KEYS = {
    "id": _TEXT,
    "title": _TEXT,
    "description": _TEXT,
    "type": _TEXT,
    "tags": _TEXTS,
    "category": _TEXTS,
    "pinned": _FLAG,
}
_EXPORTED_KEYS = {"metadata": _MAPPING, "categories": _TEXTS}
_TIME_KEYS = ("created", "updated", "created_at", "updated_at")


def id_key(keys: Json) -> str:
    """The key at which a finding about a bucket's id points."""
    return "bucket_id" if "bucket_id" in keys else "id"


def check_bucket(note: Note, report: Report) -> None:
    if note.front is None:
        message = "the file has no front matter, so no `id`; its very first line must be `---`"
        report.error("bucket/id-required", message, line=1)
        return
    keys = note.front.data
    if ombre.bucket_id(keys) is None:
        message = "the bucket needs an `id` or a `bucket_id` that is text"
        report.error("bucket/id-required", message, (id_key(keys),))
    _check_values(keys, _BUCKET_KEYS, (), report)
    importance = keys.get("importance")
    if is_number(importance) and not 1 <= importance <= 10:
        message = "`importance` should be from 1 to 10"
        report.warn("values/importance-in-range", message, ("importance",), importance)
    type = keys.get("type")
    if isinstance(type, str) and type not in ombre.TYPES:
        message = "`type` is none of Ombre's, so a writer may make it dynamic"
        report.note("values/kind-is-known", message, ("type",), type)
    if not keys.get("content"):
        _check_body(note, report)


def check_structured(keys: Json, note: Note, report: Report) -> None:
    _check_values(keys, _STRUCTURED_KEYS, (), report)
    if isinstance(keys.get("metadata"), dict):
        _check_values(keys["metadata"], _METADATA_KEYS, ("metadata",), report)
    _check_body(note, report)


def check_generic(keys: Json, note: Note, report: Report) -> None:
    _check_values(keys, _GENERIC_KEYS, (), report)
    _check_body(note, report)


def check_exported_values(record: Json, at: Place, report: Report) -> None:
    _check_values(record, _EXPORTED_KEYS, at, report)


def check_comments(note: Note, report: Report) -> int:
    """Gives the number of entries that a comment marks."""
    comments = list(daily_notes.comments(note))
    for comment in comments:
        if comment.data is None:
            message = "a memlink-roundtrip comment should hold a JSON object with an `id`"
            report.warn("workspace/comment-is-json", message, line=comment.first_line)
    return len(comments)


def check_index(note: Note, folder: Path, report: Report) -> None:
    message = "the index lists a file that is not there; restore the file, or remove the line"
    for number, line in enumerate(note.body.split("\n"), note.body_line):
        entry = workspace.INDEX_ENTRY.match(line)
        if entry and not is_there(folder / entry[1]):
            report.warn("workspace/index-resolves", message, found=entry[1], line=number)


def _check_values(keys: Json, types: dict[str, _Type], at: Place, report: Report) -> None:
    for key, found in keys.items():
        if found is None:
            continue
        place = (*at, key)
        if key in types and types[key].convert(found) is None:
            message = f"{label(place)} should be {types[key].description}"
            report.warn("values/native-types", message, place, found)
        elif key in types and key in ("valence", "arousal"):
            check_emotion(found, place, report)
        elif key in _TIME_KEYS and not is_time(found):
            message = f"{label(place)} should be an ISO 8601 time, such as 2026-03-01T09:30:00Z"
            report.warn("values/native-time-is-iso-8601", message, place, found)


def check_emotion(number: float, place: Place, report: Report) -> None:
    """In a native folder, a value out of range is only a warning (E2)."""
    if not 0 <= number <= 1:
        message = f"{label(place)} should be from 0 to 1"
        report.warn("values/native-emotion-in-range", message, place, number)


def is_time(found: Any) -> bool:
    return instant(found) is not None


def _check_body(note: Note, report: Report) -> None:
    if not note.body.strip():
        report.note("values/body-is-not-empty", "the memory has no text", line=note.body_line)
