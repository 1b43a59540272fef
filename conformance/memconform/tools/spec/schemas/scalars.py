"""Numbers and texts worth trying: those on and beside every boundary that some nodes draw."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import Any

from memconform.tools.spec.schemas.patterns import ALPHABET, samples
from memref.io.pointer import Json

_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_LONGEST = 2**21
_SEEDS = 12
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
    single = [node[key] for node in nodes for key in ("const", "default") if key in node]
    return [
        *(value for node in nodes for key in ("enum", "examples") for value in node.get(key, ())),
        *single,
    ]


def numbers(nodes: list[Json]) -> Iterator[int | float]:
    marks = [node[key] for node in nodes for key in _BOUNDS if key in node]
    marks = sorted({0, *marks, *(value for value in listed(nodes) if type(value) in (int, float))})
    steps = [node["multipleOf"] for node in nodes if "multipleOf" in node]
    yield from (0, 1)
    for step in (1, *steps, math.prod(steps), 0.5):
        for mark in (mark for mark in marks if abs(mark) < 1e300):
            yield from (round((int(mark // step) + n) * step, 12) for n in (0, 1, -1, 2, -2, 3))
    yield from marks
    yield from (low / 2 + high / 2 for low, high in pairwise(marks))
    yield from (mark * 2 for mark in marks if 2**52 < abs(mark) < 1e300)


def texts(nodes: list[Json]) -> Iterator[str]:
    patterns = list(dict.fromkeys(node["pattern"] for node in nodes if "pattern" in node))
    limits = {int(node[key]) for node in nodes for key in ("minLength", "maxLength") if key in node}
    limits |= {int(n) for pattern in patterns for n in re.findall(r"(?<=[{,])\d+(?=[,}])", pattern)}
    lengths = tuple(
        sorted({n + more for n in limits for more in (0, 1, -1) if 0 <= n + more <= _LONGEST})
    )
    spelled = [value for value in listed(nodes) if isinstance(value, str)]
    formatted = [value for node in nodes for value in _FORMATS.get(node.get("format", ""), ())]
    seeds = list(
        dict.fromkeys(
            ["a", *formatted, *(one for p in patterns for one in samples(p)[:2]), *spelled]
        )
    )
    yield from (*seeds, "", f"a{len(spelled)}", *("a" * length for length in lengths))
    yield from (one for pattern in patterns for one in samples(pattern, lengths))
    seeds = seeds[:_SEEDS]
    for seed in filter(None, seeds):
        for gap in (length - len(seed) for length in lengths):
            yield seed + "a" * gap if gap > 0 else seed[:gap]
            yield from (
                seed[:n] + seed[n] * gap + seed[n:] for n in range(min(len(seed), 64) * (gap > 0))
            )
    yield from (first + second for first, second in permutations(seeds, 2))
    for seed in seeds:
        yield from (changed for letter in ALPHABET for changed in (seed + letter, letter + seed))
        for n in range(min(len(seed), 64) if patterns else 0):
            yield from (seed[:n] + letter + seed[n + 1 :] for letter in ALPHABET)
    # Look-aheads often ask for several kinds of character at once.
    yield from (
        f"aA0{mark}".ljust(length, "a") for mark in ("", "-", "!", "@") for length in lengths
    )
