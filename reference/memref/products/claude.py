"""The `conversations.json` of Claude's data export.

- `chat_messages` is a list. In newer exports each message names its `parent_message_uuid`, and
  the list has the messages of every branch.
- A message has blocks under `content`: text, thinking, a tool's use or its result.
- Its `text` repeats the blocks, with a placeholder for some. Older exports have only `text`.
- The text of an uploaded file stands under `attachments`.
- Some exports have `messages` instead, each with a `role`, and with blocks or a text as `content`.
"""

from typing import Any

from memref.io import times
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, dig, objects
from memref.products.conversation import (
    SPEAKERS,
    Conversation,
    Message,
    read_each,
    remainders,
    shown_turns,
)
from memref.products.entry import Entry

MESSAGES_KEY = "chat_messages"

_BLOCKS_THAT_ARE_NOT_SAID = ("thinking", "tool_use", "tool_result")


def conversations(file: InputFile) -> list[Conversation]:
    return read_each(file, MESSAGES_KEY, _conversation)


def _conversation(entry: Entry) -> Conversation:
    key = "messages" if MESSAGES_KEY not in entry.rest else MESSAGES_KEY
    nodes = entry.rest.get(key) or []
    if not isinstance(nodes, list):
        raise InputError(f"has `{key}` that are not a list")
    messages = [_message(id, node) for id, node in zip(_ids(nodes), nodes, strict=True)]
    turns = shown_turns(_by_index(messages), entry.peek(str, "current_leaf_message_uuid"))
    entry.rest[key] = remainders(messages, turns)
    for index, node in enumerate(nodes):
        if _text_repeats_blocks(node):
            entry.file.translated((*entry.place, key, index, "text"))
    return Conversation(
        id=entry.take_id("uuid", "id"),
        title=entry.take_text("name", "title"),
        created=entry.take_time("created_at"),
        updated=entry.take_time("updated_at"),
        turns=turns,
        messages=messages,
        entry=entry,
    )


def _ids(nodes: list[Any]) -> list[str]:
    """A message with no uuid of its own is known by its position."""
    ids: dict[str, None] = {}
    for index, node in enumerate(nodes):
        id = str(dig(node, ["uuid"], None) or "")
        while not id or id in ids:
            id = f"{id}#{index}"
        ids[id] = None
    return list(ids)


def _by_index(messages: list[Message]) -> list[Message]:
    """What is saved from the web app numbers its messages, and need not list them in order."""
    if all(type(dig(message.whole, ["index"], None)) is int for message in messages):
        return sorted(messages, key=lambda message: message.whole["index"])
    return messages


def _message(id: str, node: Any) -> Message:
    parent = dig(node, ["parent_message_uuid"], None)
    if not isinstance(parent, str):
        parent = None
    role = str(dig(node, ["sender"], None) or dig(node, ["role"], ""))
    if role not in SPEAKERS:
        return Message(id, parent, _time(node, parent), role, "", node, node)
    text, without_text = _split(node)
    return Message(id, parent, _time(node, parent), role, text, node, without_text)


def _time(node: Any, parent: str | None) -> float | None:
    """A list without links is in order already, so there its times must not decide."""
    moment = times.from_export(dig(node, ["created_at"], None))
    return moment.timestamp() if moment and parent else None


def _split(node: Json) -> tuple[str, Json]:
    """The text of a message, and the rest of it."""
    rest = dict(node)
    text = _text_of_blocks(node)
    if not text.strip():
        if isinstance(node.get("text"), str):
            text = rest.pop("text")
        if not text.strip() and isinstance(node.get("content"), str):
            text = rest.pop("content")
        return text, rest
    rest["content"] = []
    for block in node["content"]:
        rest["content"].append({**block, "text": None} if _is_said(block) else block)
    if _text_repeats_blocks(node):
        del rest["text"]
    return text, rest


def _text_of_blocks(node: Any) -> str:
    blocks = objects(dig(node, ["content"]))
    return "\n".join(block["text"] for _, block in blocks if _is_said(block))


def _text_repeats_blocks(node: Any) -> bool:
    """The export does not always put white space between the blocks that it repeats."""
    text = dig(node, ["text"])
    if not isinstance(text, str):
        return False
    return "".join(text.split()) == "".join(_text_of_blocks(node).split())


def _is_said(block: Any) -> bool:
    has_text = isinstance(dig(block, ["text"]), str)
    return has_text and block.get("type") not in _BLOCKS_THAT_ARE_NOT_SAID
