"""Canonical records as files: JSON or YAML, one record or a list."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memref.formats.memlink.plugin import Files, Reading, files_in
from memref.formats.memlink.record import TIMES, json_safe
from memref.io import strict_json, yaml12
from memref.io.errors import InputError
from memref.io.parsed import Parsed
from memref.io.pointer import Json, Place
from memref.rules.findings import Report
from memref.rules.memlink import records

SUFFIXES = (".json", ".yaml", ".yml")
_YAML_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\d)[ T]([\d:.]+) ?(Z|[+-]\d\d:\d\d)")


def parse(file: Path) -> Parsed:
    if file.suffix.lower() not in (".yaml", ".yml"):
        return strict_json.read(file)
    parsed = yaml12.read(file)
    for _, record in entries(parsed.data):
        for key in TIMES if isinstance(record, dict) else ():
            if parts := _YAML_TIMESTAMP.fullmatch(str(record.get(key))):
                record[key] = parts.expand(r"\1T\2\3")
    return parsed


def entries(data: Any) -> Iterator[tuple[Place, Any]]:
    if isinstance(data, list):
        yield from (((index,), record) for index, record in enumerate(data))
    else:
        yield (), data


def gather(reading: Reading) -> None:
    for file in files_in(reading.root, *SUFFIXES):
        with reading.attempt(path := reading.path_of(file)):
            for number, (_, record) in enumerate(entries(parse(file).data), 1):
                with reading.attempt(f"{path}, record {number}"):
                    reading.memories.append(_sound(json_safe(record)))


def render(memories: list[Json]) -> Files:
    return {"memories.json": strict_json.dump(memories)}


def _sound(record: Any) -> Json:
    report = Report("memlink", "")
    records.check(record, (), report)
    if error := next((finding for finding in report.findings if finding.severity == "error"), None):
        raise InputError(error.message)
    return dict(record)
