"""What Letta, formerly MemGPT, gives back: the blocks of core memory, and archival passages.

- The API lists either by themselves. An agent's state has its blocks under `memory`.
- An agent file (`.af`) has `blocks` beside its `agents`. An early one has `core_memory`.
- MemGPT kept the blocks in an object, by their labels.

An agent's messages, tools and settings are not read.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, Place
from memref.products.entry import Entry, entries

# The keys that lead to blocks or passages.
_HOLDERS = (
    "agent",
    "agents",
    "agent_state",
    "memory",
    "core_memory",
    "blocks",
    "memory_blocks",
    "memoryBlocks",
    "archival_memory",
    "passages",
    "memories",
    "results",
    "items",
)
_HOLDERS_BY_LABEL = ("memory", "core_memory", "blocks")
_LISTS_OF_ITEMS = ("core_memory", "blocks", "memory_blocks", "archival_memory", "passages")


@dataclass(frozen=True)
class Holder:
    """An agent or an agent file that says when it was made."""

    created: str
    place: Place


@dataclass(frozen=True)
class Item:
    kind: Literal["block", "passage"]
    text: str  # a block that was never filled has none
    created: str | None
    updated: str | None
    holder: Holder | None  # the nearest one around it
    # Its `rest` may have `id`, a block's `label`, `description` and `limit`, or a passage's `tags`.
    entry: Entry


def items(file: InputFile) -> list[Item]:
    return list(_items_in(file, (), file.data, None))


def _items_in(file: InputFile, place: Place, data: Any, holder: Holder | None) -> Iterator[Item]:
    if isinstance(data, list):
        for entry in entries(file, place, data):
            yield from _items_in(file, entry.place, entry.rest, holder)
        return
    if not isinstance(data, dict):
        return
    entry = Entry(file, place, data)
    inner_keys = [key for key in _HOLDERS if isinstance(data.get(key), dict | list)]
    if "value" in data or entry.peek(str, "text", "content") is not None:
        with file.attempt(place):
            yield _item(entry, holder)
    elif inner_keys:
        created = entry.take_time("created_at")
        if created:
            holder = Holder(created, place)
        for key in inner_keys:
            yield from _items_in(file, (*place, key), data[key], holder)
    elif place and place[-1] in _HOLDERS_BY_LABEL:
        yield from _blocks_by_label(file, place, data, holder)
    elif _is_listed_as_an_item(place, data):
        with file.attempt(place):
            raise InputError("has no `value` or `text`")


def _is_listed_as_an_item(place: Place, data: Json) -> bool:
    """A bare list may also hold agents, which have a name."""
    if len(place) == 1 and isinstance(place[0], int):
        return "name" not in data
    return len(place) > 1 and place[-2] in _LISTS_OF_ITEMS


def _blocks_by_label(
    file: InputFile, place: Place, blocks: Json, holder: Holder | None
) -> Iterator[Item]:
    for label, block in blocks.items():
        if isinstance(block, str):
            block = {"value": block}
        if isinstance(block, dict):
            yield from _items_in(file, (*place, label), {"label": label, **block}, holder)


def _item(entry: Entry, holder: Holder | None) -> Item:
    is_block = "value" in entry.rest
    if is_block:
        text = entry.rest.pop("value")
        if not isinstance(text, str | None):
            raise InputError("has a `value` that is not text")
    else:
        text = entry.take_text("text", "content")
    return Item(
        kind="block" if is_block else "passage",
        text=text or "",
        created=entry.take_time("created_at", "timestamp"),
        updated=entry.take_time("updated_at"),
        holder=holder,
        entry=entry,
    )
