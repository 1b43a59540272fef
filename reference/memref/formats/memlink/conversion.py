"""Writing records to a store, and measuring by reading back what that loses."""

import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from memref.formats.memlink.equivalence import differences
from memref.formats.memlink.plugin import Files, Plugin
from memref.formats.memlink.record import DEFAULTS, value
from memref.io.errors import InputError
from memref.io.output import Writer
from memref.io.pointer import Json

RECORD = "record"  # in place of a field, when a whole record is gone


@dataclass(frozen=True)
class Loss:
    id: str
    field: str
    severity: str  # `lost`, or `degraded` when something else came back

    def __str__(self) -> str:
        return f"{self.id}: {self.field} is {self.severity}"


@dataclass(frozen=True)
class Draft:
    """The files that a writer would make, and what they fail to hold."""

    files: Files
    came_back: list[Json]
    losses: list[Loss]

    @property
    def impacts(self) -> list[Json]:
        counts = Counter((loss.field, loss.severity) for loss in self.losses)
        return [
            {"feature": field, "count": count, "severity": severity, "recoverable": False}
            for (field, severity), count in counts.items()
        ]


def draft(memories: list[Json], plugin: Plugin) -> Draft:
    if plugin.render is None:
        raise InputError(f"{plugin.name} can only be read")
    files = plugin.render(memories)
    with tempfile.TemporaryDirectory(prefix="memref-") as scratch:
        save(files, Path(scratch))
        came_back = plugin.read(Path(scratch)).memories
    return Draft(files, came_back, losses(memories, came_back))


def losses(sent: list[Json], came_back: list[Json]) -> list[Loss]:
    by_id: dict[str, list[Json]] = {}
    for record in came_back:
        by_id.setdefault(record["id"], []).append(record)
    found = []
    for record in sent:
        if not by_id.get(record["id"]):
            found.append(Loss(record["id"], RECORD, "lost"))
            continue
        got = by_id[record["id"]].pop(0)
        for field in differences(record, got):
            is_gone = value(got, field) == DEFAULTS.get(field)
            found.append(Loss(record["id"], field, "lost" if is_gone else "degraded"))
    return found


def save(files: Files, target: Path, *, overwrite: bool = False) -> None:
    """Nothing is written unless every file has a place inside the target that is free, or holds the same text."""
    root = target.resolve()
    for name, text in files.items():
        if not (path := target / name).resolve().is_relative_to(root):
            raise InputError("leads outside the target folder", path)
        if (
            path.exists()
            and not overwrite
            and path.read_bytes() != text.encode("utf-8", "backslashreplace")
        ):
            raise InputError("already exists; choose another folder, or use --overwrite", path)
    target.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        Writer(inputs=[], overwrite=True).write_text(target / name, text)


def round_trip(memories: list[Json], home: Plugin, via: Plugin) -> list[Loss]:
    """What is missing after a trip to another store and back."""
    return losses(memories, draft(draft(memories, via).came_back, home).came_back)
