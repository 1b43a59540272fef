"""Summaries of a day's events, each a note that names its schema (the page "Stream summary")."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from memref.formats.memlink.fields import as_status, as_text, as_texts, as_time
from memref.formats.memlink.notes import body_of, keys_of, open_note
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import checksum
from memref.io.accounting import InputFile
from memref.io.pointer import Json
from memref.products.entry import Entry

_SCHEMA_NAME = "memlink-stream-summary-v1"


def gather(reading: Reading) -> None:
    reading.read_each(reading.paths(".md"), _read)


def _read(path: Path, file: InputFile, reading: Reading) -> None:
    note = open_note(path, file)
    keys = keys_of(note)
    if keys.get("schema") != _SCHEMA_NAME:
        file.leave(f"its `schema` is not {_SCHEMA_NAME}")
        return
    entry = Entry(file, (), keys)
    fields = {
        "id": entry.take_as(as_text, "id") or checksum(file.name)[:12],
        "name": entry.take_as(as_text, "title") or path.stem,
        "summary": _summary(keys),
        "body": body_of(note.body),
        "status": entry.take_as(as_status, "status"),
        "tags": entry.take_as(as_texts, "tags"),
        "created_at": _created(keys, file, reading),
        "extensions": entry.rest,
    }
    reading.add(entry, fields, "stream-summary", keys)


def _summary(keys: Json) -> str | None:
    """A count or an hour of zero is a value too."""
    parts = []
    if as_text(keys.get("total_events")):
        parts.append(f"{keys['total_events']} events")
    if as_text(keys.get("peak_hour")):
        parts.append(f"peak at {keys['peak_hour']}:00")
    return ", ".join(parts) or None


def _created(keys: Json, file: InputFile, reading: Reading) -> str | None:
    """A `date` with no offset is in the zone that `timezone` names."""
    as_utc = as_time(keys.get("date"))
    zone = as_text(keys.get("timezone"))
    if as_utc is None or not zone:
        return as_utc
    try:
        moment = datetime.fromisoformat(str(keys["date"]))
        return as_time(moment.replace(tzinfo=moment.tzinfo or ZoneInfo(zone)).isoformat())
    except (ValueError, OSError, ZoneInfoNotFoundError):
        reading.warnings.append(f"{file.name}: `timezone` cannot be applied, so `date` is in UTC")
        return as_utc
