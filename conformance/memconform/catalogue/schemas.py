"""The schemas of our own files and messages, in `spec/protocol`."""

from functools import cache
from pathlib import Path
from typing import Any

from memref.io import yaml12
from memref.io.data import SPEC
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.rules.schema import Schema


@cache
def schema(name: str) -> Schema:
    return Schema(SPEC / "protocol" / f"{name}.schema.json")


def conforming(data: Any, name: str, path: Path) -> Json:
    """The data of one of our own files, once it has passed its schema."""
    if isinstance(data, dict) and isinstance(data.get("version"), int) and data["version"] > 1:
        raise InputError(
            f"is a {name} file of version {data['version']}; upgrade memconform to read it", path
        )
    if problem := schema(name).problem(data):
        raise InputError(f"is not a valid {name} file: {problem}", path)
    return dict(data)


def read_yaml(path: Path, name: str) -> Json:
    parsed = yaml12.read(path)
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            raise InputError(f"repeats the key {quirk.place[-1]}", path, quirk.line)
    return conforming(parsed.data, name, path)
