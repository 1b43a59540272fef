"""Canonical records as files: JSON or YAML, one record or a list (E5)."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from memref.formats.memlink.plugin import Files
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import TIMES, json_safe
from memref.io import strict_json, yaml12
from memref.io.comments import yaml_comments
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.io.parsed import Parsed
from memref.io.pointer import Json, Place
from memref.products.entry import Entry

SUFFIXES = (".json", ".yaml", ".yml")

_YAML_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\d)[ T]([\d:.]+) ?(Z|[+-]\d\d:\d\d)")


def parse(file: Path) -> Parsed:
    if not _is_yaml(file):
        return strict_json.read(file)
    parsed = yaml12.read(file)
    for _, record in entries(parsed.data):
        if isinstance(record, dict):
            _respell_timestamps(record)
    return parsed


def _is_yaml(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml")


def _respell_timestamps(record: Json) -> None:
    """YAML allows spaces in a timestamp, where RFC 3339 does not."""
    for key in TIMES:
        parts = _YAML_TIMESTAMP.fullmatch(str(record.get(key)))
        if parts:
            record[key] = parts.expand(r"\1T\2\3")


def entries(data: Any) -> Iterator[tuple[Place, Any]]:
    """What stands for a record in a file's data, with its place."""
    if not isinstance(data, list):
        yield (), data
        return
    for index, record in enumerate(data):
        yield (index,), record


def gather(reading: Reading, first_error: Callable[[Any], str | None]) -> None:
    """Nothing is mapped, so a record is taken as it is unless `first_error` finds it invalid."""
    for path in reading.paths(*SUFFIXES):
        file = reading.account.open(path)
        with file.attempt():
            file.holds_data(parse(path))
            if _is_yaml(path):
                file.holds_lines(yaml_comments(read_text(path).split("\n")))
            for place, record in entries(json_safe(file.data)):
                with file.attempt(place):
                    error = first_error(record)
                    if error:
                        raise InputError(f"is no valid record: {error}")
                    reading.add_as_it_is(Entry(file, place, record), record)


def render(memories: list[Json]) -> Files:
    return {"memories.json": strict_json.dump(memories)}
