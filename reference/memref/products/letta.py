"""What Letta, formerly MemGPT, gives back: the blocks of core memory, and archival passages.

- The API lists either by themselves. An agent's state has its blocks under `memory`.
- An agent file (`.af`) has `blocks` beside its `agents`. An early one has `core_memory`.
- MemGPT kept the blocks in an object, by their labels.

What the user and the agent said is Letta's recall memory, so that is read too. The agent's other
messages, its tools and its settings are not.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from memref.io import strict_json
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig, objects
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
    "messages",
    "recall_memory",
)
_HOLDERS_BY_LABEL = ("memory", "core_memory", "blocks")
_LISTS_OF_ITEMS = ("core_memory", "blocks", "memory_blocks", "archival_memory", "passages")
_SPEAKERS = ("user", "assistant", "user_message", "assistant_message")
_EVENTS = ("heartbeat", "login")


@dataclass(frozen=True)
class Holder:
    """An agent or an agent file that says when it was made."""

    created: str
    place: Place


@dataclass(frozen=True)
class Item:
    kind: Literal["block", "passage", "message"]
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
    if _is_a_message(place, data):
        yield from _message(entry, holder)
    elif "value" in data or entry.peek(str, "text", "content") is not None:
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


def _is_a_message(place: Place, data: Json) -> bool:
    is_listed_as_one = len(place) > 1 and place[-2] in ("messages", "recall_memory")
    is_block_or_agent = "value" in data or any(key in data for key in _HOLDERS)
    has_a_speaker = "role" in data or "message_type" in data
    return is_listed_as_one or (has_a_speaker and not is_block_or_agent)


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


def _message(entry: Entry, holder: Holder | None) -> Iterator[Item]:
    """Nothing for a prompt, a tool's result or an event such as a heartbeat."""
    if entry.peek(str, "role", "message_type") not in _SPEAKERS:
        return
    text = _sent_by_tool(entry) or _take_content(entry)
    # Letta wraps what a user says in JSON, as it does its own events.
    wrapper = _object_in(text)
    if wrapper.get("type") in _EVENTS:
        return
    if wrapper.get("type") == "user_message" and isinstance(wrapper.get("message"), str):
        entry.rest["wrapped"] = text
        text = wrapper["message"]
    if text.strip():
        created = entry.take_time("created_at", "date")
        yield Item("message", text, created, entry.take_time("updated_at"), holder, entry)


def _sent_by_tool(entry: Entry) -> str:
    """An agent of the MemGPT kind speaks through `send_message`. Its content is its reasoning."""
    texts = []
    for _, call in objects(entry.peek(list, "tool_calls")):
        if dig(call, ("function", "name"), None) == "send_message":
            arguments = _object_in(dig(call, ("function", "arguments"), None))
            if isinstance(arguments.get("message"), str):
                texts.append(arguments["message"])
    return "\n\n".join(texts)


def _take_content(entry: Entry) -> str:
    """A text, or a list of parts. The parts that are no text stay in the entry."""
    parts = entry.peek(list, "content")
    if parts is None:
        return entry.take_text("content", "text") or ""
    texts = []
    entry.rest["content"] = []
    for part in parts:
        text = dig(part, ("text",), None)
        if isinstance(text, str):
            texts.append(text)
            part = {key: value for key, value in part.items() if key != "text"}
        entry.rest["content"].append(part)
    return "\n\n".join(texts)


def _object_in(text: Any) -> Json:
    """The JSON object that a text holds, or an empty one."""
    if not isinstance(text, str) or not text.lstrip().startswith("{"):
        return {}
    try:
        found: Json = strict_json.parse(text.encode("utf-8", "backslashreplace")).data
    except InputError:
        return {}
    return found
