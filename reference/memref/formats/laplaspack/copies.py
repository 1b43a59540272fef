"""Finds copies of withheld values in other text, in time that grows with the text alone."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

MASK = "(withheld)"

# A shorter value turns up by chance. Masking every "at" would spoil the text and give it away.
_SHORTEST_MASKED = 4
_AROUND_A_VALUE = "\"'`*_. "  # quotes, emphasis and a full stop
_WORD = re.compile(r"[^\W_]+|\0")


class Withheld:
    """The values that a partial view must not hold. A copy is one of three things:

    - a longer value, even inside a word;
    - a short value as a word or a number of its own;
    - whole words that have the letters and digits of a longer value, however they are punctuated.
    """

    def __init__(self, values: Iterable[str]) -> None:
        spellings: set[str] = set()
        for value in values:
            if value != MASK:
                spellings.update((value, value.strip(_AROUND_A_VALUE)))
        as_written = []
        long = []
        short = []
        letters = []
        for value in spellings:
            plain = _plain(value)
            if len(plain) >= _SHORTEST_MASKED:
                long.append(plain)
                as_written.append(_lower(value))
            elif plain:
                short.append(plain)
            joined = "".join(_words(value))
            if len(joined) >= _SHORTEST_MASKED:
                letters.append(joined)
        self._as_written = _Finder(as_written)
        self._long = _Finder(long)
        self._short = _Finder(short)
        self._letters = _Finder(letters)

    def masked(self, text: str) -> str:
        """The text with a mask for each copy of a longer value, in any letter case."""
        pieces = []
        done = 0
        for start, end in self._as_written.spans_in(_lower(text)):
            if start >= done:  # copies that overlap share a mask
                pieces += [text[done:start], MASK]
            done = max(done, end)
        return "".join(pieces) + text[done:]

    def first_copy(self, lines: list[str], words: list[str]) -> int | None:
        """The index of a line on which a copy starts, even one that is wrapped.

        `words` are the same lines without the ids and times, which hold short values by chance.
        """
        index = self.first_long_copy(lines)
        if index is None:
            index = self._first_short_copy(words)
        if index is None:
            index = self._first_respelled_copy(words)
        return index

    def first_long_copy(self, lines: list[str]) -> int | None:
        if not self._long:
            return None
        text, starts = _as_one_text(lines)
        for start, _ in self._long.spans_in(text):
            return bisect_right(starts, start) - 1
        return None

    def _first_short_copy(self, lines: list[str]) -> int | None:
        """471 is a copy in "PIN471", but not in "4712"."""
        if not self._short:
            return None
        text, starts = _as_one_text(lines)
        for start, end in self._short.spans_in(text):
            if not _splits_a_word(text, start) and not _splits_a_word(text, end):
                return bisect_right(starts, start) - 1
        return None

    def _first_respelled_copy(self, lines: list[str]) -> int | None:
        """555-0142 is a copy in "555 0142", and 12 Quay Lane in the slug `12_quay_lane`."""
        words = []
        line_of_word: dict[int, int] = {}  # by the place at which the word starts
        length = 0
        for index, line in enumerate(lines):
            for word in _words(line):
                words.append(word)
                line_of_word[length] = index
                length += len(word)
        for start, end in self._letters.spans_in("".join(words), starts=line_of_word):
            if end in line_of_word or end == length:
                return line_of_word[start]
        return None


class _Finder:
    """Looks for many values at once. A pattern of alternatives would try each at every place."""

    def __init__(self, values: list[str]) -> None:
        self._values = set(values)
        self._shortest = min((len(value) for value in values), default=0)
        self._lengths_by_start: dict[str, set[int]] = {}
        for value in self._values:
            self._lengths_by_start.setdefault(value[: self._shortest], set()).add(len(value))

    def __bool__(self) -> bool:
        return bool(self._values)

    def spans_in(self, text: str, starts: Iterable[int] = ()) -> Iterator[tuple[int, int]]:
        """Where each value stands, from left to right. It may start anywhere, or at `starts`."""
        if not self._values:
            return
        for start in starts or range(len(text)):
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


def _words(text: str) -> list[str]:
    """The runs of letters and digits, also in a URL. A mask is a word that no value has."""
    return _WORD.findall(_plain(unquote(text.replace(MASK, "\0"))))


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
