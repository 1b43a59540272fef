"""Checks on what a reader or a validator says."""

from collections.abc import Iterator
from typing import Any

from memconform.api.judge import Mismatch, Observation
from memconform.formats.memlink import native
from memref.formats.memlink import record
from memref.formats.memlink.equivalence import compare, equal
from memref.io.pointer import MISSING, Json, dig, split
from memref.rules.findings import Report
from memref.rules.memlink import dataset, records

_NAME_LENGTHS = range(30, 61)  # a name may be cut at a space before the limit


def memories_of(seen: Observation) -> list[Json]:
    return list(seen.reply.result["memories"])


def memories(expected: list[Json], seen: Observation) -> Iterator[Mismatch]:
    """Exactly these records, in any order, each with at least these fields."""
    got = memories_of(seen)
    if len(got) != len(expected):
        yield Mismatch("the number of records differs", len(expected), len(got))
        return
    for wanted in expected:
        one = (
            got[0]
            if len(got) == 1
            else next((one for one in got if one.get("id") == wanted["id"]), {})
        )
        for field, item in wanted.items():
            if compare(field, item, record.value(one, field)) == "different":
                yield Mismatch(f"`{field}` differs", item, record.value(one, field))


def mentions(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    bodies = "\n".join(str(one.get("body")) for one in memories_of(seen))
    yield from (
        Mismatch("no record's body holds this text", text) for text in texts if text not in bodies
    )


def somewhere(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """The first record holds each value under its pointer, at any depth and under any key."""
    for pointer, item in expected.items():
        if not _contains(found := dig(memories_of(seen), (0, *split(pointer))), item):
            yield Mismatch(f"{pointer} does not hold the value", item, found)


def _contains(data: Any, item: Any) -> bool:
    inside = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return equal(data, item) or any(_contains(child, item) for child in inside)


def name_cut_from(text: str, seen: Observation) -> Iterator[Mismatch]:
    name = dig(memories_of(seen), (0, "name"))
    if not _is_start_of(text, name, _NAME_LENGTHS):
        yield Mismatch("`name` is not the start of the text, cut to 60 characters", text[:60], name)


def name_shortened_from(text: str, seen: Observation) -> Iterator[Mismatch]:
    """For a page that gives no length."""
    name = dig(memories_of(seen), (0, "name"))
    if not _is_start_of(text, name, range(1, len(text.rstrip(".")))):
        yield Mismatch("`name` is not the start of the text, cut short", actual=name)


def _is_start_of(text: str, name: Any, lengths: range) -> bool:
    start = str(name).rstrip(".… ")
    return len(start) in lengths and text.startswith(start)


def sound(rules: list[str], seen: Observation) -> Iterator[Mismatch]:
    """There are records, they are valid Canonical, and they do not even earn a warning from these rules."""
    report = Report("memlink", "")
    for one in memories_of(seen):
        records.check(one, (), report)
    if not memories_of(seen):
        yield Mismatch("no record was read")
    for finding in report.findings:
        if finding.severity == "error" or finding.requirement.partition("/")[2] in rules:
            yield Mismatch(finding.message, actual=finding.found or MISSING)
    if "dataset/ids-are-unique" in rules:
        repeats = dataset.repeats((str(one.get("id")), None) for one in memories_of(seen))
        yield from (
            Mismatch("two records have one id", actual=id)
            for id, _, _, is_exact in repeats
            if is_exact
        )
    if strangers := seen.reply.result.get("not_json"):
        yield Mismatch("`metadata` holds a value that is not JSON", actual=strangers)


def sourced(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """A source, where there is one, names the plugin and a file of the store by its relative path."""
    format, paths = seen.step.options["plugin"], list(native.files(seen.inputs["document"]))
    for source in filter(None, (one.get("source") for one in memories_of(seen))):
        if dig(source, ("format",)) != format:
            yield Mismatch(
                "`source.format` is not the plugin's name", format, dig(source, ("format",))
            )
        if str(dig(source, ("path",))).replace("\\", "/") not in paths:
            yield Mismatch(
                "`source.path` is no file's path within the store", paths, dig(source, ("path",))
            )


def warns(wanted: bool | str, seen: Observation) -> Iterator[Mismatch]:
    if not seen.reply.warnings and not (wanted == "if-empty" and memories_of(seen)):
        yield Mismatch("there was no warning")


def same_as(step: int, seen: Observation) -> Iterator[Mismatch]:
    """Each step has its own copy of the input, so `source` may differ."""
    first, second = (
        [one | {"source": None} for one in memories_of(reading)]
        for reading in (seen.earlier[step], seen)
    )
    if first != second:
        yield Mismatch("a second reading differs from the first", first, second)


def then_spoil(damage: str, seen: Observation) -> Iterator[Mismatch]:
    """Damages what was written, for the next step to read. Only so can a store of unknown shape be malformed."""
    if not (files := native.files(seen.output)):
        yield Mismatch("no file was written")
    for path in files.values():
        raw = path.read_bytes()
        spoilt = {
            "cut": raw[: len(raw) // 2],
            "emptied": b"",
            "binary": b"\x80\xff\x00\xfe" * 8,
            "shape": b"[1, null]\n",
        }
        path.write_bytes(spoilt[damage])


def issues_of(seen: Observation) -> list[Json]:
    return list(seen.reply.result["issues"])


def issue(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """One of the issues has, under each key, one of these values."""
    if not any(
        all(one.get(key) in allowed for key, allowed in expected.items()) for one in issues_of(seen)
    ):
        yield Mismatch("no such issue was reported", expected, issues_of(seen))


def no_issue(unwanted: list[str], seen: Observation) -> Iterator[Mismatch]:
    if found := [
        one for one in issues_of(seen) if one["severity"] in unwanted or one.get("code") in unwanted
    ]:
        yield Mismatch("an issue was reported of a sound store", actual=found)
