"""What a format's `records` module gives the suite: an export as records that can be compared by meaning.

That module has `records(path) -> Iterable[Record]`. It gives a faulty record as it stands, so that the fault shows as
a difference, and raises `InputError` only for what cannot be read at all.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memref.io.errors import InputError
from memref.io.parsed import Parsed
from memref.io.pointer import Json

HEADER = "header"  # the kind of record that holds what an export says outside its records


@dataclass(frozen=True, slots=True)
class Record:
    kind: str  # "memory", "entity", "section" and so on
    id: str | None
    likeness: (
        str  # what it is known by when its id has changed, such as its content. Empty: nothing
    )
    fields: Json  # in one spelling for each meaning, with the id among them
    path: Path
    line: Callable[[], int | None] = lambda: None  # a function, since finding a line takes time


@dataclass(frozen=True, slots=True, repr=False)
class Link:
    """A value that names another record, and so should follow it to a new id."""

    kind: str
    id: str
    written: str | None = field(default=None, compare=False)  # where it was not written as the id

    def __repr__(self) -> str:
        return self.id


class Unordered(list[Any]):
    """A list whose order means nothing."""


def unordered(fields: Json, *keys: str) -> Json:
    return fields | {
        key: Unordered(fields[key]) for key in keys if isinstance(fields.get(key), list)
    }


def linked(value: Any, kind: str) -> Any:
    """An id or a list of ids as links. Anything else stays as it is."""
    if isinstance(value, list):
        return [linked(item, kind) for item in value]
    return Link(kind, value) if isinstance(value, str) else value


def text_or_none(value: Any) -> str | None:
    return value if isinstance(value, str) and value else None


def unambiguous(parsed: Parsed, path: Path) -> Any:
    """The data, unless reading it dropped the first value of a repeated key."""
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            raise InputError(
                "repeats a key, so its value is not known",
                path,
                quirk.line or parsed.line_of(quirk.place),
            )
    return parsed.data
