"""Merges the engine's defaults, the global file and the project's file (C2, O1 to O3)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from memref.formats.remember import names, parser


@dataclass(frozen=True)
class Part:
    """What one file gives to a section."""

    layer: str
    file: str
    line: int
    body: str


@dataclass
class MergedSection:
    name: str
    parts: list[Part] = field(default_factory=list)

    @property
    def body(self) -> str:
        return "\n\n".join(part.body for part in self.parts)


def layers() -> list[str]:
    """From the lowest to the highest. A higher layer adds to those below it, or overrides them."""
    return ["defaults", "global", "project"]


def find(folder: Path) -> Path | None:
    """The file at the root of a brain or a project. No other folder is searched (R28)."""
    file = folder / names.FILE_NAME
    return file if file.exists() else None


def resolve(files: Mapping[str, Path | None]) -> list[MergedSection]:
    """The rules in effect, given the file of each layer that has one."""
    merged: dict[str, MergedSection] = {}  # by name, in lower case (R18)
    for layer in layers():
        if file := files.get(layer):
            _apply(layer, file, merged)
    return [section for section in merged.values() if section.parts]


def _apply(layer: str, file: Path, merged: dict[str, MergedSection]) -> None:
    additions = []
    for section in parser.sections_in(file):
        name, overrides = names.split_override(section.name)
        target = merged.setdefault(name.casefold(), MergedSection(names.reserved(name) or name))
        part = Part(layer, str(file), section.line, section.body)
        if overrides:
            target.parts = [part] if section.body else []  # an empty one only clears (R22)
        elif section.body:
            additions.append((target, part))

    # Plain sections are added last, so an Override never clears text of its own file (R21).
    for target, part in additions:
        target.parts.append(part)
