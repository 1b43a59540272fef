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
from memref.formats.memlink.notes import body_of, keys_of, read_note, safe_name, with_file_names
from memref.formats.memlink.plugin import Files, Reading, files_in
from memref.formats.memlink.record import original, stamped, value
from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.pointer import Json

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
    for file in files_in(reading.root, ".md"):
        with reading.attempt(reading.path_of(file)):
            reading.memories.append(_read_bucket(file, reading))


def _read_bucket(file: Path, reading: Reading) -> Json:
    note = read_note(file, may_be_plain=False)
    path = reading.path_of(file)
    fields = reading.fields(keys_of(note), path)
    id = fields.take(as_text, *ID_KEYS, quietly=True)
    if not id:
        raise InputError("has no `id` or `bucket_id`")
    type = fields.take(as_text, "type", default="dynamic")
    record = {
        "id": id,
        "name": fields.take(as_text, "name"),
        "body": body_of(note.body) or fields.take(as_text, "content"),
        "kind": kind_of(type),
        "status": "archived" if type == "archived" or _is_in_archive(path) else "active",
        "tags": fields.take(as_texts, "tags", default=[]),
        "domains": fields.take(as_texts, "domain", default=[]),
        "created_at": fields.take(as_time, "created"),
        "valence": fields.take(as_fraction, "valence"),
        "arousal": fields.take(as_fraction, "arousal"),
        "importance_score": fields.take(as_number, "importance"),
        "pinned": fields.take(as_flag, "pinned", default=False),
        "extensions": fields.rest,
    }
    return stamped(record, "ombre", path, keys_of(note))


def kind_of(type: str) -> str:
    return {"feel": "emotion", "archived": "dynamic"}.get(type, type)


def _is_in_archive(path: str) -> bool:
    """The outermost of Ombre's folders decides, since a domain may be called `archive` too."""
    for folder in path.split("/"):
        if folder in FOLDERS:
            return folder == ARCHIVE
    return False


def render(memories: list[Json]) -> Files:
    files = {}
    for record, name in with_file_names(memories):
        native = front_matter_of(record)
        keys = with_extensions(native, record, *ID_KEYS)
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
    """The keys as the app reads them: `id` and not `bucket_id`, and lists as lists."""
    score = value(record, "importance_score")
    return {
        "id": record["id"],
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
    if created and as_time(spelling) == created:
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
