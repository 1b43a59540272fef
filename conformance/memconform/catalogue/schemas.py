"""The schemas of our own files and messages, in `spec/protocol`."""

from functools import cache
from pathlib import Path
from typing import Any

from memref.io import limits, yaml12
from memref.io.data import SPEC
from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.io.schema import Schema

PROTOCOL = SPEC / "protocol"


@cache
def schema(name: str) -> Schema:
    return Schema(PROTOCOL / f"{name}.schema.json")


def conforming(data: Any, name: str, path: Path) -> Json:
    """The data of one of our own files, once it has passed its schema."""
    version = dig(data, ["version"])
    if isinstance(version, int) and version > _newest_version(name):
        cause = f"is a {name} file of version {version}; upgrade memconform to read it"
        raise InputError(cause, path)
    if problem := schema(name).problem(data):
        raise InputError(f"is not a valid {name} file: {problem}", path)
    return dict(data)


def read_yaml(path: Path, name: str) -> Json:
    """One of our own YAML files, once it has passed the schema of this name."""
    with limits.applied(limits.DEFAULT):  # the user's limits are for the user's files
        parsed = yaml12.read(path)
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            raise InputError(f"repeats the key {quirk.place[-1]}", path, quirk.line)
    return conforming(parsed.data, name, path)


def _newest_version(name: str) -> int:
    """A schema lists its versions under `enum` once there is more than one."""
    return int(max(dig(schema(name).document, ("properties", "version", "enum"), [1])))
