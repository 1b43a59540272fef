"""What `Format.upstream` tells `memconform spec` about a spec's examples and its schema."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from memref.io.pointer import MISSING, Json, Place


@dataclass(frozen=True)
class Snippet:
    """One value in a block of code, or the whole block where it holds no data."""

    syntax: Literal["json", "yaml", "front-matter", "text"]
    language: str  # as the fence names it, in lower case
    text: str
    data: Any = MISSING
    body: str = ""  # what follows front matter


@dataclass(frozen=True)
class Reading:
    """A snippet as a file that can be checked."""

    kind: Literal["document", "fragment"]
    # As an input in a case file. A fragment has been set into the least document that can hold it.
    source: Json
    at: Place = ()  # where in that document the snippet's data went


@dataclass(frozen=True)
class Upstream:
    """How to read the examples and the schema that a format's own spec has."""

    # Gives a reading, or the name of something else that the spec defines, or None if unknown.
    classify: Callable[[Snippet], Reading | str | None]
    # Gives the values in a file that the schema describes, and may raise `InputError`.
    # A format without a schema has none.
    instances: Callable[[Path], list[Any]] | None = None
    schema_name: str | None = None  # of the schema's file
    excused: Collection[str] = ()  # the rules that hold for a real file but not for an excerpt


def is_mostly(data: Any, keys: Collection[str]) -> bool:
    """Whether this is an object of which at least half the keys are among these."""
    if not isinstance(data, dict) or not data:
        return False
    known = [key for key in data if key in keys]
    return len(known) >= len(data) / 2
