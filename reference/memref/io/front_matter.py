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
    """The values of `text_keys` stay text, even where YAML would read a number."""
    yaml_text, body, body_line = split(text, path)
    if yaml_text is None:
        return Note(None, body, body_line)
    front = yaml12.parse(yaml_text, path, first_line=2, text_keys=text_keys)
    if front.data is None:
        front.data = {}
    if not isinstance(front.data, dict):
        raise InputError("has front matter that is not a mapping of keys to values", path, 2)
    if text.startswith(BOM):
        front.quirks.append(Quirk("bom", line=1))
    return Note(front, body, body_line)


def split(text: str, path: Path | None = None) -> tuple[str | None, str, int]:
    """The text between the `---` lines if there are any, the body, and the body's first line."""
    text = unix_lines(text.removeprefix(BOM))
    opening = _FENCE.match(text)
    if opening is None:
        return None, text, 1
    closing = _FENCE.search(text, opening.end())
    if closing is None:
        raise InputError("has front matter that no `---` line closes", path, 1)
    body_line = text.count("\n", 0, closing.end()) + 1
    return text[opening.end() : closing.start()], text[closing.end() :], body_line


def extent(text: str) -> tuple[int, int]:
    """Where the YAML starts and ends, in a text with LF line ends. (0, 0) if there is none."""
    opening = _FENCE.match(text)
    closing = _FENCE.search(text, opening.end()) if opening else None
    return (opening.end(), closing.start()) if opening and closing else (0, 0)


def dump(fields: Json, body: str) -> str:
    return f"---\n{yaml12.dump(fields)}---\n\n{body}\n"


def trim_blank_lines(body: str) -> str:
    """The body without the blank lines around it. Spaces on its first and last line stay."""
    end_of_text = len(body.rstrip(" \t\n"))
    if end_of_text == 0:
        return ""
    spaces_on_last_line = body[end_of_text:].partition("\n")[0]
    return _LEADING_BLANK_LINES.sub("", body[:end_of_text] + spaces_on_last_line)
