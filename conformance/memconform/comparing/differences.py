"""What differs between two values.

1 equals 1.0 but not true, and order counts unless a list is `Unordered`.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from memconform.api.records import Link, Unordered
from memref.io.pointer import MISSING, Json, Place
from memref.io.times import Timestamp

Change = Literal["lost", "changed", "added"]

_MOST_TRIALS = 10_000  # of one object in a list against another


@dataclass(frozen=True, slots=True)
class Difference:
    """One value that was lost, changed or added."""

    change: Change
    place: Place
    before: Any = MISSING
    after: Any = MISSING


def spelling(value: Any) -> Hashable:
    """Equal for two values exactly when nothing differs between them."""
    if isinstance(value, Timestamp) and not value.is_exact():
        return "time", str(value), value.precision()
    if isinstance(value, dict):
        return "object", frozenset((key, spelling(item)) for key, item in value.items())
    if isinstance(value, Unordered):
        return "set", frozenset(Counter(map(spelling, value)).items())
    if isinstance(value, list):
        return "list", tuple(map(spelling, value))
    # To Python, True is 1, and NaN is not itself.
    if isinstance(value, bool) or (isinstance(value, float) and math.isnan(value)):
        return "word", str(value)
    plain: Hashable = value
    return plain


def between(before: Any, after: Any, place: Place = ()) -> Iterator[Difference]:
    """Each difference, at the deepest place at which it can be named."""
    if before is MISSING:
        yield Difference("added", place, after=after)
    elif after is MISSING:
        yield Difference("lost", place, before)
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from between(before.get(key, MISSING), after.get(key, MISSING), (*place, key))
    elif spelling(before) == spelling(after):
        return
    elif isinstance(before, str) and isinstance(after, Link) and after.written == before:
        return  # it led nowhere, and its target has been added
    elif isinstance(before, Unordered) and isinstance(after, list):
        yield from _between_sets(_without(before, after), _without(after, before), place)
    elif isinstance(before, list) and isinstance(after, list):
        yield from _between_lists(before, after, place)
    else:
        yield Difference("changed", place, before, after)


def is_within(part: Sequence[Any], whole: Sequence[Any]) -> bool:
    """Whether the items of one list stand in another in the same order, with any between them."""
    rest = map(spelling, whole)  # each search goes on where the last one stopped
    return all(spelling(item) in rest for item in part)


def _between_lists(before: list[Any], after: list[Any], place: Place) -> Iterator[Difference]:
    if is_within(before, after):
        yield Difference("added", place, after=_without(after, before))
    elif is_within(after, before):
        yield Difference("lost", place, _without(before, after))
    elif len(before) == len(after) and all(isinstance(item, dict) for item in before + after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from between(old, new, (*place, index))
    else:
        yield Difference("changed", place, before, after)


def _between_sets(gone: list[Any], new: list[Any], place: Place) -> Iterator[Difference]:
    """An object that went is held against the new one that is most like it."""
    is_affordable = len(gone) * len(new) <= _MOST_TRIALS
    unmatched = []
    for old in gone:
        index = _most_alike(old, new) if is_affordable and isinstance(old, dict) else None
        if index is None:
            unmatched.append(old)
        else:
            yield from between(old, new.pop(index), place)

    if unmatched and new:
        yield Difference("changed", place, unmatched, new)
    elif unmatched:
        yield Difference("lost", place, unmatched)
    elif new:
        yield Difference("added", place, after=new)


def _most_alike(old: Json, candidates: list[Any]) -> int | None:
    """The index of the object with the fewest losses and changes, and then the fewest additions."""
    scores = []
    for index, candidate in enumerate(candidates):
        if isinstance(candidate, dict):
            changes = [difference.change for difference in between(old, candidate)]
            additions = changes.count("added")
            scores.append((len(changes) - additions, additions, index))
    return min(scores)[-1] if scores else None


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    """The items that are left when each of the others has cancelled one that equals it."""
    spare = Counter(map(spelling, others))
    left = []
    for item in items:
        key = spelling(item)
        if spare[key] > 0:
            spare[key] -= 1
        else:
            left.append(item)
    return left
