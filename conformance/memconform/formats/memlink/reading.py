"""Checks on the records that a reader gives."""

from collections.abc import Iterator
from typing import Any

from memconform.api.judge import Mismatch, Observation
from memconform.formats.memlink import native
from memref.formats.memlink.equivalence import compare, equal
from memref.formats.memlink.record import value
from memref.io.pointer import MISSING, Json, dig, split
from memref.rules.findings import Report
from memref.rules.memlink import dataset, records


def memories_of(seen: Observation) -> list[Json]:
    return list(seen.reply.result["memories"])


def records_read(expected: list[Json], seen: Observation) -> Iterator[Mismatch]:
    got = memories_of(seen)
    if len(got) != len(expected):
        yield Mismatch("the number of records differs", len(expected), len(got))
        return
    unpaired = list(got)
    for wanted in expected:
        record = got[0] if len(got) == 1 else _take_partner(wanted, unpaired)
        for field, item in wanted.items():
            actual = value(record, field)
            if field == "name" and isinstance(item, dict):
                yield from _cut_name(item["$start_of"], item.get("$cut_at"), actual)
            elif compare(field, item, actual) == "different":
                yield Mismatch(f"`{field}` differs", item, actual)


def _take_partner(wanted: Json, unpaired: list[Json]) -> Json:
    """The first record with the wanted id. Two scopes may each have one (E22)."""
    for index, record in enumerate(unpaired):
        if record.get("id") == wanted["id"]:
            return unpaired.pop(index)
    return {}


def _cut_name(text: str, limit: int | None, name: Any) -> Iterator[Mismatch]:
    """A name may be cut at a space before the limit, and may end in dots."""
    start = str(name).rstrip(".… ")
    if limit is None:  # the format's page gives no length
        if not (text.startswith(start) and 0 < len(start) < len(text.rstrip("."))):
            yield Mismatch("`name` is not the start of the text, cut short", actual=name)
    elif not (text.startswith(start) and limit // 2 <= len(start) <= limit):
        what = f"`name` is not the start of the text, cut to {limit} characters"
        yield Mismatch(what, text[:limit], name)


def bodies_contain(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    bodies = "\n".join(str(record.get("body")) for record in memories_of(seen))
    for text in texts:
        if text not in bodies:
            yield Mismatch("no record's body holds this text", text)


def somewhere(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    for pointer, item in expected.items():
        found = dig(memories_of(seen), (0, *split(pointer)))
        if not _contains(found, item):
            yield Mismatch(f"{pointer} does not hold the value", item, found)


def _contains(data: Any, item: Any) -> bool:
    if equal(data, item):
        return True
    if isinstance(data, dict):
        data = list(data.values())
    return isinstance(data, list) and any(_contains(child, item) for child in data)


def sound(rules: list[str], seen: Observation) -> Iterator[Mismatch]:
    got = memories_of(seen)
    if not got:
        yield Mismatch("no record was read")
    report = Report("memlink", "")
    for record in got:
        records.check(record, (), report)
    for finding in report.findings:
        if finding.severity == "error" or finding.requirement.removeprefix("memlink/") in rules:
            yield Mismatch(finding.message, actual=finding.found or MISSING)
    if "dataset/ids-are-unique" in rules:
        ids = [(dataset.Identity(str(record.get("id"))), None) for record in got]
        for repeat in dataset.repeats(ids):
            if repeat.is_exact:
                yield Mismatch("two records have one id", actual=repeat.id)
    other_types = seen.reply.result.get("not_json")
    if other_types:
        yield Mismatch("`metadata` holds a value that is not JSON", actual=other_types)


def sourced(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    plugin = seen.step.options["plugin"]
    paths = list(native.files(seen.inputs["document"]))
    for record in memories_of(seen):
        if not record.get("source"):
            continue
        format = dig(record, ("source", "format"))
        if format != plugin:
            yield Mismatch("`source.format` is not the plugin's name", plugin, format)
        path = dig(record, ("source", "path"))
        if str(path).replace("\\", "/") not in paths:
            yield Mismatch("`source.path` is no file's path within the store", paths, path)


def warns_or_reads(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    if not seen.reply.warnings and not memories_of(seen):
        yield Mismatch("there was no warning")
