"""Ombre Brain: one Markdown bucket for each memory, in `{type}/{domain}/`.

memlink's page and the app's own files differ, and both are read (E13).
"""

from pathlib import Path

from memref.formats.memlink.fields import (
    as_flag,
    as_fraction,
    as_number,
    as_text,
    as_texts,
    as_time,
    with_extensions,
)
from memref.formats.memlink.notes import (
    body_of,
    keys_of,
    open_note,
    read_note,
    safe_name,
    with_file_names,
)
from memref.formats.memlink.plugin import Files
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import original, value
from memref.io import front_matter, times
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.products.entry import Entry

ID_KEYS = ("bucket_id", "id")
TYPES = ("dynamic", "permanent", "feel", "archived", "plan", "letter")
TYPE_FOLDERS = ("dynamic", "permanent", "feel")
ARCHIVE = "archive"
FOLDERS = (*TYPE_FOLDERS, ARCHIVE)


def is_bucket_name(file: Path) -> bool:
    """Any Markdown file but a README may be a bucket (E20)."""
    name = file.name.lower()
    return name.endswith(".md") and name != "readme.md"


def bucket_id(keys: Json) -> str | None:
    """Ombre has used two keys for the id. The first that holds text counts."""
    for key in ID_KEYS:
        id = as_text(keys.get(key))
        if id:
            return id
    return None


def gather(reading: Reading) -> None:
    reading.read_each(reading.paths(".md"), _read)


def _read(path: Path, file: InputFile, reading: Reading) -> None:
    note = open_note(path, file)
    entry = Entry(file, (), keys_of(note))
    id = bucket_id(keys_of(note))
    folder = _ombre_folder(file.name)
    if id is None:
        if is_bucket_name(path) and (note.front or folder):
            raise InputError("has no `id` or `bucket_id`")
        file.leave("it is no bucket")
        return
    for key in ID_KEYS:
        if as_text(entry.rest.get(key)) == id:
            del entry.rest[key]
    type = entry.take_as(as_text, "type")
    if type == "feel":
        file.translated(("type",))
    fields = {
        "id": id,
        "name": entry.take_as(as_text, "name"),
        "body": body_of(note.body) or entry.take_as(as_text, "content"),
        "kind": kind_of(type),
        "status": "archived" if type == "archived" or folder == ARCHIVE else "active",
        "tags": entry.take_as(as_texts, "tags"),
        "domains": entry.take_as(as_texts, "domain"),
        "created_at": entry.take_as(as_time, "created"),
        "valence": entry.take_as(as_fraction, "valence"),
        "arousal": entry.take_as(as_fraction, "arousal"),
        "importance_score": entry.take_as(as_number, "importance"),
        "pinned": entry.take_as(as_flag, "pinned"),
        "extensions": entry.rest,
    }
    reading.add(entry, fields, "ombre", keys_of(note))


def kind_of(type: str | None) -> str:
    if type is None or type == "archived":
        return "dynamic"
    return "emotion" if type == "feel" else type


def _ombre_folder(path: str) -> str | None:
    """The outermost of Ombre's folders in a path, since a domain may be called `archive` too."""
    for folder in path.split("/"):
        if folder in FOLDERS:
            return folder
    return None


def render(memories: list[Json]) -> Files:
    files = {}
    # A bucket must have an id. The loss report names a record that is left out for that.
    for record, name in with_file_names(record for record in memories if record["id"]):
        native = front_matter_of(record)
        keys = with_extensions(native, record)
        folder = _folder_for(record, native["type"])
        files[f"{folder}/{name}"] = front_matter.dump(keys, value(record, "body") or "")
    return files


def _folder_for(record: Json, type: str) -> str:
    top = type if type in TYPE_FOLDERS else "dynamic"
    if value(record, "status") == "archived":
        top = ARCHIVE
    domains = value(record, "domains")
    return f"{top}/{safe_name(domains[0])}" if domains else top


def front_matter_of(record: Json) -> Json:
    """The id under the app's key and under the page's, and lists as the app needs them."""
    score = value(record, "importance_score")
    return {
        "id": record["id"],
        "bucket_id": record["id"],
        "name": value(record, "name"),
        "type": _type_of(record),
        "domain": value(record, "domains"),
        "tags": value(record, "tags"),
        "importance": None if score is None else min(10, max(1, round(score))),
        "valence": value(record, "valence"),
        "arousal": value(record, "arousal"),
        "created": _created(record),
        "pinned": value(record, "pinned") or None,
    }


def _type_of(record: Json) -> str:
    kind: str = value(record, "kind")
    if kind == "dynamic" and value(record, "status") == "archived":
        return "archived"
    return "feel" if kind == "emotion" else kind


def _created(record: Json) -> str | None:
    """The app writes times with no offset, so one that is unchanged keeps its spelling."""
    created: str | None = value(record, "created_at")
    spelling = original(record, "created")
    if times.instant(spelling) and as_time(spelling) == created:
        return str(spelling)
    return created


def is_superseded(file: Path, store: Path) -> bool:
    """A bucket in one of Ombre's folders. A note there that has no id is no bucket."""
    if file.relative_to(store).parts[0] not in FOLDERS or file.suffix.lower() != ".md":
        return False
    try:
        return bucket_id(keys_of(read_note(file))) is not None
    except InputError:
        return False
