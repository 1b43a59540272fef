"""Writing records to a store, and measuring by reading back what that loses."""

import tempfile
from collections import defaultdict, deque
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memref.formats.memlink import archive
from memref.formats.memlink.equivalence import compare, differences
from memref.formats.memlink.plugin import Files, Plugin
from memref.formats.memlink.record import DEFAULTS, value
from memref.io.errors import InputError, OutputError
from memref.io.files import walk
from memref.io.output import Writer
from memref.io.pointer import Json

RECORD = "record"  # in place of a field, when a whole record is gone


@dataclass(frozen=True)
class Loss:
    """A field of one record that did not come back."""

    id: str
    field: str
    severity: Literal["lost", "degraded"]  # degraded: something else came back
    keys: tuple[str, ...] = ()  # of the extensions that did not come back

    @property
    def what(self) -> str:
        listed = f" (`{'`, `'.join(self.keys)}`)" if self.keys else ""
        return f"{self.field} is {self.severity}{listed}"

    def __str__(self) -> str:
        return f"{self.id}: {self.what}"


@dataclass(frozen=True)
class Draft:
    """The files that a writer would make, and what they fail to hold."""

    files: Files
    came_back: list[Json]
    losses: list[Loss]


def draft(memories: list[Json], plugin: Plugin) -> Draft:
    """Write to a scratch folder and read that back. memlink 1.x only forecasts its losses.

    What only the archive holds counts as lost, as it does in memlink 2.
    """
    if plugin.render is None:
        raise InputError(f"{plugin.name} can only be read")
    files = plugin.render(memories)
    with tempfile.TemporaryDirectory(prefix="memref-") as scratch:
        store = Path(scratch, "store")
        Writer(inputs=[]).write_folder(store, files)
        written = plugin.read(store)
        if plugin.is_version_2 and plugin.name != "canonical":
            files[archive.PATH] = archive.render(memories, written)
        elif plugin.needs_a_mark or not files:
            files[archive.PATH] = archive.render([], written)
    return Draft(files, written.memories, losses(memories, written.memories))


def losses(sent: list[Json], came_back: list[Json]) -> list[Loss]:
    """Records are paired by id. Those that share one are paired in their order."""
    unpaired: defaultdict[str, deque[Json]] = defaultdict(deque)
    for record in came_back:
        unpaired[record["id"]].append(record)
    found = []
    for record in sent:
        id = record["id"]
        if not unpaired[id]:
            found.append(Loss(id, RECORD, "lost"))
            continue
        got = unpaired[id].popleft()
        for field in differences(record, got):
            is_gone = value(got, field) == DEFAULTS.get(field)
            keys = _lost_extensions(record, got) if field == "extensions" else ()
            found.append(Loss(id, field, "lost" if is_gone else "degraded", keys))
    return found


def _lost_extensions(sent: Json, got: Json) -> tuple[str, ...]:
    came_back = value(got, "extensions")
    keys = []
    for key, item in value(sent, "extensions").items():
        if compare("extensions", {key: item}, came_back) != "same":
            keys.append(key)
    return tuple(keys)


def round_trip(memories: list[Json], home: Plugin, via: Plugin) -> list[Loss]:
    """What is missing after a trip to another store and back."""
    away = draft(memories, via).came_back
    return losses(memories, draft(away, home).came_back)


def superseded(files: Files, target: Path, plugin: Plugin) -> list[Path]:
    """The memories in the target that these files do not replace, and that must not outlive it."""
    found = []
    for name in (archive.PATH, archive.RECEIPT):  # both may hold the earlier store's texts
        if name not in files and (target / name).is_file():
            found.append(target / name)
    if plugin.is_superseded is None or not target.is_dir():
        return found
    for file in walk(target):
        if file.relative_to(target).as_posix() not in files and plugin.is_superseded(file, target):
            found.append(file)
    return found


def save(files: Files, target: Path, stale: list[Path], writer: Writer) -> None:
    """Write all the files and remove the stale ones, or else change nothing."""
    root = target.resolve()
    paths = [target / name for name in files]
    for folder in {path.parent for path in (*paths, *stale)}:
        if not folder.resolve().is_relative_to(root):
            raise OutputError("is a link that leads outside the target folder", folder)
    for source in writer.inputs:
        _require_apart(source, target, paths)
    writer.write_folder(target, files, stale)


def _require_apart(source: Path, target: Path, paths: list[Path]) -> None:
    """A source gains no file, except in a folder of the output's own, as in `convert . out`."""
    if not source.is_dir():
        return
    real_source = source.resolve()
    is_unused = not target.is_dir() or not any(target.iterdir())
    if is_unused and target.resolve() != real_source:
        return
    for folder in {path.parent for path in paths}:
        if folder.resolve().is_relative_to(real_source):
            raise OutputError("is an input of this command; write somewhere else", source)
