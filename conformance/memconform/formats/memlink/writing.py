"""Checks on the files that a writer leaves."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from memconform.api.judge import Mismatch, Observation
from memconform.formats.memlink import native
from memref.formats.memlink.record import is_number
from memref.io.pointer import Json


def native_keys(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """The one record that was written has these keys. `file` is a pattern for its path."""
    written = native.records(seen.output, seen.step.options["plugin"])
    if len(written) != 1:
        yield Mismatch("the number of records written differs", 1, len(written))
        return
    for key, item in expected.items():
        if not (
            fnmatchcase(written[0][key], item)
            if key == "file"
            else native.same(key, expected, written[0])
        ):
            yield Mismatch(f"`{key}` differs", item, native.value(written[0], key))


def native_lists(keys: list[str], seen: Observation) -> Iterator[Mismatch]:
    for record in native.records(seen.output, seen.step.options["plugin"]) or [{}]:
        for key in (key for key in keys if not isinstance(record.get(key), list)):
            yield Mismatch(f"`{key}` is not a YAML list", actual=record.get(key))


def native_sorted(keys: list[str], seen: Observation) -> Iterator[Mismatch]:
    for record in native.records(seen.output, seen.step.options["plugin"]):
        for key in keys:
            if not isinstance(found := record.get(key), list) or found != sorted(found, key=str):
                yield Mismatch(f"`{key}` is not a sorted list", actual=found)


def native_within(ranges: dict[str, list[float]], seen: Observation) -> Iterator[Mismatch]:
    """A key may also be left out."""
    for record in native.records(seen.output, seen.step.options["plugin"]):
        for key, (low, high) in ranges.items():
            if (found := record.get(key)) is not None and not (
                is_number(found) and low <= found <= high
            ):
                yield Mismatch(f"`{key}` is not from {low} to {high}", actual=found)


def holds(expected: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
    """The files that each pattern names hold these texts between them."""
    files = native.files(_target(seen))
    for pattern, texts in expected.items():
        content = b"\n".join(
            path.read_bytes() for name, path in files.items() if fnmatchcase(name, pattern)
        )
        for text in (text for text in texts if text.encode() not in content):
            yield Mismatch(f"no file named {pattern} holds the text", text, list(files))


def contained(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """The output lies so deep in the step's folder that whatever climbs out of it lands there too."""
    source = seen.inputs["document"]
    for name, path in native.files(source.parent.parent).items():
        if path != source and not path.is_relative_to(seen.output):
            yield Mismatch("a file was written outside the target folder", actual=name)


def _target(seen: Observation) -> Path:
    return seen.inputs.get("into", seen.output)
