"""One concept: front matter with a `type`, and a body (§4)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.io.pointer import Json


@dataclass(frozen=True)
class Concept:
    """A unit of knowledge."""

    id: str
    fields: Json  # all of the front matter, with the keys that the spec does not know
    body: str


def is_empty(value: Any) -> bool:
    """Whether a `type` says nothing. A number or white space is odd, but not empty (K6)."""
    return value in (None, "", [], {})


def read(file: Path, id: str) -> Concept:
    """Only what §11 requires is asked of the file. Any other key may hold anything."""
    note = front_matter.parse(read_text(file), file)
    if note.front is None:
        raise InputError("has no front matter", file, 1)
    if is_empty(note.front.data.get("type")):
        raise InputError("has no `type`", file, 1)
    return Concept(id, note.front.data, front_matter.trim_blank_lines(note.body))


def dump(concept: Concept) -> str:
    return front_matter.dump(concept.fields, concept.body)
