"""The plugin contract: the five rules of the spec's README."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from memref.formats.memlink.fields import Fields
from memref.formats.memlink.record import KINDS
from memref.io.errors import InputError
from memref.io.files import walk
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


@dataclass
class Reading:
    root: Path
    memories: list[Json] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    invalid: int = 0  # files and records that were passed over

    def path_of(self, file: Path) -> str:
        return file.name if file == self.root else file.relative_to(self.root).as_posix()

    def fields(self, data: Json, place: str) -> Fields:
        return Fields(data, lambda message: self.warnings.append(f"{place}: {message}"))

    @contextmanager
    def attempt(self, place: str) -> Iterator[None]:
        """A reader never raises: what cannot be read becomes a warning."""
        try:
            yield
        except InputError as error:
            self.warnings.append(f"{InputError(error.cause, place, error.line)}; skipped")
            self.invalid += 1


@dataclass(frozen=True)
class Plugin:
    name: str
    capabilities: Capabilities
    gather: Callable[[Reading], None]
    render: Callable[[list[Json]], Files] | None = None  # None: it only reads (E12)
    # Whether a file, given its store, is a memory that a new output supersedes. A store of one
    # file needs no such test, since that file is replaced.
    is_superseded: Callable[[Path, Path], bool] | None = None

    def read(self, path: Path) -> Reading:
        reading = Reading(path)
        if path.exists():
            self.gather(reading)
        if not reading.memories and not reading.warnings:
            reading.warnings.append(f"{path}: holds no {self.name} memories")
        return reading


def is_there(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name that is too long, or a folder that cannot be entered
        return False


def files_in(root: Path, *suffixes: str) -> list[Path]:
    return (
        [file for file in walk(root) if file.suffix.lower() in suffixes or file.is_dir()]
        if root.is_dir()
        else [root]
    )
