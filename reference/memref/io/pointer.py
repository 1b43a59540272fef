"""Places inside parsed data, and their spelling as JSON pointers (RFC 6901)."""

from collections.abc import Iterable
from typing import Any

Place = tuple[str | int, ...]  # the keys and indexes that lead to a value
Json = dict[str, Any]

MISSING: Any = object()  # no value at all, as opposed to null


def spell(place: Iterable[str | int]) -> str:
    """A place as a JSON pointer: `("tags", 0)` is `/tags/0`."""
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in place)


def split(pointer: str) -> tuple[str, ...]:
    """A JSON pointer as a place, in which an index is still text."""
    return tuple(key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:])


def dig(data: Any, place: Iterable[str | int], default: Any = MISSING) -> Any:
    """The value at a place, or `default` when the data has another shape."""
    for key in place:
        if isinstance(data, dict) and key in data:
            data = data[key]
        elif isinstance(data, list) and str(key).isdecimal() and int(key) < len(data):
            data = data[int(key)]
        else:
            return default
    return data


def objects(value: Any) -> list[tuple[int, Json]]:
    """The objects in a list, each with its index. Anything else holds none."""
    if not isinstance(value, list):
        return []
    return [(index, item) for index, item in enumerate(value) if isinstance(item, dict)]
