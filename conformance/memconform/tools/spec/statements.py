"""The statements in a spec's Markdown, and their fingerprints.

The catalogue keeps a statement's fingerprint, never its words.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

_QUOTE_MARKS = re.compile(r"^\s*(> ?)+")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_HEADING = re.compile(r"#{1,6}\s+(.*)")
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(.*)")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+(?=[A-Z`*\"(\[])")
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Statement:
    """A sentence, a list item, a table row or a heading."""

    kind: Literal["sentence", "item", "row", "heading"]
    text: str
    line: int  # on which its paragraph starts
    section: str  # the text of the heading above it

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.text)


def fingerprint(text: str) -> str:
    """Twelve hex digits that ignore wrapping, emphasis, punctuation and letter case."""
    words = _WORD.findall(text.lower())
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


def statements(markdown: str) -> Iterator[Statement]:
    for block in _blocks(markdown):
        if block.kind == "sentence":
            for sentence in _SENTENCE_END.split(block.text):
                yield replace(block, text=sentence)
        else:
            yield block


def _blocks(markdown: str) -> list[Statement]:
    """Each heading, row, item and whole paragraph, with its wrapped lines joined.

    This goes by lines and not by CommonMark, since a spec may be a page that was saved as text.
    """
    blocks: list[Statement] = []
    section = ""
    may_continue = False  # whether the last block takes in a plain line
    for number, line in _lines_outside_code(markdown):
        heading = _HEADING.match(line)
        item = _ITEM.match(line)
        is_row = line.lstrip().startswith("|")
        if heading or item or is_row or not line:
            may_continue = False
        if not re.search(r"\w", line):
            continue

        if heading:
            section = heading[1]
            blocks.append(Statement("heading", section, number, section))
        elif is_row:
            blocks.append(Statement("row", line.strip(), number, section))
        elif item:
            blocks.append(Statement("item", item[1], number, section))
            may_continue = True
        elif may_continue:
            blocks[-1] = replace(blocks[-1], text=f"{blocks[-1].text} {line.strip()}")
        else:
            blocks.append(Statement("sentence", line.strip(), number, section))
            may_continue = True
    return blocks


def _lines_outside_code(markdown: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, without the marks of block quotes. Fenced code counts as one blank line."""
    open_fence = ""
    for number, raw_line in enumerate(markdown.split("\n"), 1):
        line = _QUOTE_MARKS.sub("", raw_line).rstrip()
        fence = _FENCE.match(line)
        if open_fence:
            if fence and fence[1].startswith(open_fence) and line.strip() == fence[1]:
                open_fence = ""
        elif fence:
            open_fence = fence[1]
            yield number, ""
        else:
            yield number, line
