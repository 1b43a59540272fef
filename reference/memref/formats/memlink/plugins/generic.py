"""Any folder of Markdown notes, with or without front matter (the page "Generic Markdown")."""

from pathlib import Path
from typing import Any

from memref.formats.memlink.fields import (
    as_flag,
    as_status,
    as_text,
    as_texts,
    as_time,
    with_extensions,
)
from memref.formats.memlink.notes import body_of, keys_of, read_note, with_file_names
from memref.formats.memlink.plugin import Files, Reading, files_in
from memref.formats.memlink.record import stamped, value
from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.pointer import Json

_FOLDER = "notes"


def gather(reading: Reading) -> None:
    for file in files_in(reading.root, ".md"):
        with reading.attempt(reading.path_of(file)):
            reading.memories.append(_read(file, reading))


def _read(file: Path, reading: Reading) -> Json:
    note = read_note(file)
    path = reading.path_of(file)
    fields = reading.fields(keys_of(note), path)
    record = {
        "id": fields.take(as_text, "id", default=path.removesuffix(file.suffix)),
        "name": fields.take(as_text, "title", "name", default=file.stem),
        "summary": fields.take(as_text, "description", "summary"),
        "body": body_of(note.body),
        "kind": fields.take(as_text, "type", default="dynamic"),
        "status": fields.take(as_status, "status", default="active", quietly=True),
        "tags": fields.take(as_texts, "tags", default=[]),
        "domains": fields.take(_as_domains, "category", "folder", default=[]),
        "created_at": fields.take(as_time, "created", "date"),
        "updated_at": fields.take(as_time, "updated"),
        "pinned": fields.take(as_flag, "pinned", default=False),
        "extensions": fields.rest,
    }
    return stamped(record, "generic", path, keys_of(note))


def _as_domains(data: Any) -> list[str] | None:
    """A category is one name, even if it has a comma."""
    return [data] if isinstance(data, str) else as_texts(data)


def render(memories: list[Json]) -> Files:
    files = {}
    for record, name in with_file_names(memories):
        keys = with_extensions(front_matter_of(record), record)
        files[f"{_FOLDER}/{name}"] = front_matter.dump(keys, value(record, "body") or "")
    return files


def front_matter_of(record: Json) -> Json:
    domains = value(record, "domains")
    return {
        "id": record["id"],
        "title": value(record, "name") or record["id"],
        "tags": sorted(value(record, "tags")),
        "category": domains[0] if domains else None,
        "type": value(record, "kind"),
        "status": "archived" if value(record, "status") == "archived" else None,
        "description": value(record, "summary"),
        "created": value(record, "created_at"),
        "updated": value(record, "updated_at"),
        "pinned": value(record, "pinned") or None,
    }


def is_superseded(file: Path, store: Path) -> bool:
    """The folder may be someone's vault, so only a note such as the writer makes is superseded."""
    if file.parent != store / _FOLDER or file.suffix != ".md":
        return False
    try:
        return {"id", "title", "type"} <= keys_of(read_note(file)).keys()
    except InputError:
        return False
