"""Where a key or a text stands in JSON or YAML, so that it can be respelled in place."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from memref.io.json_places import LineFinder
from memref.io.yaml_outline import Node, Outline


@dataclass(frozen=True)
class Span:
    """A text that is written just as it reads. Its quotes, if it has any, lie outside."""

    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Member:
    """The spans at one place. There is none for a text with escapes, or for another value."""

    key: Span | None
    value: Span | None


class JsonSpans:
    """The text must be valid JSON."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._finder = LineFinder(text.encode())

    def at(self, place: Sequence[str]) -> Member | None:
        offsets = self._finder.offsets_of(place)
        if offsets is None:
            return None
        start, value_start = offsets
        key = self._span(start) if start < value_start else None
        return Member(key, self._span(value_start))

    def _span(self, quote: int) -> Span | None:
        if self._text[quote] != '"':
            return None
        text, end = json.JSONDecoder().raw_decode(self._text, quote)
        return Span(quote + 1, text) if self._text[quote + 1 : end - 1] == text else None


class YamlSpans:
    """The text has LF line ends, and begins at `offset` of the text that the spans are in."""

    def __init__(self, text: str, offset: int = 0) -> None:
        self._text = text
        self._offset = offset
        self._root = Outline(text, first_line=0).root
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def at(self, place: Sequence[str]) -> Member | None:
        key_node = None
        node = self._root
        for key in place:
            # What has an anchor may stand in other places too, which an edit would also change.
            if node is None or self._text.startswith(("&", "!"), self._start(node)):
                return None
            key_node, node = _child(node, key)
        return Member(self._span(key_node), self._span(node)) if node else None

    def _start(self, node: Node) -> int:
        return self._line_starts[int(node.start_mark.line)] + int(node.start_mark.column)

    def _span(self, node: Node | None) -> Span | None:
        if node is None or node.id != "scalar":
            return None
        quote = node.style or ""
        start = self._start(node)
        if not self._text.startswith(quote + node.value + quote, start):
            return None
        return Span(self._offset + start + len(quote), node.value)


def _child(node: Node, key: str) -> tuple[Node | None, Node | None]:
    """The nodes of a key and of its value. A repeated key has no one value."""
    if node.id == "sequence" and key.isdecimal() and int(key) < len(node.value):
        return None, node.value[int(key)]
    if node.id == "mapping":
        pairs = [pair for pair in node.value if pair[0].value == key]
        if len(pairs) == 1:
            return pairs[0][0], pairs[0][1]
    return None, None
