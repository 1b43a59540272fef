"""Rules on the files of Ombre and OpenClaw folders."""

from pathlib import Path
from typing import Any

from memref.formats.memlink import fields
from memref.formats.memlink.plugin import is_there
from memref.formats.memlink.plugins import daily_notes, ombre, openclaw
from memref.formats.memlink.record import is_number
from memref.io.errors import InputError
from memref.io.front_matter import Note
from memref.io.pointer import Json, Place
from memref.io.times import instant
from memref.rules.findings import Report
from memref.rules.schema import label

_TEXT, _LIST = (fields.text, "text"), (fields.texts, "a list of texts")
_NUMBER, _FLAG = (fields.number, "a number"), (fields.flag, "true or false")
_SHARED = {
    "type": _TEXT,
    "domain": _LIST,
    "tags": _LIST,
    "valence": _NUMBER,
    "arousal": _NUMBER,
    "pinned": _FLAG,
}
_BUCKET = _SHARED | {"name": _TEXT, "importance": _NUMBER}
_STRUCTURED = {"name": _TEXT, "description": _TEXT, "metadata": (fields.mapping, "a mapping")}


def check_bucket(note: Note, report: Report) -> str | None:
    """Gives the bucket's id, if it has one."""
    if note.front is None:
        report.error(
            "bucket/id-required",
            "the file has no front matter, so no `id`; its very first line must be `---`",
            line=1,
        )
        return None
    native = note.front.data
    if not (
        id := next((id for key in ombre.ID_KEYS if (id := fields.text(native.get(key)))), None)
    ):
        key = next((key for key in ombre.ID_KEYS if key in native), "id")
        report.error(
            "bucket/id-required", "the bucket needs an `id` or a `bucket_id` that is text", (key,)
        )
    _check_values(native, _BUCKET, (), report)
    if is_number(importance := native.get("importance")) and not 1 <= importance <= 10:
        report.warn(
            "values/importance-in-range",
            "`importance` should be from 1 to 10",
            ("importance",),
            importance,
        )
    if isinstance(type := native.get("type"), str) and type not in ombre.TYPES:
        report.note(
            "values/kind-is-known",
            "`type` is none of Ombre's, so a writer may make it dynamic",
            ("type",),
            type,
        )
    if not native.get("content"):
        _check_body(note, report)
    return id


def check_structured(native: Json, note: Note, report: Report) -> None:
    _check_values(native, _STRUCTURED, (), report)
    if isinstance(native.get("metadata"), dict):
        _check_values(native["metadata"], _SHARED, ("metadata",), report)
    _check_body(note, report)


def check_comments(note: Note, report: Report) -> int:
    """Gives the number of entries that a comment marks."""
    comments = list(daily_notes.COMMENT.finditer(note.body))
    for comment in comments:
        try:
            daily_notes.comment_data(comment[1])
        except InputError:
            message = "a memlink-roundtrip comment should hold a JSON object with an `id`"
            report.warn("workspace/comment-is-json", message, line=_line_at(note, comment.start()))
    return len(comments)


def check_index(note: Note, folder: Path, report: Report) -> None:
    for entry in openclaw.INDEX_ENTRY.finditer(note.body):
        if not is_there(folder / entry[1]):
            message = (
                "the index lists a file that is not there; restore the file, or remove the line"
            )
            report.warn(
                "workspace/index-resolves",
                message,
                found=entry[1],
                line=_line_at(note, entry.start()),
            )


def _line_at(note: Note, offset: int) -> int:
    return note.body_line + note.body.count("\n", 0, offset)


def _check_values(native: Json, types: dict[str, Any], at: Place, report: Report) -> None:
    for key, found in native.items():
        place = (*at, key)
        if found is None:
            continue
        if key in types and types[key][0](found) is None:
            report.warn(
                "values/native-types", f"{label(place)} should be {types[key][1]}", place, found
            )
        elif key in ("valence", "arousal") and key in types and not 0 <= found <= 1:
            report.warn(
                "values/native-emotion-in-range",
                f"{label(place)} should be from 0 to 1",
                place,
                found,
            )
        elif key in ("created", "created_at", "updated_at") and instant(found) is None:
            message = f"{label(place)} should be an ISO 8601 time, such as 2026-03-01T09:30:00Z"
            report.warn("values/native-time-is-iso-8601", message, place, found)


def _check_body(note: Note, report: Report) -> None:
    if not note.body.strip():
        report.note("values/body-is-not-empty", "the memory has no text", line=note.body_line)
