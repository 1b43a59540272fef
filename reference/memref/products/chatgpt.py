"""The `conversations.json` of ChatGPT's data export. A large export splits it over several files.

- `mapping` holds the nodes of a tree by their ids, in no particular order. Each has a `parent`,
  `children` and a `message`, and any of the three may be missing.
- `current_node` is the end of the branch that was shown.
- A message's `content` has `parts`, or a `text` if it is code. A part is text or an object: a
  picture, say, or the transcript of speech, which has a `text` too.
- The model's reasoning and the user's custom instructions stand under other keys of `content`.
"""

from typing import Any

from memref.io import times
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.products.conversation import (
    SPEAKERS,
    Conversation,
    Message,
    read_each,
    remainders,
    shown_turns,
)
from memref.products.entry import Entry

MESSAGES_KEY = "mapping"


def conversations(file: InputFile) -> list[Conversation]:
    return read_each(file, MESSAGES_KEY, _conversation)


def _conversation(entry: Entry) -> Conversation:
    nodes = entry.rest.get(MESSAGES_KEY) or {}
    if not isinstance(nodes, dict):
        raise InputError("has a `mapping` that is not an object")
    parents = _parents(nodes)
    messages = [_message(id, parents.get(id), node) for id, node in nodes.items()]
    turns = shown_turns(messages, entry.peek(str, "current_node"))
    entry.rest[MESSAGES_KEY] = dict(zip(nodes, remainders(messages, turns), strict=True))
    return Conversation(
        id=entry.take_id("id", "conversation_id"),
        title=entry.take_text("title"),
        created=entry.take_time("create_time"),
        updated=entry.take_time("update_time"),
        turns=turns,
        messages=messages,
        entry=entry,
    )


def _parents(nodes: Json) -> dict[str, str]:
    """Each node's parent: the one that it names, or else the one that lists it as a child."""
    parents: dict[str, str] = {}
    for id, node in nodes.items():
        if isinstance(dig(node, ["parent"]), str):
            parents[id] = node["parent"]
        children = dig(node, ["children"])
        for child in children if isinstance(children, list) else []:
            parents.setdefault(str(child), id)
    return parents


def _message(id: str, parent: str | None, node: Any) -> Message:
    message = dig(node, ["message"], None)
    moment = times.from_export(dig(message, ["create_time"], None))
    time = moment.timestamp() if moment else None
    role = str(dig(message, ["author", "role"], ""))
    content = dig(message, ["content"])
    is_hidden = dig(message, ["metadata", "is_visually_hidden_from_conversation"]) is True
    if role not in SPEAKERS or is_hidden or not isinstance(content, dict):
        return Message(id, parent, time, role, "", node, node)
    text, other_content = _split(content)
    without_text = {**node, "message": {**message, "content": other_content}}
    return Message(id, parent, time, role, text, node, without_text)


def _split(content: Json) -> tuple[str, Json]:
    """The text of a message, and the rest of its content."""
    texts = []
    rest = dict(content)
    if isinstance(content.get("text"), str):
        texts.append(rest.pop("text"))
    if isinstance(content.get("parts"), list):
        rest["parts"] = []
        for part in content["parts"]:
            if isinstance(part, str):
                texts.append(part)
            elif isinstance(dig(part, ["text"]), str):
                texts.append(part["text"])
                rest["parts"].append({**part, "text": None})
            else:
                rest["parts"].append(part)
    return "\n".join(texts), rest
