"""What differs between two values: 1 equals 1.0 but not true, and order counts unless a list is `Unordered`."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from memconform.api.records import Link, Unordered
from memref.io.pointer import MISSING, Place

Change = Literal["lost", "changed", "added"]

_MOST_TRIALS = 10_000  # of one object in a list against another


@dataclass(frozen=True, slots=True)
class Difference:
    change: Change
    place: Place
    before: Any = MISSING
    after: Any = MISSING


def spelling(value: Any) -> Hashable:
    """Equal for two values exactly when nothing differs between them."""
    if isinstance(value, dict):
        return "object", frozenset((key, spelling(item)) for key, item in value.items())
    if isinstance(value, Unordered):
        return "set", frozenset(Counter(map(spelling, value)).items())
    if isinstance(value, list):
        return "list", tuple(map(spelling, value))
    return (
        ("word", str(value)) if isinstance(value, bool) or value != value else value
    )  # NaN is not itself


def between(before: Any, after: Any, place: Place = ()) -> Iterator[Difference]:
    if before is MISSING or after is MISSING:
        yield Difference("added" if before is MISSING else "lost", place, before, after)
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


def _between_lists(before: list[Any], after: list[Any], place: Place) -> Iterator[Difference]:
    if _is_within(before, after):
        yield Difference("added", place, after=_without(after, before))
    elif _is_within(after, before):
        yield Difference("lost", place, _without(before, after))
    elif len(before) == len(after) and all(isinstance(item, dict) for item in before + after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from between(old, new, (*place, index))
    else:
        yield Difference("changed", place, before, after)


def _between_sets(gone: list[Any], new: list[Any], place: Place) -> Iterator[Difference]:
    """An object that went is held against the new one that is most like it."""
    for old in [
        old for old in gone if isinstance(old, dict) and len(gone) * len(new) <= _MOST_TRIALS
    ]:
        trials = [
            (list(between(old, one, place)), index)
            for index, one in enumerate(new)
            if isinstance(one, dict)
        ]
        if trials:
            found, index = min(
                trials,
                key=lambda trial: (sum(one.change != "added" for one in trial[0]), len(trial[0])),
            )
            gone = [one for one in gone if one is not old]
            del new[index]
            yield from found
    if gone and new:
        yield Difference("changed", place, gone, new)
    elif gone or new:
        yield Difference("lost", place, gone) if gone else Difference("added", place, after=new)


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    spare, left = Counter(map(spelling, others)), []
    for item in items:
        spare[key := spelling(item)] -= 1
        if spare[key] < 0:
            left.append(item)
    return left


def _is_within(part: list[Any], whole: list[Any]) -> bool:
    rest = map(spelling, whole)
    return all(spelling(item) in rest for item in part)
