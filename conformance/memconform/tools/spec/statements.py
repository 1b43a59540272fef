"""The statements in a spec's Markdown, and their fingerprints. The catalogue keeps a fingerprint, never the words."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_HEADING = re.compile(r"#{1,6}\s+(.*)")
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(.*)")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+(?=[A-Z`*\"(\[])")


@dataclass(frozen=True)
class Statement:
    """A sentence, a list item, a table row or a heading."""

    kind: str
    text: str
    line: int
    section: str

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.text)


def fingerprint(text: str) -> str:
    """Twelve hex digits that ignore wrapping, emphasis, punctuation and letter case."""
    return hashlib.sha256(" ".join(re.findall(r"[^\W_]+", text.lower())).encode()).hexdigest()[:12]


def statements(markdown: str) -> Iterator[Statement]:
    section = ""
    for kind, text, line in _blocks(markdown):
        if kind == "heading":
            section = text
        for part in _SENTENCE_END.split(text) if kind == "sentence" else [text]:
            yield Statement(kind, part, line, section)


def _blocks(markdown: str) -> Iterator[tuple[str, str, int]]:
    """Each block outside fenced code, with its wrapped lines joined."""
    fence = ""
    block: tuple[str, str, int] | None = None
    for number, line in enumerate([*markdown.split("\n"), ""], 1):
        line = re.sub(r"^\s*(> ?)+", "", line).rstrip()
        marker, heading, item = _FENCE.match(line), _HEADING.match(line), _ITEM.match(line)
        is_row = line.lstrip().startswith("|")
        if block and (marker or heading or item or is_row or not line):
            yield block
            block = None
        if marker and (not fence or (marker[1].startswith(fence) and line.strip() == marker[1])):
            fence = "" if fence else marker[1]
        elif fence or not re.search(r"\w", line):
            continue
        elif heading or is_row:
            yield ("heading", heading[1], number) if heading else ("row", line.strip(), number)
        elif block:
            block = block[0], f"{block[1]} {line.strip()}", block[2]
        else:
            block = ("item", item[1], number) if item else ("sentence", line.strip(), number)
