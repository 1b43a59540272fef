"""Finds copies of withheld values in other text, in time that grows with the text alone."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator

MASK = "(withheld)"

# A shorter value turns up by chance. Masking every "at" would spoil the text and give it away.
_SHORTEST_MASKED = 4


class Withheld:
    """The values that a partial view must not hold."""

    def __init__(self, values: Iterable[str]) -> None:
        as_written = []
        long = []
        short = []
        for value in values:
            plain = _plain(value)
            if not plain or value == MASK:
                continue
            if len(plain) < _SHORTEST_MASKED:
                short.append(plain)
            else:
                long.append(plain)
                as_written.append(_lower(value))
        self._as_written = _Finder(as_written)
        self._long = _Finder(long)
        self._short = _Finder(short)

    def masked(self, text: str) -> str:
        """The text with a mask for each copy of a longer value, in any letter case."""
        pieces = []
        done = 0
        for start, end in self._as_written.spans_in(_lower(text)):
            if start >= done:  # copies that overlap share a mask
                pieces += [text[done:start], MASK]
            done = max(done, end)
        return "".join(pieces) + text[done:]

    def long_copy_in(self, lines: list[str]) -> int | None:
        """The index of the first line on which a copy starts, even one that is wrapped."""
        text, starts = _as_one_text(lines)
        for start, _ in self._long.spans_in(text):
            return bisect_right(starts, start) - 1
        return None

    def short_copy_in(self, lines: list[str]) -> int | None:
        """The same for short values. 471 is a copy in "PIN471", but not in "4712"."""
        text, starts = _as_one_text(lines)
        for start, end in self._short.spans_in(text):
            if not _splits_a_word(text, start) and not _splits_a_word(text, end):
                return bisect_right(starts, start) - 1
        return None


class _Finder:
    """Looks for many values at once. A pattern of alternatives would try each at every place."""

    def __init__(self, values: list[str]) -> None:
        self._values = set(values)
        self._shortest = min((len(value) for value in values), default=0)
        self._lengths_by_start: dict[str, set[int]] = {}
        for value in self._values:
            self._lengths_by_start.setdefault(value[: self._shortest], set()).add(len(value))

    def spans_in(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each value stands, from left to right."""
        if not self._values:
            return
        for start in range(len(text) - self._shortest + 1):
            for length in self._lengths_by_start.get(text[start : start + self._shortest], ()):
                end = start + length
                if end <= len(text) and text[start:end] in self._values:
                    yield start, end


def _lower(text: str) -> str:
    """Lower case, with each character in its place. Only İ would become two."""
    return text.replace("İ", "i").lower()


def _plain(text: str) -> str:
    """One spelling for any letter case, any form of Unicode and any run of white space."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _as_one_text(lines: list[str]) -> tuple[str, list[int]]:
    """The lines in their plain spelling, and the place at which each starts."""
    pieces = []
    starts = []
    length = 0
    for line in lines:
        starts.append(length)
        plain = _plain(line.replace(MASK, "\0"))  # the mask is no copy of "held"
        if plain:
            pieces.append(plain + " ")
            length += len(plain) + 1
    return "".join(pieces), starts


def _splits_a_word(text: str, place: int) -> bool:
    """Whether the place is between two digits or two letters.

    Scripts without letter case, such as Hangul, run words together, so any place may end one.
    """
    if not 0 < place < len(text):
        return False
    before = text[place - 1]
    after = text[place]
    return (before.isdigit() and after.isdigit()) or (before.islower() and after.islower())
