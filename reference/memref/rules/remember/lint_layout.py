"""Lint for Markdown that a CommonMark parser and a line scanner split differently."""

import re

from memref.formats.remember import names, parser
from memref.formats.remember.parser import Block
from memref.io.files import BOM
from memref.rules.findings import Report

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")

# The kinds of block that hide a heading, each with its name in a message and the way out.
_HIDING_BLOCKS = {
    "CodeBlock": ("fenced code", "indent it four spaces"),
    "HtmlBlock": ("a comment", "indent it or remove it"),
    "FrontMatter": ("front matter", "use a single #"),
}


def check(text: str, report: Report) -> None:
    if text.startswith(BOM + "##"):
        message = "a byte order mark hides this heading from some parsers"
        report.warn("lint/no-bom-before-a-heading", message, line=1)
    text = text.removeprefix(BOM)
    lint = _Lint(text, report)
    for block in parser.blocks(text):
        lint.hidden_headings(block)
        lint.unclosed_fence(block)
        lint.unusual_heading(block)
        lint.title_inside_a_section(block)
        lint.reserved_name_that_is_no_heading(block)


class _Lint:
    """The rules on one block of a file."""

    def __init__(self, text: str, report: Report) -> None:
        self._lines = text.split("\n")
        self._first_heading = min(parser.heading_lines(text), default=len(self._lines))
        self._report = report

    def hidden_headings(self, block: Block) -> None:
        if block.kind not in _HIDING_BLOCKS:
            return
        place, fix = _HIDING_BLOCKS[block.kind]
        message = f"this `## ` line is in {place}, but a line scanner starts a section here; {fix}"
        for index in block.lines:
            if self._lines[index].startswith("## "):
                self._warn("lint/no-hidden-heading", message, index)

    def unclosed_fence(self, block: Block) -> None:
        opening = _FENCE.match(self._lines[block.lines[0]])
        if block.kind != "CodeBlock" or opening is None:
            return
        fence = opening[1]
        last_line = self._lines[block.lines[-1]].strip()
        closes = last_line.startswith(fence) and set(last_line) == {fence[0]}
        if len(block.lines) == 1 or not closes:
            message = "this fence never closes, so it hides the rest of the file"
            self._warn("lint/fences-are-closed", message, block.lines[0])

    def unusual_heading(self, block: Block) -> None:
        """One that is indented, spaced with a tab, closed with hashes, or bare."""
        if block.kind != "H2" or len(block.lines) > 1:
            return
        line = self._lines[block.lines[0]]
        name = parser.heading_name(line)
        if not name or not line.startswith("## ") or line.removeprefix("## ").strip() != name:
            message = "not every parser takes this heading alike; write `## Name`"
            self._warn("lint/headings-are-plain", message, block.lines[0])

    def title_inside_a_section(self, block: Block) -> None:
        if block.kind != "H1" or not self._is_in_a_section(block):
            return
        line = self._lines[block.lines[0]]
        if line.lstrip().startswith("#") and not _spells_reserved(line):
            message = "some parsers end the section at this title; use `###`"
            self._warn("lint/no-title-inside-a-section", message, block.lines[0])

    def reserved_name_that_is_no_heading(self, block: Block) -> None:
        for index in self._lines_like_a_heading(block):
            if _spells_reserved(self._lines[index]):
                message = "this starts no section; write it as `## Name`"
                self._warn("lint/reserved-names-are-headings", message, index)

    def _lines_like_a_heading(self, block: Block) -> list[int]:
        """The lines that look as if they start a section, but do not."""
        if block.kind == "Paragraph":  # such as `##Routing`
            return [index for index in block.lines if self._lines[index].startswith("##")]
        if block.kind == "H2" and len(block.lines) > 1:  # an underlined heading
            return [block.lines[-2]]
        if block.kind == "H1":
            return [block.lines[0]]
        if block.kind == "H3" and not self._is_in_a_section(block):  # or else it is a subheading
            return [block.lines[0]]
        return []

    def _is_in_a_section(self, block: Block) -> bool:
        return block.lines[0] > self._first_heading

    def _warn(self, rule: str, message: str, index: int) -> None:
        self._report.warn(rule, message, found=self._lines[index], line=index + 1)


def _spells_reserved(line: str) -> bool:
    return names.speaks_of_reserved(line.lstrip(" #").strip())
