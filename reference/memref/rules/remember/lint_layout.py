"""Lint for Markdown that a CommonMark parser and a line scanner split differently."""

import re
from collections.abc import Iterator

from memref.formats.remember import names, parser
from memref.formats.remember.parser import Block
from memref.io.files import BOM
from memref.rules.findings import Report

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_HIDING_PLACES = {
    "CodeBlock": "this `## ` line is in fenced code, but a line scanner starts a section here; indent it four spaces",
    "HtmlBlock": "this `## ` line is in a comment, but a line scanner starts a section here; indent it or remove it",
    "FrontMatter": "this `## ` line is in front matter, but a line scanner starts a section here; use a single #",
}

Remark = tuple[str, str, int]  # a rule, a message and a line's index


def check(text: str, report: Report) -> None:
    if text.startswith(BOM + "##"):
        report.warn(
            "lint/no-bom-before-a-heading",
            "a byte order mark hides this heading from some parsers",
            line=1,
        )
    text = text.removeprefix(BOM)
    lines, first_section = text.split("\n"), min(parser.heading_lines(text), default=None)
    for block in parser.blocks(text):
        in_section = first_section is not None and block.lines[0] > first_section
        for rule, message, index in _remarks(block, lines, in_section):
            report.warn(rule, message, found=lines[index], line=index + 1)


def _remarks(block: Block, lines: list[str], in_section: bool) -> Iterator[Remark]:
    start = block.lines[0]
    line = lines[start]
    if block.kind in _HIDING_PLACES:
        hidden = (index for index in block.lines if lines[index].startswith("## "))
        yield from (
            ("lint/no-hidden-heading", _HIDING_PLACES[block.kind], index) for index in hidden
        )
    if block.kind == "CodeBlock" and _is_unclosed([lines[index] for index in block.lines]):
        yield (
            "lint/fences-are-closed",
            "this fence never closes, so it hides the rest of the file",
            start,
        )
    elif block.kind == "H2" and len(block.lines) == 1 and _is_odd(line):
        yield (
            "lint/headings-are-plain",
            "not every parser takes this heading alike; write `## Name`",
            start,
        )
    elif (
        block.kind == "H1"
        and in_section
        and line.lstrip().startswith("#")
        and not _spells_reserved(line)
    ):
        yield (
            "lint/no-title-inside-a-section",
            "some parsers end the section at this title; use `###`",
            start,
        )
    if block.kind in ("H1", "H2", "H3", "Paragraph"):
        yield from _near_misses(block, lines, in_section)


def _is_odd(line: str) -> bool:
    """Indented, spaced with a tab, closed with hashes, or bare."""
    name = parser.heading_name(line)
    return not name or not line.startswith("## ") or line[3:].strip() != name


def _near_misses(block: Block, lines: list[str], in_section: bool) -> Iterator[Remark]:
    """A reserved name that looks like a section's heading, but is none. Inside a section, `###` is a subheading."""
    if block.kind == "Paragraph":
        suspects = [index for index in block.lines if lines[index].startswith("##")]
    elif block.kind == "H2":
        suspects = list(block.lines[-2:-1])
    else:
        suspects = [] if block.kind == "H3" and in_section else [block.lines[0]]
    for index in suspects:
        if _spells_reserved(lines[index]):
            yield (
                "lint/reserved-names-are-headings",
                "this starts no section; write it as `## Name`",
                index,
            )


def _spells_reserved(line: str) -> bool:
    return names.reserved(names.split_override(line.lstrip(" #").strip())[0]) is not None


def _is_unclosed(lines: list[str]) -> bool:
    if not (opening := _FENCE.match(lines[0])):
        return False
    last = lines[-1].strip()
    return len(lines) == 1 or not (last.startswith(opening[1]) and set(last) == {opening[1][0]})
