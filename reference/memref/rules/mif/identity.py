"""Finds the files of a folder that share an id, for the rules of both versions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from memref.formats.mif import storage
from memref.formats.mif.links import fold
from memref.formats.mif.versions import Version
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.rules.mif.common import Facts


@dataclass(frozen=True)
class Repeat(Generic[Facts]):
    """An id that an earlier file has too."""

    earlier: Facts
    is_other_form: bool  # one is Markdown and one JSON-LD, as a memory and its projection are
    says_the_same: bool


def repeats(
    memories: Iterable[Facts], version: Version, meaning: Callable[[Json], Json]
) -> dict[str, Repeat[Facts]]:
    """By file. A memory is compared with the first of its own form, or else with the other form."""
    first: dict[tuple[str, bool], Facts] = {}
    found = {}
    for memory in memories:
        if not memory.id:
            continue
        id = fold(memory.id)
        earlier = first.get((id, memory.is_json)) or first.get((id, not memory.is_json))
        first.setdefault((id, memory.is_json), memory)
        if earlier is None:
            continue
        try:
            earlier_meaning = meaning(storage.load(Path(earlier.file), version))
            says_the_same = earlier_meaning == meaning(storage.load(Path(memory.file), version))
        except InputError:
            says_the_same = False
        found[memory.file] = Repeat(earlier, earlier.is_json != memory.is_json, says_the_same)
    return found
