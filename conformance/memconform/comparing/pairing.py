"""Finds each record's counterpart in another export, wherever it stands and whatever its id."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from memconform.api.records import Link, Record
from memconform.comparing.differences import spelling

# Two records of one kind are a pair if a key gives the same for both. None pairs with nothing.
Key = Callable[[Record], Hashable]


def _everything(record: Record) -> Hashable:
    return spelling(record.fields)


def _id_and_likeness(record: Record) -> Hashable:
    return (record.id, record.likeness) if record.id else None


def _id(record: Record) -> Hashable:
    return record.id


def _all_but_the_id(record: Record) -> Hashable:
    return spelling({**record.fields, "id": None})


def _likeness(record: Record) -> Hashable:
    return record.likeness or None


# The surest first, so that records with one id or one content are not paired across.
BY_ID: Sequence[Key] = (_everything, _id_and_likeness, _id, _all_but_the_id, _likeness)
BY_LIKENESS: Sequence[Key] = (_everything, _id_and_likeness, _all_but_the_id, _likeness, _id)


@dataclass(frozen=True)
class Pairing:
    """The records that both sides have, and those that only one has."""

    pairs: list[tuple[Record, Record]]
    lost: list[Record]
    added: list[Record]


def pair(before: list[Record], after: list[Record], keys: Sequence[Key] = BY_ID) -> Pairing:
    """In the pairs, the links of the earlier record name their targets by the later ids."""
    pairs = []
    left = Pairing([], before, after)
    for key in keys:
        left = _pair_by(key, left.lost, left.added)
        pairs += left.pairs

    if new_ids := _new_ids(pairs):
        for index, (old, new) in enumerate(pairs):
            pairs[index] = replace(old, fields=_relinked(old.fields, new_ids)), new
    return Pairing(pairs, left.lost, left.added)


def _pair_by(key: Key, before: list[Record], after: list[Record]) -> Pairing:
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for index, record in enumerate(after):
        value = key(record)
        if value is not None:
            waiting[record.kind, value].append(index)

    pairs = []
    lost = []
    unpaired = dict(enumerate(after))
    for record in before:
        if queue := waiting.get((record.kind, key(record))):
            pairs.append((record, unpaired.pop(queue.popleft())))
        else:
            lost.append(record)
    return Pairing(pairs, lost, list(unpaired.values()))


def _new_ids(pairs: list[tuple[Record, Record]]) -> dict[Link, Link]:
    """For each id that no record has kept, the id that its record has now."""
    kept = {(old.kind, old.id) for old, new in pairs if old.id == new.id}
    new_ids = {}
    for old, new in pairs:
        if old.id and new.id and (old.kind, old.id) not in kept:
            new_ids[Link(old.kind, old.id)] = Link(new.kind, new.id)
    return new_ids


def _relinked(value: Any, new_ids: dict[Link, Link]) -> Any:
    if isinstance(value, dict):
        return {key: _relinked(item, new_ids) for key, item in value.items()}
    if isinstance(value, list):
        return type(value)(_relinked(item, new_ids) for item in value)
    if isinstance(value, Link):
        return new_ids.get(value, value)
    return value
