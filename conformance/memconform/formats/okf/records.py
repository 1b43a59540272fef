"""A bundle as its concepts. An index or a log gives no record, so it is compared as a file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.api.records import Record, unambiguous, unordered
from memref.formats.okf import names
from memref.io import front_matter, times
from memref.io.files import read_text
from memref.io.pointer import Json
from memref.rules.okf.validator import OkfValidator

# The keys that hold a time, at the top of the front matter or inside one of the families
TIME_KEYS = ("timestamp", "stale_after", "at", "last_modified", "from", "to")
_FAMILIES = ("generated", "verified", "sources", "usage_window")


def records(path: Path) -> Iterator[Record]:
    if not path.is_dir():
        # A file alone has no path in a bundle, and so no id.
        yield _record(path, None)
        return
    for file in OkfValidator(path).members():
        if file.name not in names.RESERVED:
            yield _record(file, names.id_of(file, path))


def _record(file: Path, id: str | None) -> Record:
    note = front_matter.parse(read_text(file), file)
    front = unambiguous(note.front, file) if note.front else {}
    body = front_matter.trim_blank_lines(note.body)
    fields = {"fields": _in_one_spelling(front), "body": body}
    if id is not None:
        fields["id"] = id
    return Record("concept", id or "concept", body, fields, file)


def _in_one_spelling(front: Json) -> Json:
    """A key of the producer's own stays as it is, since its meaning is not known."""
    fields = dict(front)
    if isinstance(fields.get("verified"), dict):
        fields["verified"] = [fields["verified"]]
    for key in ("timestamp", "stale_after"):
        if key in fields:
            fields[key] = times.comparable(fields[key])
    for key in _FAMILIES:
        if key in fields:
            fields[key] = _with_comparable_times(fields[key])
    return unordered(fields, "tags", "verified", "sources")


def _with_comparable_times(value: Any) -> Any:
    if isinstance(value, list):
        return [_with_comparable_times(item) for item in value]
    if not isinstance(value, dict):
        return value
    changed = {}
    for key, item in value.items():
        changed[key] = times.comparable(item) if key in TIME_KEYS else _with_comparable_times(item)
    return changed
