"""How the suite reads and compares what an implementation of MIF 1.x hands back.

spec/mif-1/expectations.yaml describes the keys of `expect` that are checked here.
"""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from memconform.api.judge import Judge, Mismatch, Observation, Step
from memconform.formats.mif_1 import migrated
from memref.formats.mif import storage
from memref.formats.mif.meaning import meaning
from memref.formats.mif.versions import Version
from memref.frontends.mif.store import SUFFIXES
from memref.io.errors import InputError
from memref.io.front_matter import trim_blank_lines
from memref.io.output import Writer
from memref.io.pointer import Json, dig, split
from memref.rules.mif.validator import Mif1Validator


def as_written(path: Path, step: Step) -> Json:
    """A file's own keys and values. The body of a Markdown file is given as `content`."""
    if storage.is_json(path):
        return dict(storage.read_json(path).data)
    note = storage.read_note(path)
    if note.front is None:
        raise InputError("has no front matter")
    return {**note.front.data, "content": trim_blank_lines(note.body)}


def _meaning(data: Any, step: Step) -> Any:
    if step.op in ("as_of", "lineage"):
        return {"ids": sorted(data["ids"])}
    if step.op in ("decay", "compose", "export_ontology"):  # these give no memory
        return data
    return meaning(data)


def spelled(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """Looks at the output as it stands, where `data` would take any key of the same meaning."""
    written = as_written(seen.output, seen.step)
    for pointer, wanted in expected.items():
        value = dig(written, split(pointer))
        if isinstance(wanted, dict) and "$pattern" in wanted:
            pattern = wanted["$pattern"]
            if not isinstance(value, str) or not re.fullmatch(pattern, value):
                yield Mismatch(f"{pointer} is not text of this shape", pattern, value)
        elif value != wanted:
            yield Mismatch(f"{pointer} differs", wanted, value)


def write_folder(version: Version, data: Json, folder: Path) -> None:
    """What a store imports: a file in the given `form` for each of the `memories`."""
    folder.mkdir()
    form = data["form"]
    for number, memory in enumerate(data["memories"]):
        # The names sort in the order of the memories.
        path = folder / f"note-{number:03}{SUFFIXES[version][form]}"
        Writer(inputs=[]).write_text(path, storage.dump(memory, form, version))


def write_added(version: Version, data: Json, folder: Path) -> None:
    write_folder(version, data | {"form": "jsonld"}, folder)


JUDGE = Judge(
    validator=Mif1Validator,
    view=as_written,
    meaning=_meaning,
    checks={"spelled": spelled, **migrated.CHECKS},
    builders={"bundle": partial(write_folder, "1")},
    added_as_export=partial(write_added, "1"),
)
