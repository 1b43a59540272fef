"""Canonical files or a plugin's store as records."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from memconform.api.records import Record, linked, text_or_none, unambiguous, unordered
from memref.formats.memlink import archive, layout
from memref.formats.memlink.equivalence import only_in_snapshot
from memref.formats.memlink.plugins import PLUGINS, canonical
from memref.formats.memlink.reading import Found, Reading
from memref.formats.memlink.record import DEFAULTS, TIMES, relationships, value
from memref.io import times
from memref.io.errors import InputError
from memref.io.files import read_text, unix_lines
from memref.io.pointer import Json
from memref.rules.memlink.validator import MemlinkValidator

# These defaults are written out, so that a move away from one is a change and not an addition.
_FIELDS_THAT_ARE_NEVER_ABSENT = ("kind", "status", "pinned")


def records(path: Path) -> Iterator[Record]:
    plugin = layout.plugin_of(path)
    return _canonical(path) if plugin == "canonical" else _native(plugin, path)


def _canonical(path: Path) -> Iterator[Record]:
    for file in MemlinkValidator(path, plugin="canonical").members():
        parsed = canonical.parse(file)
        for place, data in canonical.entries(unambiguous(parsed, file)):
            fields = data if isinstance(data, dict) else {"value": data}
            yield _record(fields, file, partial(parsed.line_of, place))


def _native(plugin: str, path: Path) -> Iterator[Record]:
    reading = PLUGINS[plugin].read(path)
    yield from _partly_read_files(reading, plugin)
    for found in reading.found:
        record = _record(_as_written(found), _file_in(path, found.entry.file.name), lambda: None)
        yield replace(record, repeated_in=(archive.PATH, archive.RECEIPT))


def _file_in(store: Path, name: str) -> Path:
    return store / name if store.is_dir() else store


def _partly_read_files(reading: Reading, plugin: str) -> Iterator[Record]:
    """What a file holds outside its records must be compared too, so its lines are a record."""
    members = set(MemlinkValidator(reading.root, plugin=plugin).members())
    names = []
    for left in reading.left_behind:
        file = _file_in(reading.root, left.file)
        if file in members and left.kind != "skipped":
            raise InputError(f"cannot be read in full: {left.reason}", file)
        if file in members and left.where:
            names.append(left.file)
    for name in dict.fromkeys(names):
        file = _file_in(reading.root, name)
        lines = [line for line in unix_lines(read_text(file)).split("\n") if line.strip()]
        yield Record("file", name, "", {"id": name, "lines": lines}, file)


def _as_written(found: Found) -> Json:
    """The record without what the reader added, and with each time in the file's own zone."""
    record = found.record
    metadata = dict(value(record, "metadata"))
    metadata.pop("memlink", None)  # a record from the archive may have none
    metadata.update(only_in_snapshot(record))
    fields = {**record, "source": None, "checksum": None, "metadata": metadata}
    fields["relationships"] = relationships(record)
    for field in TIMES:
        if field in record:
            fields[field] = _spelling_of(record[field], found.entry.file.data) or record[field]
    return fields


def _spelling_of(moment: str, keys: Any) -> str | None:
    """How the front matter spells a time that the reader gave in UTC."""
    if not isinstance(keys, dict):
        return None
    for item in keys.values():
        if times.in_utc(item) == moment:
            return str(item)
    return _spelling_of(moment, keys.get("metadata"))


def _record(data: Json, file: Path, line: Callable[[], int | None]) -> Record:
    fields = {key: DEFAULTS[key] for key in _FIELDS_THAT_ARE_NEVER_ABSENT}
    for key, item in data.items():
        if key not in DEFAULTS or item not in (None, [], {}):
            fields[key] = _in_one_spelling(key, item)
    likeness = text_or_none(fields.get("body")) or text_or_none(fields.get("name")) or ""
    id = text_or_none(fields.get("id"))
    return Record("memory", id, likeness, unordered(fields, "tags", "relationships"), file, line)


def _in_one_spelling(field: str, item: Any) -> Any:
    if field in TIMES:
        return times.comparable(item)
    if field in ("body", "summary") and isinstance(item, str):
        return unix_lines(item).strip()
    if field == "relationships" and isinstance(item, list):
        return [_link(one) for one in item]
    return item


def _link(relationship: Any) -> Any:
    if not isinstance(relationship, dict):
        return relationship
    link = {key: item for key, item in relationship.items() if item is not None}
    if "target_id" in link:
        link["target_id"] = linked(link["target_id"], "memory")
    return link
