"""What the readers of JSON exports share."""

from collections.abc import Collection
from fnmatch import fnmatchcase
from typing import Any

from memref.formats.memlink.reading import Reading
from memref.io.accounting import InputFile, is_named_as_memory_data
from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.io.traces import is_empty
from memref.products import saved
from memref.products.entry import Entry

_NAME_LENGTH = 60


def short_name(text: str) -> str:
    """A name as the format pages cut it."""
    return text[:_NAME_LENGTH]


def open_files(reading: Reading, pattern: str, keys: Collection[str]) -> list[InputFile]:
    """The JSON files that have the usual name, or a record with one of these keys.

    An export may come in pages under any names, and beside files about the account.
    """
    files = []
    others = []
    for path in reading.paths(*saved.JSON_SUFFIXES):
        file = saved.open_json(reading.account, path)
        if file.data is None:  # the account has named it, if it could not be read
            continue
        if fnmatchcase(path.name.lower(), pattern) or _has_key(file.data, keys):
            files.append(file)
        else:
            others.append(file)
    if not files:
        return others  # the product's reader says what is wrong with them
    for file in others:
        if is_empty(file.data):
            continue
        with file.attempt():
            if is_named_as_memory_data(file.name) or file.name.startswith("memories/"):
                raise InputError("seems to hold memories, but in no shape that this reader takes")
            file.leave("it holds none of the records that this reader takes")
    return files


def _has_key(data: Any, keys: Collection[str], depth: int = 4) -> bool:
    if depth == 0:
        return False
    if isinstance(data, dict):
        if any(key in data for key in keys):
            return True
        data = list(data.values())
    return isinstance(data, list) and any(_has_key(item, keys, depth - 1) for item in data)


class Export:
    """Adds the records of one export to a reading."""

    def __init__(self, reading: Reading, format: str) -> None:
        self._reading = reading
        self._format = format
        self._first_with_id: dict[str, tuple[InputFile, Json]] = {}

    def add(self, entry: Entry, fields: Json) -> None:
        """What is left of the entry joins the extensions."""
        with entry.file.attempt(entry.place):
            if fields["id"] is None:
                raise InputError("has no id")
            fields["extensions"] = {**entry.rest, **fields.get("extensions", {})}
            if self._is_copy(entry.file, fields):
                entry.became(fields)
            else:
                self._reading.add(entry, fields, self._format, _snapshot(entry))

    def _is_copy(self, file: InputFile, fields: Json) -> bool:
        """Pages may overlap, and an export may hold a conversation in two files."""
        first_file, first_fields = self._first_with_id.setdefault(fields["id"], (file, fields))
        return first_file is not file and first_fields == fields


def _snapshot(entry: Entry) -> Json:
    """The record's own values, without its lists and objects, which may be large."""
    native = dig(entry.file.data, entry.place)
    if not isinstance(native, dict):
        return {}
    return {key: item for key, item in native.items() if not isinstance(item, dict | list)}
