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
from memref.formats.memlink.notes import body_of, keys_of, open_note, read_note, with_file_names
from memref.formats.memlink.plugin import Files
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import value
from memref.io import front_matter
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.products.entry import Entry

_SUFFIXES = (".md", ".markdown")
NOTES_FOLDER = "notes"  # where the writer puts them


def gather(reading: Reading) -> None:
    reading.read_each(reading.paths(*_SUFFIXES), _read)


def _read(path: Path, file: InputFile, reading: Reading) -> None:
    note = open_note(path, file)
    entry = Entry(file, (), keys_of(note))
    kind_keys = ("type", "kind") if reading.is_version_2 else ("type",)
    fields = {
        "id": entry.take_as(as_text, "id") or file.name.removesuffix(path.suffix),
        "name": entry.take_as(as_text, "title", "name") or path.stem,
        "summary": entry.take_as(as_text, "description", "summary"),
        "body": body_of(note.body),
        "kind": entry.take_as(as_text, *kind_keys),
        "status": entry.take_as(as_status, "status"),
        "tags": entry.take_as(as_texts, "tags"),
        "domains": entry.take_as(_as_domains, "category", "folder"),
        "created_at": entry.take_as(as_time, "created", "date", "created_at"),
        "updated_at": entry.take_as(as_time, "updated", "updated_at"),
        "pinned": entry.take_as(as_flag, "pinned"),
        "extensions": entry.rest,
    }
    reading.add(entry, fields, "generic", keys_of(note))


def _as_domains(data: Any) -> list[str] | None:
    """A category is one name, even if it has a comma."""
    return [data] if isinstance(data, str) else as_texts(data)


def render(memories: list[Json]) -> Files:
    files = {}
    for record, name in with_file_names(memories):
        keys = with_extensions(front_matter_of(record), record)
        files[f"{NOTES_FOLDER}/{name}"] = front_matter.dump(keys, value(record, "body") or "")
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
    if file.parent != store / NOTES_FOLDER or file.suffix != ".md":
        return False
    try:
        return {"id", "title", "type"} <= keys_of(read_note(file)).keys()
    except InputError:
        return False
