"""Finds each record's counterpart in another export, wherever it stands and whatever id it has there."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from memconform.api.records import Link, Record
from memconform.comparing.differences import spelling

Key = Callable[[Record], Hashable]  # None: this key says nothing of the record


def _everything(record: Record) -> Hashable:
    return spelling(record.fields)


def _id_and_likeness(record: Record) -> Hashable:
    return record.id and (record.id, record.likeness)


def _all_but_the_id(record: Record) -> Hashable:
    return spelling(record.fields | {"id": None})


def _likeness(record: Record) -> Hashable:
    return record.likeness or None


# The surest first, so that records with one id or one content are not paired across.
BY_ID: Sequence[Key] = (
    _everything,
    _id_and_likeness,
    lambda record: record.id,
    _all_but_the_id,
    _likeness,
)
BY_LIKENESS: Sequence[Key] = (
    _everything,
    _id_and_likeness,
    _all_but_the_id,
    _likeness,
    lambda record: record.id,
)


@dataclass(frozen=True)
class Pairing:
    pairs: list[tuple[Record, Record]]
    lost: list[Record]
    added: list[Record]


def pair(before: list[Record], after: list[Record], keys: Sequence[Key] = BY_ID) -> Pairing:
    """In the pairs, the links of the earlier record name their targets by the later ids."""
    pairs: list[tuple[Record, Record]] = []
    for key in keys:
        before, after = _pair_by(key, before, after, pairs)
    kept = {(old.kind, old.id) for old, new in pairs if old.id == new.id}
    moved = ((old, new) for old, new in pairs if (old.kind, old.id) not in kept)
    if renamed := {
        Link(old.kind, old.id): Link(new.kind, new.id) for old, new in moved if old.id and new.id
    }:
        pairs = [(replace(old, fields=_relinked(old.fields, renamed)), new) for old, new in pairs]
    return Pairing(pairs, before, after)


def _pair_by(
    key: Key, before: list[Record], after: list[Record], pairs: list[tuple[Record, Record]]
) -> tuple[list[Record], list[Record]]:
    """Adds to `pairs`, and gives what is left of each side."""
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for index, record in enumerate(after):
        if (value := key(record)) is not None:
            waiting[record.kind, value].append(index)
    left, taken = [], set()
    for record in before:
        if queue := waiting.get((record.kind, key(record))):
            taken.add(index := queue.popleft())
            pairs.append((record, after[index]))
        else:
            left.append(record)
    return left, [record for index, record in enumerate(after) if index not in taken]


def _relinked(value: Any, renamed: dict[Link, Link]) -> Any:
    if isinstance(value, dict):
        return {key: _relinked(item, renamed) for key, item in value.items()}
    if isinstance(value, list):
        return type(value)(_relinked(item, renamed) for item in value)
    return renamed.get(value, value) if isinstance(value, Link) else value
