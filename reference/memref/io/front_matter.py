"""Markdown with a YAML block between `---` lines at its top."""

import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.files import BOM, unix_lines
from memref.io.parsed import Parsed, Quirk
from memref.io.pointer import Json

_FENCE = re.compile(r"^---[ \t]*(?:\n|\Z)", re.MULTILINE)
_LEADING_BLANK_LINES = re.compile(r"\A(?:[ \t]*\n)+")


@dataclass
class Note:
    front: Parsed | None  # its data is always a dict
    body: str  # with LF line ends
    body_line: int


def parse(text: str, path: Path | None = None, *, text_keys: Container[str] = ()) -> Note:
    had_bom, text = text.startswith(BOM), unix_lines(text.removeprefix(BOM))
    if not (opening := _FENCE.match(text)):
        return Note(None, text, 1)
    if not (closing := _FENCE.search(text, opening.end())):
        raise InputError("has front matter that no `---` line closes", path, 1)
    front = yaml12.parse(
        text[opening.end() : closing.start()], path, first_line=2, text_keys=text_keys
    )
    if front.data is None:
        front.data = {}
    if not isinstance(front.data, dict):
        raise InputError("has front matter that is not a mapping of keys to values", path, 2)
    if had_bom:
        front.quirks.append(Quirk("bom", line=1))
    return Note(front, text[closing.end() :], text.count("\n", 0, closing.end()) + 1)


def dump(fields: Json, body: str) -> str:
    return f"---\n{yaml12.dump(fields)}---\n\n{body}\n"


def trim_blank_lines(body: str) -> str:
    """The body without the blank lines around it. Indentation, and spaces after the last word, stay."""
    end = len(body.rstrip(" \t\n"))
    if not end:
        return ""
    return _LEADING_BLANK_LINES.sub("", body[:end] + body[end:].partition("\n")[0])
