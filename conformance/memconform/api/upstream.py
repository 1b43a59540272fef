"""What a format's `upstream` module tells `memconform spec`: its spec's examples, and what its schema sees."""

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
    source: (
        Json  # as in a case file. A fragment has been set into the least document that can hold it
    )
    at: Place = ()  # where in that document the snippet's data went


@dataclass(frozen=True)
class Upstream:
    """That module has one, as `UPSTREAM`."""

    # Text, in place of a reading, names something else that the spec defines. None means that it is not known.
    classify: Callable[[Snippet], Reading | str | None]
    # The values in a file that the upstream schema describes. It may raise `InputError`. None when there is no schema.
    instances: Callable[[Path], list[Any]] | None = None
    schema_name: str | None = None  # of that schema's file
    # The rules that hold for a real file and not for an excerpt.
    excused: Collection[str] = ()


def is_mostly(data: Any, keys: Collection[str]) -> bool:
    """Whether this is an object of which at least half the keys are among these."""
    return (
        isinstance(data, dict) and bool(data) and 2 * sum(key in keys for key in data) >= len(data)
    )
