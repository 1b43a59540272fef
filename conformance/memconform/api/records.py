"""An export as records that can be compared by meaning, which `Format.records` gives.

It gives a faulty record as it stands, so that the fault shows as a difference. It raises
`InputError` only for what cannot be read at all. `compare` takes a file that is the `path` of no
record as a whole, so a record must hold all that its part of a file says.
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
    """One memory, or another part of an export that can be lost by itself."""

    kind: str  # "memory", "entity", "section" and so on
    id: str | None
    likeness: str  # what it is known by when its id has changed, such as its content. May be empty
    fields: Json  # in one spelling for each meaning, with the id; times from `times.comparable`
    path: Path
    line: Callable[[], int | None] = lambda: None  # a function, since finding a line takes time
    # Files that only repeat it, relative to its export. `compare` then passes over them.
    repeated_in: tuple[str, ...] = ()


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
    """A copy of the fields, in which the lists under these keys are `Unordered`."""
    copy = dict(fields)
    for key in keys:
        if isinstance(fields.get(key), list):
            copy[key] = Unordered(fields[key])
    return copy


def linked(value: Any, kind: str) -> Any:
    """An id or a list of ids as links. Anything else stays as it is."""
    if isinstance(value, list):
        return [linked(item, kind) for item in value]
    return Link(kind, value) if isinstance(value, str) else value


def text_or_none(value: Any) -> str | None:
    """The value, if it is text that is not empty."""
    return value if isinstance(value, str) and value else None


def unambiguous(parsed: Parsed, path: Path) -> Any:
    """The data, unless reading it dropped the first value of a repeated key."""
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            line = quirk.line or parsed.line_of(quirk.place)
            raise InputError("repeats a key, so its value is not known", path, line)
    return parsed.data
