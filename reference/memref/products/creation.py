"""A record's creation time, where its product does not put one, but a user or an importer may."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from memref.io import times
from memref.io.pointer import Json
from memref.io.traces import is_empty

# In lower case and with letters only, the likeliest first.
_SURE_KEYS = (
    "createdat",
    "created",
    "createtime",
    "createdtime",
    "datecreated",
    "createddate",
    "creationdate",
    "timestamp",
)
_LOOSE_KEYS = ("datetime", "date", "time")  # a recipe has a `time` too
_NO_LETTER = re.compile("[^a-z]")


@dataclass(frozen=True)
class Stated:
    key: str
    time: str | None  # in ISO 8601. None if the value cannot be read as a time
    is_sure: bool  # whether the key can mean nothing but a time


def stated_in(*objects: Json) -> Stated | None:
    """The likeliest field that holds a time, or else the likeliest that was to hold one."""
    unreadable = None
    for fields in objects:
        for stated in _candidates(fields):
            if stated.time:
                return stated
            unreadable = unreadable or stated
    return unreadable


def _candidates(fields: Json) -> Iterator[Stated]:
    spellings = {_NO_LETTER.sub("", key.lower()): key for key in fields}
    for name in (*_SURE_KEYS, *_LOOSE_KEYS):
        key = spellings.get(name)
        if key and not is_empty(fields[key]):
            yield Stated(key, as_time(fields[key]), name in _SURE_KEYS)


def as_time(value: object) -> str | None:
    """A value in ISO 8601. A small number, such as 45, is not taken for a moment in 1970."""
    if times.instant(value):
        return str(value)
    moment = times.from_export(value)
    if moment is None or moment.year in (1969, 1970):
        return None
    return moment.isoformat().replace("+00:00", "Z")
