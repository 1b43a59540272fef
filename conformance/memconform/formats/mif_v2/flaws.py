"""Ways to damage a MIF v2 document, from which the seeded faults are made."""

import json
from collections.abc import Callable
from typing import Any

from memconform.api.faults import Flaw, alters
from memref.formats.mif_v2 import importing
from memref.io.pointer import Json


def changes_memories(change: Callable[[list[Json]], list[Json]]) -> Flaw:
    """Changes the list of memories as a document is taken in."""

    def damage(usable: importing.Usable) -> importing.Usable:
        usable.document["memories"] = change(usable.document["memories"])
        return usable

    return alters(importing.usable_part, damage)


def changes(key: str, change: Callable[[Any], Any]) -> Flaw:
    """Changes one field of each memory as a document is taken in."""
    return changes_memories(lambda memories: [changed(one, key, change) for one in memories])


def drops(*place: str) -> Flaw:
    """Drops a field as a document is taken in. A list on the way stands for each of its items."""

    def damage(usable: importing.Usable) -> importing.Usable:
        _drop(usable.document, place)
        return usable

    return alters(importing.usable_part, damage)


def changed(fields: Json, key: str, change: Callable[[Any], Any]) -> Json:
    if fields.get(key) is None:
        return fields
    return fields | {key: change(fields[key])}


def without_offset(time: str) -> str:
    """The same digits up to the seconds, as if they were in UTC."""
    return f"{time[:19]}Z"


def through_doubles(data: Any) -> Any:
    return json.loads(json.dumps(data), parse_int=lambda text: int(float(text)))


def to_ascii(text: str) -> str:
    return text.encode("ascii", "replace").decode()


def _drop(value: Any, place: tuple[str, ...]) -> None:
    if isinstance(value, list):
        for item in value:
            _drop(item, place)
    elif isinstance(value, dict) and len(place) > 1:
        _drop(value.get(place[0]), place[1:])
    elif isinstance(value, dict):
        value.pop(place[0], None)
