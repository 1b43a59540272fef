"""Compares data by value: 1 equals 1.0 but not true, and an object may hold more than was asked for."""

import math
from collections.abc import Iterator
from typing import Any

from memconform.api.judge import Mismatch
from memref.io.pointer import MISSING, Place, dig, spell, split


def differences(expected: Any, actual: Any, place: Place = ()) -> Iterator[Mismatch]:
    """`{$near: X}` in the expected data takes any number within a part in a million of X."""
    where = spell(place) or "the result"
    if actual is MISSING:
        yield Mismatch(f"{where} is missing", expected)
    elif isinstance(expected, dict) and list(expected) == ["$near"]:
        if not _is_near(actual, expected["$near"]):
            yield Mismatch(f"{where} differs", expected["$near"], actual)
    elif isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from differences(value, actual.get(key, MISSING), (*place, key))
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from differences(*pair, (*place, index))
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield Mismatch(f"{where} differs", expected, actual)


def intruders(absent: list[str], actual: Any) -> Iterator[Mismatch]:
    """Whatever stands at the pointers that should lead nowhere."""
    for pointer in absent:
        if (value := dig(actual, split(pointer))) is not MISSING:
            yield Mismatch(f"{pointer} should not be there", actual=value)


def _is_near(actual: Any, expected: float) -> bool:
    is_number = (
        isinstance(actual, int | float) and not isinstance(actual, bool) and abs(actual) < 1e300
    )
    return is_number and math.isclose(actual, expected, rel_tol=1e-6, abs_tol=1e-9)
