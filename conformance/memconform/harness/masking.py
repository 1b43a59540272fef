"""Keeps secret values out of everything that is shown."""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

MASKED = "***"

_PIECE = 8  # a stretch of a secret this long is hidden wherever it stands
_STUB = 3  # and one this long where a text was cut

T = TypeVar("T")


class Mask:
    """Hides values, whole or in part, as they are or escaped."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        spellings = {spelling for value in values for spelling in _spellings(value) if spelling}
        self._pieces = {
            one[at : at + _PIECE]
            for one in spellings
            for at in range(max(1, len(one) - _PIECE + 1))
        }
        self._heads = {one[:length] for one in spellings for length in range(_STUB, _PIECE)}
        self._tails = {one[-length:] for one in spellings for length in range(_STUB, _PIECE)}

    def __call__(self, data: T) -> T:
        """The data with each of its texts masked. The keys of an object stay."""
        return self._masked(data) if self._pieces else data

    def _masked(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: self._masked(item) for key, item in data.items()}
        if isinstance(data, list):
            return [self._masked(item) for item in data]
        return self._in_text(data) if isinstance(data, str) else data

    def _in_text(self, text: str) -> str:
        spans = [span for piece in self._pieces for span in _spans(piece, text)]
        spans += [(0, len(tail)) for tail in self._tails if text.startswith(tail)]
        for cut in re.finditer(r"…|\.\.\.|\Z", text):
            spans += [
                (cut.start() - len(head), cut.start())
                for head in self._heads
                if text.endswith(head, 0, cut.start())
            ]
        parts, done = [], -1
        for start, end in sorted(spans):
            if start > done:
                parts += [text[max(done, 0) : start], MASKED]
            done = max(done, end)
        return "".join([*parts, text[max(done, 0) :]])


def _spans(piece: str, text: str) -> Iterable[tuple[int, int]]:
    start = -1
    while (start := text.find(piece, start + 1)) >= 0:
        yield start, start + len(piece)


def _spellings(value: str) -> set[str]:
    raw = value.encode("utf-8", "surrogateescape")
    found = {
        value,
        value.strip(),
        quote(raw),
        quote(raw, safe=""),
        quote_plus(raw),
        repr(raw)[2:-1],
    }
    found.add(json.dumps(value)[1:-1].replace("/", "\\/"))
    for _ in range(2):  # a log line may hold JSON, and then be quoted itself
        found |= {
            quoted[1:-1]
            for one in found
            for quoted in (json.dumps(one), json.dumps(one, ensure_ascii=False), repr(one))
        }
    return found
