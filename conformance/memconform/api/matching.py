"""Compares data by value: 1 equals 1.0 but not true, and an object may hold more than expected."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from memconform.api.judge import Mismatch
from memref.io.pointer import MISSING, Place, dig, spell, split


def differences(expected: Any, actual: Any, place: Place = ()) -> Iterator[Mismatch]:
    """`{$near: X}` in the expected data takes any number within a part in a million of X."""
    if actual is MISSING:
        yield Mismatch(f"{_name(place)} is missing", expected)
    elif isinstance(expected, dict) and list(expected) == ["$near"]:
        if not _is_near(actual, expected["$near"]):
            yield Mismatch(f"{_name(place)} differs", expected["$near"], actual)
    elif isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from differences(value, actual.get(key, MISSING), (*place, key))
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, item in enumerate(expected):
            yield from differences(item, actual[index], (*place, index))
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield Mismatch(f"{_name(place)} differs", expected, actual)


def intruders(absent: list[str], actual: Any) -> Iterator[Mismatch]:
    """Whatever stands at the pointers that should lead nowhere."""
    for pointer in absent:
        value = dig(actual, split(pointer))
        if value is not MISSING:
            yield Mismatch(f"{pointer} should not be there", actual=value)


def texts_in(data: Any) -> Iterator[str]:
    """Every key and every value in the data, at any depth, as text."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield str(key)
            yield from texts_in(value)
    elif isinstance(data, list):
        for item in data:
            yield from texts_in(item)
    elif data is not None:
        yield str(data)


def same_start(one: Sequence[Any], other: Sequence[Any]) -> int:
    """How many characters or items the two have in common before their first difference."""
    for index, (first, second) in enumerate(zip(one, other, strict=False)):
        if first != second:
            return index
    return min(len(one), len(other))


def _name(place: Place) -> str:
    return spell(place) or "the result"


def _is_near(actual: Any, expected: float) -> bool:
    if isinstance(actual, bool) or not isinstance(actual, int | float):
        return False
    if abs(actual) > 1e300:  # such an integer cannot be made a float
        return False
    return math.isclose(actual, expected, rel_tol=1e-6, abs_tol=1e-9)
