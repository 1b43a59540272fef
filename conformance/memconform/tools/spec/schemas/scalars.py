"""Numbers and texts worth trying: those on and beside every boundary that some nodes draw."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import Any

from memconform.tools.spec.schemas.nodes import values_of
from memconform.tools.spec.schemas.patterns import ALPHABET, LONGEST_TEXT, samples
from memref.io.pointer import Json

_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_LARGEST_EXACT = 2**52  # beyond this, adding 1 to a float may change nothing
_NEAR_OVERFLOW = 1e300
_MOST_VARIED_TEXTS = 12
_MOST_VARIED_POSITIONS = 64
_REPEAT_COUNT = re.compile(r"(?<=[{,])\d+(?=[,}])")
_FORMATS = {
    "date-time": ["2026-01-15T10:30:00Z", "2026-01-15T10:30:00.5+01:00"],
    "date": ["2026-01-15"],
    "time": ["10:30:00Z", "10:30:00.5+01:00"],
    "duration": ["P1D", "PT1H", "P1W", "P1Y2M"],
    "email": ["a@example.com"],
    "idn-email": ["é@example.com"],
    "hostname": ["example.com"],
    "idn-hostname": ["é.example"],
    "ipv4": ["192.0.2.1"],
    "ipv6": ["2001:db8::1"],
    "uri": ["https://example.com/a", "http://example.com", "urn:a:b"],
    "iri": ["https://example.com/é"],
    "uuid": ["550e8400-e29b-41d4-a716-446655440000", "550E8400-E29B-11D4-0716-446655440000"],
    "json-pointer": ["/a"],
    "relative-json-pointer": ["0/a"],
}


def listed(nodes: list[Json]) -> list[Any]:
    """The values that the nodes spell out."""
    values = []
    for node in nodes:
        values += node.get("enum", ())
        values += node.get("examples", ())
    for node in nodes:
        values += [node[keyword] for keyword in ("const", "default") if keyword in node]
    return values


def numbers(nodes: list[Json]) -> Iterator[int | float]:
    """Numbers to try, the plainest first."""
    boundaries = _boundaries(nodes)
    divisors = values_of(nodes, "multipleOf")
    yield from (0, 1)

    # The multiples of each step that lie around each boundary.
    for step in (1, *divisors, math.prod(divisors), 0.5):
        for boundary in boundaries:
            if abs(boundary) < _NEAR_OVERFLOW:
                nearest = int(boundary // step)
                for offset in (0, 1, -1, 2, -2, 3):
                    yield round((nearest + offset) * step, 12)

    yield from boundaries
    for low, high in pairwise(boundaries):
        yield low / 2 + high / 2
    for boundary in boundaries:
        if _LARGEST_EXACT < abs(boundary) < _NEAR_OVERFLOW:
            yield boundary * 2


def _boundaries(nodes: list[Json]) -> list[int | float]:
    found: set[int | float] = {0}
    for node in nodes:
        found.update(node[keyword] for keyword in _BOUNDS if keyword in node)
    found.update(value for value in listed(nodes) if type(value) in (int, float))
    return sorted(found)


def texts(nodes: list[Json]) -> Iterator[str]:
    """Texts to try, the plainest first."""
    patterns = list(dict.fromkeys(values_of(nodes, "pattern")))
    lengths = _lengths(nodes, patterns)
    spelled_out = [value for value in listed(nodes) if isinstance(value, str)]

    # 1. One or two texts for each format, pattern and listed value.
    basic = ["a"]
    for name in values_of(nodes, "format"):
        basic += _FORMATS.get(name, ())
    for pattern in patterns:
        basic += samples(pattern)[:2]
    basic = list(dict.fromkeys(basic + spelled_out))
    yield from basic

    # 2. The empty text, one that no list is likely to hold, and one of each length.
    yield ""
    yield f"a{len(spelled_out)}"
    for length in lengths:
        yield "a" * length

    # 3. Every part of every pattern.
    for pattern in patterns:
        yield from samples(pattern, lengths)

    # 4. The basic texts at other lengths, joined in pairs, and with one character changed.
    basic = basic[:_MOST_VARIED_TEXTS]
    for text in basic:
        for length in lengths:
            yield from _resized(text, length)
    for first, second in permutations(basic, 2):
        yield first + second
    for text in basic:
        yield from _with_a_character_added(text)
        if patterns:
            yield from _with_a_character_replaced(text)

    # 5. Look-aheads often ask for several kinds of character at once.
    for mark in ("", "-", "!", "@"):
        for length in lengths:
            yield f"aA0{mark}".ljust(length, "a")


def _lengths(nodes: list[Json], patterns: list[str]) -> tuple[int, ...]:
    """The lengths on and beside each limit, and each count of a repeat such as `{2,8}`."""
    limits = values_of(nodes, "minLength") + values_of(nodes, "maxLength")
    for pattern in patterns:
        limits += _REPEAT_COUNT.findall(pattern)
    lengths: set[int] = set()
    for limit in map(int, limits):
        lengths.update((limit - 1, limit, limit + 1))
    return tuple(length for length in sorted(lengths) if 0 <= length <= LONGEST_TEXT)


def _resized(text: str, length: int) -> Iterator[str]:
    """A text cut to a length, or padded to it at its end and at each position."""
    if not text:
        return
    missing = length - len(text)
    if missing <= 0:
        yield text[:length]
        return
    yield text + "a" * missing
    for index, character in enumerate(text[:_MOST_VARIED_POSITIONS]):
        yield text[:index] + character * missing + text[index:]


def _with_a_character_added(text: str) -> Iterator[str]:
    for character in ALPHABET:
        yield text + character
        yield character + text


def _with_a_character_replaced(text: str) -> Iterator[str]:
    for index in range(min(len(text), _MOST_VARIED_POSITIONS)):
        for character in ALPHABET:
            yield text[:index] + character + text[index + 1 :]
