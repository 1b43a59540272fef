"""The plugin contract: the five rules of the spec's README."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from memref.formats.memlink import archive, revisions
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import KINDS
from memref.io.pointer import Json

Files = dict[str, str]  # text by relative path


@dataclass(frozen=True)
class Capabilities:
    """What a plugin declares that its store can hold (the plugin API's "Capabilities")."""

    emotion: bool = False
    summary: bool = False
    importance_label: bool = False
    relationships: bool = False
    preserve_unknown_fields: bool = True
    supported_kinds: tuple[str, ...] | None = KINDS  # None: any kind


EVERYTHING = Capabilities(
    emotion=True, summary=True, importance_label=True, relationships=True, supported_kinds=None
)


@dataclass(frozen=True)
class Plugin:
    """The reader of one kind of store, and its writer if it has one."""

    name: str
    capabilities: Capabilities
    gather: Callable[[Reading], None]
    render: Callable[[list[Json]], Files] | None = None  # None: it only reads (E12)
    # Whether a file, given its store, is a memory that a new output supersedes. A store of one
    # file needs no such test, since that file is replaced.
    is_superseded: Callable[[Path, Path], bool] | None = None
    # Its files look like any vault's or like the product's own dump, until an archive lies beside.
    needs_a_mark: bool = False
    render_in_version_2: Callable[[list[Json]], Files] | None = None  # None: as in 1.x
    is_version_2: bool = False

    def in_revision(self, revision: str | None) -> "Plugin":
        """The plugin as this revision of memlink has it."""
        if not revisions.is_version_2(revision):
            return self
        return replace(self, render=self.render_in_version_2 or self.render, is_version_2=True)

    def read_native(self, path: Path) -> Reading:
        """The records as the store's own files have them, in `found`."""
        reading = Reading(path, is_version_2=self.is_version_2)
        self.gather(reading)
        return reading

    def read(self, path: Path) -> Reading:
        """Never raises on malformed input (rule 3). The reading says what it left behind."""
        reading = self.read_native(path)
        if archive.is_in(path):
            archive.restore(reading)
        reading.make_ids_unique(within_scope=self.is_version_2)
        if not reading.found and not reading.left_behind:
            reading.warnings.append(f"{path}: holds no {self.name} memories")
        return reading
