"""Texts that between them use every part of a regular expression: each branch, each character, each end of a range."""

import re
import string
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

ALPHABET = (
    string.ascii_lowercase
    + string.digits
    + string.ascii_uppercase
    + string.punctuation
    + " \t\né中😀"
)

_PARSER = import_module("re._parser")  # the standard library has no public way to a pattern's parts
_CATEGORIES = {
    "DIGIT": r"\d",
    "WORD": r"\w",
    "SPACE": r"\s",
    "NOT_DIGIT": r"\D",
    "NOT_WORD": r"\W",
    "NOT_SPACE": r"\S",
}
_ECMASCRIPT = {
    r"\(\?<(?![=!])\w+>": "(",
    r"\\p\{\w+(=\w+)?\}": r"\\w",
    r"\\P\{\w+(=\w+)?\}": r"\\W",
    r"\[\^\]": ".",
}
_LONGEST = 2**21


@cache
def samples(pattern: str, lengths: tuple[int, ...] = ()) -> list[str]:
    """The plainest comes first. Not all of them match, since look-arounds are only tried with and without."""
    for foreign, own in _ECMASCRIPT.items():
        pattern = re.sub(foreign, own, pattern)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sequence(_PARSER.parse(pattern), lengths)
    except (re.error, OverflowError):
        return []


def _sequence(parts: Iterable[tuple[Any, Any]], lengths: tuple[int, ...]) -> list[str]:
    """Varies one part at a time."""
    choices = [
        list(dict.fromkeys(_part(str(kind), value, lengths))) or [""] for kind, value in parts
    ]
    plain = [one[0] for one in choices]
    varied = (
        "".join([*plain[:n], other, *plain[n + 1 :]])
        for n, one in enumerate(choices)
        for other in one[1:]
    )
    return ["".join(plain), *varied]


def _part(kind: str, value: Any, lengths: tuple[int, ...]) -> Iterator[str]:
    if kind == "LITERAL":
        yield chr(value)
    elif kind in ("ANY", "NOT_LITERAL"):
        yield from (one for one in ALPHABET if ord(one) != value)
    elif kind == "IN":
        ends = [code for name, member in value if str(name) == "RANGE" for code in member]
        ends += [member for name, member in value if str(name) == "LITERAL"]
        letters = (one for one in (*ALPHABET, *map(chr, ends)) if not "\ud800" <= one <= "\udfff")
        is_negated = str(value[0][0]) == "NEGATE"
        yield from (
            one
            for one in letters
            if any(_is_member(one, *member) for member in value) != is_negated
        )
    elif kind == "BRANCH":
        branches = [_sequence(branch, lengths) for branch in value[1]]
        yield from (branch[0] for branch in branches)
        yield from (other for branch in branches for other in branch[1:])
    elif kind in ("SUBPATTERN", "ASSERT", "ASSERT_NOT"):
        yield from [""] * (kind != "SUBPATTERN") + _sequence(value[-1], lengths)
    elif kind.endswith("REPEAT"):
        least, most, inner = value[0], value[1], _sequence(value[2], ())
        counts = (least, least + 1, least + 2, most, *lengths)
        yield from (
            inner[0] * n for n in counts if least <= n <= most and n * len(inner[0]) <= _LONGEST
        )
        for other in _sequence(value[2], lengths)[1:] if most else ():
            yield other * max(least, 1)
            yield from [inner[0] * max(least, 1) + other] * (most > max(least, 1))


def _is_member(letter: str, kind: Any, value: Any) -> bool:
    if str(kind) == "RANGE":
        return bool(value[0] <= ord(letter) <= value[1])
    if str(kind) == "CATEGORY":
        return bool(re.match(_CATEGORIES[str(value).removeprefix("CATEGORY_")], letter, re.ASCII))
    return bool(ord(letter) == value)
