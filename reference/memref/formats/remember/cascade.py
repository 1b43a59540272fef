"""Merges the engine's defaults, the global file and the project's file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from memref.formats.remember import names, parser
from memref.io.pointer import Json

LAYERS = ("defaults", "global", "project")


@dataclass
class Merged:
    name: str
    parts: list[Json] = field(default_factory=list)  # each with its layer, file, line and body


def find(folder: Path) -> Path | None:
    """The file at the root of a brain or a project. There is no search upwards or downwards (R28)."""
    return folder / names.FILE_NAME if (folder / names.FILE_NAME).exists() else None


def resolve(files: Mapping[str, Path | None]) -> list[Merged]:
    """Layer by layer: an Override clears all below it, and then that file's plain sections are added (R21)."""
    merged: dict[str, Merged] = {}
    for layer in LAYERS:
        if (file := files.get(layer)) is None:
            continue
        added = []
        for section in parser.parse(parser.read(file)[0]):
            name, overrides = names.split_override(section.name)
            target = merged.setdefault(name.casefold(), Merged(names.reserved(name) or name))
            parts = [
                {"layer": layer, "file": str(file), "line": section.line, "body": section.body}
            ]
            if overrides:
                target.parts = parts if section.body else []
            elif section.body:
                added.append((target, parts))
        for target, parts in added:
            target.parts += parts
    return [section for section in merged.values() if section.parts]


def as_json(sections: list[Merged], *, origins: bool = False) -> Json:
    return {
        "sections": [
            {"name": section.name, "body": "\n\n".join(part["body"] for part in section.parts)}
            | ({"parts": section.parts} if origins else {})
            for section in sections
        ]
    }
