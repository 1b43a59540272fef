"""Ombre Brain: one Markdown bucket for each memory, in `{type}/{domain}/`."""

from pathlib import Path

from memref.formats.memlink.fields import flag, number, text, texts, time, unit
from memref.formats.memlink.plugin import (
    Files,
    Reading,
    body_of,
    files_in,
    read_note,
    safe_name,
    with_extensions,
    with_file_names,
)
from memref.formats.memlink.record import original, stamped, value
from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.pointer import Json

ID_KEYS = ("bucket_id", "id")
TYPES = ("dynamic", "permanent", "feel", "archived", "plan", "letter")
FOLDERS = ("dynamic", "permanent", "feel", "archive")
_KINDS = {"feel": "emotion", "archived": "dynamic"}


def gather(reading: Reading) -> None:
    for file in files_in(reading.root, ".md"):
        with reading.attempt(reading.path_of(file)):
            reading.memories.append(_read_bucket(file, reading))


def _read_bucket(file: Path, reading: Reading) -> Json:
    note, path = read_note(file, may_be_plain=False), reading.path_of(file)
    native = note.front.data if note.front else {}
    fields = reading.fields(native, path)
    if not (id := fields.take(text, *ID_KEYS, quietly=True)):
        raise InputError("has no `id` or `bucket_id`")
    type = fields.take(text, "type", default="dynamic")
    folder = next((part for part in path.split("/") if part in FOLDERS), None)
    record = {
        "id": id,
        "name": fields.take(text, "name"),
        "body": body_of(note.body) or fields.take(text, "content"),
        "kind": _KINDS.get(type, type),
        "status": "archived" if type == "archived" or folder == "archive" else "active",
        "tags": fields.take(texts, "tags", default=[]),
        "domains": fields.take(texts, "domain", default=[]),
        "created_at": fields.take(time, "created"),
        "valence": fields.take(unit, "valence"),
        "arousal": fields.take(unit, "arousal"),
        "importance_score": fields.take(number, "importance"),
        "pinned": fields.take(flag, "pinned", default=False),
    }
    return stamped(record | {"extensions": fields.rest}, "ombre", path, native)


def render(memories: list[Json]) -> Files:
    files = {}
    for record, name in with_file_names(memories):
        native = _native(record)
        top = native["type"] if native["type"] in FOLDERS else "dynamic"
        folders = [
            "archive" if value(record, "status") == "archived" else top,
            *value(record, "domains")[:1],
        ]
        bucket = front_matter.dump(
            with_extensions(native, record, *ID_KEYS), value(record, "body") or ""
        )
        files["/".join([*map(safe_name, folders), name])] = bucket
    return files


def _native(record: Json) -> Json:
    """The app reads `id` and lists, and writes times with no offset. A time that is unchanged keeps its spelling."""
    kind, score, created = (
        value(record, field) for field in ("kind", "importance_score", "created_at")
    )
    if kind == "dynamic" and value(record, "status") == "archived":
        kind = "archived"
    return {
        "id": record["id"],
        "name": value(record, "name"),
        "type": "feel" if kind == "emotion" else kind,
        "domain": value(record, "domains"),
        "tags": value(record, "tags"),
        "importance": None if score is None else min(10, max(1, round(score))),
        "valence": value(record, "valence"),
        "arousal": value(record, "arousal"),
        "created": original(record, "created")
        if created and time(original(record, "created")) == created
        else created,
        "pinned": value(record, "pinned") or None,
    }
