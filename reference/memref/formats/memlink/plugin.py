"""The plugin contract, and what the plugins share."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memref.formats.memlink.fields import Fields
from memref.formats.memlink.record import KINDS, value
from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.files import BOM, read_text, unix_lines, walk
from memref.io.front_matter import Note
from memref.io.pointer import Json

Files = dict[str, str]  # text by relative path

_TEXT_KEYS = ("id", "bucket_id", "name", "title")  # `007` is no number here
_OPENS_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*(?:---|\{|[^\s:][^:\n]*:\s)")
_UNSAFE = re.compile(
    r'[<>:"/\\|?*%\x00-\x1f\ud800-\udfff]|^[. _]|[. ]$|^(?i:(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)).)'
)
_NAME_BYTES = 200


@dataclass(frozen=True)
class Capabilities:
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
    render: Callable[[list[Json]], Files] | None = None  # None: it only reads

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


def read_note(file: Path, *, may_be_plain: bool = True) -> Note:
    """Where front matter is optional, a `---` that no key follows is a rule in the text."""
    text = unix_lines(read_text(file).removeprefix(BOM))
    if may_be_plain and not _OPENS_FRONT_MATTER.match(text):
        return Note(None, text, 1)
    return front_matter.parse(text, file, text_keys=_TEXT_KEYS)


def body_of(text: str) -> str | None:
    return front_matter.trim_blank_lines(text) or None


def safe_name(text: str) -> str:
    """One path segment that every system takes. Percent-encoding keeps distinct texts distinct."""
    name = _UNSAFE.sub(
        lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode(errors="surrogatepass")),
        text,
    )
    return name.encode()[:_NAME_BYTES].decode(errors="ignore") or "%"


def with_file_names(records: Iterable[Json]) -> Iterator[tuple[Json, str]]:
    """Each record with a name that no other has, even after a cut or where the file system folds case."""
    taken: set[str] = set()
    for record in records:
        name, copies = safe_name(record["id"]), 1
        while name.casefold() in taken:
            copies += 1
            name = f"{safe_name(record['id'])}~{copies}"
        taken.add(name.casefold())
        yield record, f"{name}.md"


def filled(native: Json) -> Json:
    return {
        key: item for key, item in native.items() if item is not None and item != [] and item != {}
    }


def with_extensions(native: Json, record: Json, *placed: str) -> Json:
    """The native keys that have a value, then each extension that is not yet `placed` and whose key is free."""
    own = filled(native)
    extensions: dict[str, Any] = value(record, "extensions")
    return own | {
        key: item for key, item in extensions.items() if key not in own and key not in placed
    }
