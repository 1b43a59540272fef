"""Rules on the Mem0 and Zep files that memlink's writers make, from those plugins' pages."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memref.formats.memlink.fields import as_text
from memref.formats.memlink.record import SCOPE_KEYS
from memref.io.pointer import Json, Place, dig
from memref.io.schema import label
from memref.rules.findings import Report
from memref.rules.memlink import dataset, native


@dataclass(frozen=True)
class Shape:
    """The keys that a plugin's page allows for its list, and for a record's id and text."""

    lists: tuple[str, ...]
    ids: tuple[str, ...]
    texts: tuple[str, ...]


SHAPES = {
    "mem0": Shape(lists=("results",), ids=("id",), texts=("memory",)),
    "zep": Shape(lists=("facts", "results"), ids=("uuid", "id"), texts=("fact", "content")),
}


def check(data: Any, plugin: str, report: Report) -> int:
    """Gives the number of records."""
    shape = SHAPES[plugin]
    count = 0
    ids = []
    for at, record in _records(data, plugin, report):
        count += 1
        if not isinstance(record, dict):
            report.error("export/has-its-shape", f"{label(at)} must be an object", at, record)
            continue
        id = _check_record(record, shape, at, report)
        if id:
            scope = {key: record[key] for key in SCOPE_KEYS if record.get(key) is not None}
            if plugin == "zep":
                scope["session_id"] = _session_of(record, data)
            ids.append((dataset.Identity.of(id, scope), at))
    for repeat in dataset.repeats(ids):
        line = report.line_of(repeat.where) if report.line_of else 1
        repeat.add_to(report, line, label(repeat.earlier))
    return count


def _session_of(fact: Json, data: Any) -> Any:
    """Its own, or else the one that its file names for all, or else the one in its metadata."""
    for holder in (fact, data, fact.get("metadata")):
        session = dig(holder, ("session_id",), None)
        if session is not None:
            return session
    return None


def _records(data: Any, plugin: str, report: Report) -> Iterator[tuple[Place, Any]]:
    keys = SHAPES[plugin].lists
    for place in [(), *((key,) for key in keys)]:
        listed = dig(data, place)
        if isinstance(listed, list):
            for index, record in enumerate(listed):
                yield (*place, index), record
            return
    if plugin == "zep" and isinstance(dig(data, ("summary",)), dict):
        yield ("summary",), data["summary"]
        return
    message = f"the file must be a list of records, or have one under `{keys[0]}`"
    report.error("export/has-its-shape", message)


def _check_record(record: Json, shape: Shape, at: Place, report: Report) -> str | None:
    """Gives the record's id."""
    if not any(isinstance(record.get(key), str) for key in shape.texts):
        message = f"{label(at)} needs a `{shape.texts[0]}` that is text"
        report.error("export/has-its-shape", message, at)
    native.check_exported_values(record, at, report)
    for key in shape.ids:
        id = as_text(record.get(key))
        if id:
            return id
    report.error("export/has-its-shape", f"{label(at)} needs its `{shape.ids[0]}`", at)
    return None
