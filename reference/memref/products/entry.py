"""One record of a product's export, from which a reader takes the fields that it can place."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from memref.io import strict_json, times
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, Place
from memref.io.traces import is_empty


class Entry:
    """A field is taken only when it can be used. What stays in `rest` belongs in an extension.

    Keys are given in snake_case. They also find the camelCase of a product's JavaScript client.
    """

    def __init__(self, file: InputFile, place: Place, fields: Json) -> None:
        self.file = file
        self.place = place
        self.rest = dict(fields)
        self._refused: list[str] = []

    def peek(self, kind: type, *keys: str) -> Any:
        """The first of these fields that has this type, or None. It stays in `rest`."""
        key = self._key_of(kind, keys)
        return None if key is None else self.rest[key]

    def take(self, kind: type, *keys: str) -> Any:
        """The same, but the field leaves `rest`."""
        key = self._key_of(kind, keys)
        return None if key is None else self.rest.pop(key)

    def take_text(self, *keys: str) -> str | None:
        """The first of these fields that holds more than white space."""
        for key in _spellings(keys):
            if isinstance(self.rest.get(key), str) and self.rest[key].strip():
                return str(self.rest.pop(key))
            self._drop_if_null(key)
        return None

    def take_object(self, key: str) -> Json | None:
        """An object, which a database may hold as JSON in a string."""
        value = self.rest.get(key)
        if isinstance(value, str):
            try:
                parsed = strict_json.parse(value.encode("utf-8", "backslashreplace"))
            except InputError:
                return None
            if parsed.quirks or not isinstance(parsed.data, dict):
                return None
            self.rest[key] = parsed.data
            self.file.translated((*self.place, key))
        taken: Json | None = self.take(dict, key)
        return taken

    def take_id(self, *keys: str) -> str | None:
        """An id as text. Some databases number their rows."""
        for key in _spellings(keys):
            if type(self.rest.get(key)) in (str, int) and self.rest[key] != "":
                return str(self.rest.pop(key))
        return None

    def take_time(self, *keys: str) -> str | None:
        """ISO 8601 text as it was written, or another kind of time as such text. All else stays."""
        for key in _spellings(keys):
            if times.instant(self.rest.get(key)):
                return str(self.rest.pop(key))
            if moment := times.from_export(self.rest.get(key)):
                del self.rest[key]
                return moment.isoformat().replace("+00:00", "Z")
            self._drop_if_null(key)
            if not is_empty(self.rest.get(key)):
                self._refused.append(key)
        return None

    def take_as(self, convert: Callable[[Any], Any], *keys: str) -> Any:
        """The first of these fields, spelled just so, for which `convert` does not give None."""
        for key in keys:
            if self.rest.get(key) is None:
                self.rest.pop(key, None)
                continue
            converted = convert(self.rest[key])
            if converted is not None:
                del self.rest[key]
                return converted
            self._refused.append(key)
        return None

    def unusable_keys(self) -> list[str]:
        """The fields that could not be converted, and that are still in `rest`."""
        return [key for key in dict.fromkeys(self._refused) if key in self.rest]

    def became(self, output: Any) -> None:
        """Tell the account what was made of this record."""
        self.file.carried(output, self.place)

    def _drop_if_null(self, key: str) -> None:
        """As an extension, `title: null` would stand in the way of the output's own `title`."""
        if self.rest.get(key) is None:
            self.rest.pop(key, None)

    def _key_of(self, kind: type, keys: tuple[str, ...]) -> str | None:
        for key in _spellings(keys):
            if isinstance(self.rest.get(key), kind):
                return key
        return None


def entries(file: InputFile, place: Place, items: list[Any]) -> Iterator[Entry]:
    """The records of the list at this place. An item that is no object is unreadable."""
    for index, item in enumerate(items):
        if isinstance(item, dict):
            yield Entry(file, (*place, index), item)
        else:
            with file.attempt((*place, index)):
                raise InputError("is not an object")


def _spellings(keys: tuple[str, ...]) -> Iterator[str]:
    for key in keys:
        yield key
        if "_" in key:
            yield re.sub(r"_([a-z])", lambda match: match[1].upper(), key)
