"""Marks where an actual value differs from the expected one."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher

# A word or a number, an escape of JSON, or any other single character.
_TOKEN = re.compile(r"\w+|\\.|.", re.DOTALL)
# Marks that join the letter before them, characters of no width, and spaces.
_HARD_TO_SEE = ("Mn", "Cf", "Zs")


@dataclass(frozen=True)
class Piece:
    """A stretch of one side."""

    text: str
    differs: bool


@dataclass(frozen=True)
class Diff:
    """Both sides in pieces. A side that is absent has none."""

    expected: list[Piece]
    actual: list[Piece]


def between(expected: str | None, actual: str | None) -> Diff:
    if expected is None or actual is None:
        return Diff(_unmarked(expected), _unmarked(actual))
    wanted = _TOKEN.findall(expected)
    got = _TOKEN.findall(actual)
    diff = Diff([], [])
    for change, start, end, got_start, got_end in SequenceMatcher(None, wanted, got).get_opcodes():
        differs = change != "equal"
        _add(diff.expected, "".join(wanted[start:end]), differs=differs)
        _add(diff.actual, "".join(got[got_start:got_end]), differs=differs)
    return diff


def _unmarked(text: str | None) -> list[Piece]:
    return [] if text is None else [Piece(text, differs=False)]


def _add(pieces: list[Piece], text: str, *, differs: bool) -> None:
    if text:
        pieces.append(Piece(_spelled_out(text) if differs else text, differs))


def _spelled_out(text: str) -> str:
    """Two texts that differ only in a character of no width would otherwise look the same."""
    characters = []
    for character in text:
        is_hard_to_see = character != " " and unicodedata.category(character) in _HARD_TO_SEE
        characters.append(f"\\u{ord(character):04x}" if is_hard_to_see else character)
    return "".join(characters)
