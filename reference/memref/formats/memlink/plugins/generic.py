"""Any folder of Markdown notes, with or without front matter."""

from pathlib import Path

from memref.formats.memlink.fields import flag, one_of, text, texts, time
from memref.formats.memlink.plugin import (
    Files,
    Reading,
    body_of,
    files_in,
    read_note,
    with_extensions,
    with_file_names,
)
from memref.formats.memlink.record import STATUSES, stamped, value
from memref.io import front_matter
from memref.io.pointer import Json


def gather(reading: Reading) -> None:
    for file in files_in(reading.root, ".md"):
        with reading.attempt(reading.path_of(file)):
            reading.memories.append(_read(file, reading))


def _read(file: Path, reading: Reading) -> Json:
    note, path = read_note(file), reading.path_of(file)
    native = note.front.data if note.front else {}
    fields = reading.fields(native, path)
    record = {
        "id": fields.take(text, "id", default=path.removesuffix(file.suffix)),
        "name": fields.take(text, "title", "name", default=file.stem),
        "summary": fields.take(text, "description", "summary"),
        "body": body_of(note.body),
        "kind": fields.take(text, "type", default="dynamic"),
        "status": fields.take(one_of(*STATUSES), "status", default="active", quietly=True),
        "tags": fields.take(texts, "tags", default=[]),
        "domains": fields.take(_domains, "category", "folder", default=[]),
        "created_at": fields.take(time, "created", "date"),
        "updated_at": fields.take(time, "updated"),
        "pinned": fields.take(flag, "pinned", default=False),
    }
    return stamped(record | {"extensions": fields.rest}, "generic", path, native)


def _domains(data: object) -> list[str] | None:
    return [data] if isinstance(data, str) else texts(data)


def render(memories: list[Json]) -> Files:
    return {
        f"notes/{name}": front_matter.dump(
            with_extensions(_native(record), record), value(record, "body") or ""
        )
        for record, name in with_file_names(memories)
    }


def _native(record: Json) -> Json:
    return {
        "id": record["id"],
        "title": value(record, "name") or record["id"],
        "tags": sorted(value(record, "tags")),
        "category": next(iter(value(record, "domains")), None),
        "type": value(record, "kind"),
        "status": "archived" if value(record, "status") == "archived" else None,
        "description": value(record, "summary"),
        "created": value(record, "created_at"),
        "updated": value(record, "updated_at"),
        "pinned": value(record, "pinned") or None,
    }
