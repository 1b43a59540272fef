"""Finds the line on which a place stands in a JSON text. Only a finding needs that."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from memref.io.pointer import Place

_BLOCK = 1024  # characters
_SEPARATORS = re.compile(r"[\s,:]*")


@dataclass(frozen=True, slots=True)
class _Child:
    """An item of a list or a member of an object, by its offsets in the text."""

    key: str | int
    start: int  # of its key, if it has one
    value_start: int


@dataclass
class _Container:
    """A list or an object that has been read only as far as was needed."""

    unread: Iterator[_Child]
    children: dict[str | int, _Child] = field(default_factory=dict)


class LineFinder:
    """Reads only the containers on the way to a place. The text must be valid JSON."""

    def __init__(self, raw: bytes, *, repeats_keys: bool = False) -> None:
        self._raw = raw
        self._repeats_keys = repeats_keys
        self._containers: dict[int, _Container] = {}  # by offset

    def line_of(self, place: Place) -> int:
        """For a place that does not exist, the line of its nearest ancestor."""
        offset = value_start = self._skip_separators(0)
        for key in place:
            child = self._child(value_start, key)
            if child is None:
                break
            offset = child.start
            value_start = child.value_start
        block = offset // _BLOCK
        return self._lines_before[block] + self._text.count("\n", block * _BLOCK, offset) + 1

    def offsets_of(self, place: Sequence[str]) -> tuple[int, int] | None:
        """Where the key and the value at a place start. An index is given as text."""
        offset = value_start = self._skip_separators(0)
        for key in place:
            is_index = self._text[value_start] == "[" and key.isdecimal()
            child = self._child(value_start, int(key) if is_index else key)
            if child is None:
                return None
            offset = child.start
            value_start = child.value_start
        return offset, value_start

    @cached_property
    def _text(self) -> str:
        return self._raw.decode("utf-8-sig")

    @cached_property
    def _lines_before(self) -> list[int]:
        """For each block, the line ends before it. Counting from the top each time is quadratic."""
        counts = [0]
        for start in range(0, len(self._text), _BLOCK):
            counts.append(counts[-1] + self._text.count("\n", start, start + _BLOCK))
        return counts

    def _child(self, start: int, key: str | int) -> _Child | None:
        if start not in self._containers:
            self._containers[start] = _Container(self._children(start))
        container = self._containers[start]
        if key not in container.children:
            for child in container.unread:
                container.children[child.key] = child
                # Of a repeated key the last counts, so then the whole object has to be read.
                if child.key == key and not self._repeats_keys:
                    break
        return container.children.get(key)

    def _children(self, start: int) -> Iterator[_Child]:
        bracket = self._text[start]
        if bracket not in "[{":
            return
        read_value = json.JSONDecoder().raw_decode
        offset = self._skip_separators(start + 1)
        index = 0
        while self._text[offset] not in "]}":
            if bracket == "[":
                child = _Child(index, offset, offset)
            else:
                key, end_of_key = read_value(self._text, offset)
                child = _Child(key, offset, self._skip_separators(end_of_key))
            yield child
            _, end_of_value = read_value(self._text, child.value_start)
            offset = self._skip_separators(end_of_value)
            index += 1

    def _skip_separators(self, offset: int) -> int:
        separators = _SEPARATORS.match(self._text, offset)
        return separators.end() if separators else offset
