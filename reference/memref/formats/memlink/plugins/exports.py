"""What the readers of JSON exports share."""

from collections.abc import Callable
from fnmatch import fnmatch
from typing import Any

from memref.formats.memlink.fields import (
    Fields,
    as_text,
)
from memref.formats.memlink.plugin import Reading, files_in
from memref.formats.memlink.record import stamped
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.pointer import Json

NAME_LENGTH = 60


def gather(
    reading: Reading,
    format: str,
    pattern: str,
    unwrap: Callable[[Json], Any],
    convert: Callable[[Fields], Json],
) -> None:
    """Read the files that `pattern` names or, if there are none, all JSON. `unwrap` finds the list in an object."""
    files = files_in(reading.root, ".json")
    for file in [file for file in files if fnmatch(file.name.lower(), pattern)] or files:
        with reading.attempt(path := reading.path_of(file)):
            data = strict_json.read(file).data
            if not isinstance(items := unwrap(data) if isinstance(data, dict) else data, list):
                raise InputError(f"holds no list of {format} records")
            for number, item in enumerate(items, 1):
                with reading.attempt(place := f"{path}, record {number}"):
                    if not isinstance(item, dict):
                        raise InputError("is not an object")
                    record = convert(fields := reading.fields(item, place))
                    record["extensions"] = fields.rest | record.get("extensions", {})
                    snapshot = {
                        key: one for key, one in item.items() if not isinstance(one, dict | list)
                    }
                    reading.memories.append(stamped(record, format, path, snapshot))


def required(fields: Fields, *keys: str) -> str:
    if not (found := fields.take(as_text, *keys, quietly=True)):
        raise InputError(f"has no `{keys[0]}`")
    return str(found)


def short_name(text: str) -> str:
    return text[:NAME_LENGTH]
