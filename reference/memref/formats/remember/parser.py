"""Splits a REMEMBER.md into its sections."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyromark

from memref.formats.remember import names
from memref.io.errors import InputError
from memref.io.files import BOM, read_bytes, unix_lines, wide_encoding
from memref.io.front_matter import trim_blank_lines

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r" {0,3}##(?:[ \t]+(.*?))??(?:[ \t]+#+)?[ \t]*")
_TAG_START = re.compile(r"^( {0,3})<(?!!--)", re.MULTILINE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


@dataclass(frozen=True)
class Section:
    name: str
    body: str
    line: int


@dataclass(frozen=True)
class Block:
    """A block at the top level of the file, as CommonMark sees it."""

    kind: str  # H1 to H6, CodeBlock, HtmlBlock, List, FrontMatter and so on
    lines: range  # counted from 0


def read(path: Path) -> tuple[str, str]:
    """A file's text with LF line ends, and the encoding that it was found to be in (R17)."""
    raw = read_bytes(path)
    for encoding in (wide_encoding(raw) or "utf-8", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        break
    else:
        text, encoding = raw.decode("latin-1"), "latin-1"
    if "\0" in text or (encoding != "utf-8" and _CONTROLS.search(text)):
        raise InputError("holds binary data, not Markdown", path, 1)
    return unix_lines(text), encoding


def parse(text: str) -> list[Section]:
    """The sections in order, empty and repeated ones too. Text before the first belongs to none."""
    text = text.removeprefix(BOM)
    lines = text.split("\n")
    starts = [
        (index, name)
        for index in heading_lines(text)
        if (name := heading_name(lines[index])) is not None
    ]
    ends = [index for index, _ in starts[1:]] + [len(lines)]
    return [
        Section(name, trim_blank_lines("\n".join(lines[start + 1 : end])), start + 1)
        for (start, name), end in zip(starts, ends, strict=False)
        if name  # a bare ## only ends the section before it (R16)
    ]


def heading_lines(text: str) -> list[int]:
    """Where the one-line level-two headings are. An underlined one takes two lines, and delimits nothing (R13)."""
    return [
        block.lines[0] for block in blocks(text) if block.kind == "H2" and len(block.lines) == 1
    ]


def heading_name(line: str) -> str | None:
    return (heading[1] or "").strip() if (heading := _HEADING.fullmatch(line)) else None


def blocks(text: str) -> list[Block]:
    skipped = _front_matter_lines(text)
    found = [Block("FrontMatter", range(skipped))] if skipped else []
    # A placeholder such as <name> would open an HTML block, and that would swallow a heading on the next line.
    markdown = _TAG_START.sub(r"\1x", "\n".join(text.split("\n")[skipped:]))
    source, depth, line, offset = markdown.encode(), 0, skipped, 0
    events: Any = pyromark.events_with_range(markdown)
    for event, span in events:
        if isinstance(event, dict) and "Start" in event:
            if not depth:
                line, offset = line + source.count(b"\n", offset, span["start"]), span["start"]
                length = source[offset : span["end"]].rstrip(b"\n").count(b"\n") + 1
                found.append(Block(_kind(event["Start"]), range(line, line + length)))
            depth += 1
        elif isinstance(event, dict) and "End" in event:
            depth -= 1
    return found


def _kind(tag: Any) -> str:
    if isinstance(tag, str):
        return tag
    return str(tag["Heading"]["level"] if "Heading" in tag else next(iter(tag)))


def _front_matter_lines(text: str) -> int:
    """Two rules around a reserved section are not front matter, although they look the same."""
    if not (block := _FRONT_MATTER.match(text)):
        return 0
    first = heading_name(block[1].lstrip("\n").partition("\n")[0])
    return (
        0 if first and names.reserved(names.split_override(first)[0]) else block[0].count("\n") + 1
    )
