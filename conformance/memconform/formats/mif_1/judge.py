"""How the suite reads and compares what an implementation of MIF hands back."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from memconform.api.judge import Judge, Mismatch, Observation
from memconform.formats.mif_1 import migrated
from memref.formats.mif import storage
from memref.formats.mif.meaning import meaning
from memref.formats.mif.versions import Version
from memref.frontends.mif.store import SUFFIXES
from memref.io.errors import InputError
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import MISSING, Json
from memref.rules.mif.validator import Mif1Validator
from memref.rules.validator import Validator

if TYPE_CHECKING:
    from memconform.api.judge import Step


def as_written(path: Path, step: "Step") -> Json:
    if storage.is_json(path):
        return dict(storage.read_json(path).data)
    note = storage.read_note(path)
    if note.front is None:
        raise InputError("has no front matter")
    return {**note.front.data, "content": trim_blank_lines(note.body)}


def _meaning(data: Any, step: "Step") -> Any:
    if step.op in ("as_of", "lineage"):
        return {"ids": sorted(data["ids"])}
    return data if step.op in ("decay", "compose") else meaning(data)


def spelled(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """Keys that must stand in the output under exactly these names, with exactly these values."""
    written = as_written(seen.output, seen.step)
    for key, value in expected.items():
        if written.get(key) != value:
            yield Mismatch(f"`{key}` differs", value, written.get(key, MISSING))


def without_findings(
    validator: type[Validator], rules: list[str], seen: Observation
) -> Iterator[Mismatch]:
    """Rules that the output must not even earn a warning from."""
    for finding in validator(seen.output).run().findings:
        if finding.requirement.partition("/")[2] in rules:
            yield Mismatch(finding.message)


def mentions(names: list[str], seen: Observation) -> Iterator[Mismatch]:
    """Names that must stand somewhere in a JSON output, whose shape is free."""
    written = repr(as_written(seen.output, seen.step))
    yield from (Mismatch("the output lacks a name", name) for name in names if name not in written)


def write_folder(version: Version, data: Json, folder: Path) -> None:
    """What a store imports: one file in the given `form` for each of the `memories`, named to sort in their order."""
    folder.mkdir()
    for number, memory in enumerate(data["memories"]):
        storage.save(
            memory,
            folder / f"note-{number:03}{SUFFIXES[version][data['form']]}",
            data["form"],
            version,
        )


JUDGE = Judge(
    validator=Mif1Validator,
    view=as_written,
    meaning=_meaning,
    checks={
        "spelled": spelled,
        "without_findings": partial(without_findings, Mif1Validator),
        "mentions": mentions,
        **migrated.CHECKS,
    },
    builders={"bundle": partial(write_folder, "1")},
)
