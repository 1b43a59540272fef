"""Checks on the files that a writer leaves."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from memconform.api.judge import Mismatch, Observation
from memconform.formats.memlink import native
from memref.formats.memlink.record import is_number
from memref.io.pointer import Json


def native_record(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    written = native.records(seen.output, seen.step.options["plugin"])
    if len(written) != 1:
        yield Mismatch("the number of records written differs", 1, len(written))
        return
    [record] = written
    yield from _keys(expected.get("keys", {}), record)
    for key in expected.get("lists", []):
        if not isinstance(record.get(key), list):
            yield Mismatch(f"`{key}` is not a YAML list", actual=record.get(key))
    for key in expected.get("sorted", []):
        found = record.get(key)
        if not isinstance(found, list) or found != sorted(found, key=str):
            yield Mismatch(f"`{key}` is not a sorted list", actual=found)
    for key, (low, high) in expected.get("within", {}).items():
        found = record.get(key)
        if found is not None and not (is_number(found) and low <= found <= high):
            yield Mismatch(f"`{key}` is not from {low} to {high}", actual=found)


def _keys(expected: Json, record: Json) -> Iterator[Mismatch]:
    for key, item in expected.items():
        if key == "file":
            if not fnmatchcase(record["file"], item):
                yield Mismatch("`file` differs", item, record["file"])
        elif not native.same(key, expected, record):
            yield Mismatch(f"`{key}` differs", item, native.value(record, key))


def files_contain(expected: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
    files = native.files(seen.inputs.get("into", seen.output))
    for pattern, texts in expected.items():
        names = [name for name in files if fnmatchcase(name, pattern)]
        content = b"\n".join(files[name].read_bytes() for name in names)
        for text in texts:
            if text.encode() not in content:
                yield Mismatch(f"no file named {pattern} holds the text", text, list(files))


def stays_inside(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """The output lies so deep in the step's folder that what climbs out of it lands there too."""
    source = seen.inputs["document"]
    for name, path in native.files(source.parent.parent).items():
        if path != source and not path.is_relative_to(seen.output):
            yield Mismatch("a file was written outside the target folder", actual=name)


def then_spoil(damage: str, seen: Observation) -> Iterator[Mismatch]:
    """To damage what was written is the only way to get a malformed store of an unknown shape."""
    files = native.files(seen.output)
    if not files:
        yield Mismatch("no file was written")
    for path in files.values():
        raw = path.read_bytes()
        spoiled = {
            "cut": raw[: len(raw) // 2],
            "emptied": b"",
            "binary": b"\x80\xff\x00\xfe" * 8,
            "shape": b"[1, null]\n",
        }
        path.write_bytes(spoiled[damage])
