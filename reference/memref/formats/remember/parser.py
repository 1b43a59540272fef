"""Splits a REMEMBER.md into its sections. Each `## Name` heading starts one (C3)."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from memref.formats.remember import names
from memref.io import markdown
from memref.io.errors import InputError
from memref.io.files import BOM, read_bytes, unix_lines, wide_encoding
from memref.io.front_matter import trim_blank_lines

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(
    r"""[ ]{0,3}\#\#
    (?:[ \t]+(.*?))??   # the name
    (?:[ \t]+\#+)?      # closing hashes, which are no part of it (R10)
    [ \t]*""",
    re.VERBOSE,
)
_TAG_START = re.compile(r"^( {0,3})<(?!!--)", re.MULTILINE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


@dataclass(frozen=True)
class Section:
    name: str
    body: str
    line: int  # of its heading, counted from 1


@dataclass(frozen=True)
class Block:
    """A block at the top level of the file, as CommonMark sees it."""

    kind: str  # H1 to H6, CodeBlock, HtmlBlock, List, FrontMatter and so on
    lines: range  # counted from 0


def read(path: Path) -> tuple[str, str]:
    """A file's text with LF line ends, and the encoding that it was read in."""
    text, encoding = _decode(read_bytes(path))
    if "\0" in text or (encoding != "utf-8" and _CONTROLS.search(text)):
        raise InputError("holds binary data, not Markdown", path, 1)
    return unix_lines(text), encoding


def sections_in(path: Path) -> list[Section]:
    text, _ = read(path)
    return parse(text)


def parse(text: str) -> list[Section]:
    """The sections in order, empty and repeated ones too. Text before the first belongs to none."""
    text = without_bom(text)
    lines = text.split("\n")

    # 1. Find the headings.
    name_at = {}
    for index in heading_lines(text):
        name = heading_name(lines[index])
        if name is not None:
            name_at[index] = name

    # 2. Give each the lines up to the next. A bare `##` only ends the section before it (R16).
    sections = []
    for start, end in pairwise([*name_at, len(lines)]):
        if name_at[start]:
            body = trim_blank_lines("\n".join(lines[start + 1 : end]))
            sections.append(Section(name_at[start], body, start + 1))
    return sections


def without_bom(text: str) -> str:
    """A byte order mark must not hide a heading on the first line (R6)."""
    return text.removeprefix(BOM)


def heading_lines(text: str) -> list[int]:
    """Where the `##` headings are. An underlined one takes two lines, and starts nothing (R13)."""
    starts = []
    for block in blocks(text):
        if block.kind == "H2" and len(block.lines) == 1:
            starts.append(block.lines.start)
    return starts


def heading_name(line: str) -> str | None:
    """The name in a `##` line, which may be empty. None for any other line."""
    heading = _HEADING.fullmatch(line)
    if heading is None:
        return None
    return (heading[1] or "").strip()


def blocks(text: str) -> list[Block]:
    """The file's blocks. A `##` line in a fence or a comment is no heading (R2, R4)."""
    found = []
    skipped = front_matter_lines(text)
    if skipped:
        found.append(Block("FrontMatter", range(skipped)))

    # A placeholder such as <name> would open an HTML block, which swallows a heading after it.
    rest = "\n".join(text.split("\n")[skipped:])
    rest = _TAG_START.sub(r"\1x", rest)
    source = rest.encode()

    depth = 0
    for event in markdown.events(rest):
        if event.kind == "Start" and depth == 0:
            kind = event.detail["level"] if event.tag == "Heading" else event.tag
            first = skipped + event.line
            length = source[event.start : event.end].rstrip(b"\n").count(b"\n") + 1
            found.append(Block(kind, range(first, first + length)))
        if event.kind == "Start":
            depth += 1
        elif event.kind == "End":
            depth -= 1
    return found


def front_matter_lines(text: str) -> int:
    """How many lines the front matter takes, its `---` lines included (R14)."""
    block = _FRONT_MATTER.match(text)
    if block is None:
        return 0
    # Two rules around a reserved section look like front matter, but are not.
    first_line = block[1].lstrip("\n").partition("\n")[0]
    if names.speaks_of_reserved(heading_name(first_line) or ""):
        return 0
    return block[0].count("\n") + 1


def _decode(raw: bytes) -> tuple[str, str]:
    """The spec names no encoding, so a file that a Windows editor saved is still read (R17)."""
    for encoding in (wide_encoding(raw) or "utf-8", "cp1252"):
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding), encoding
    return raw.decode("latin-1"), "latin-1"
