"""A conversation in a chat product's export, and the branch of it that the user last saw.

To edit a question or to ask for another answer starts a new branch, so the messages form a tree.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.io.traces import is_empty
from memref.products.entry import Entry, entries

SPEAKERS = ("user", "human", "assistant")  # the roles whose messages are turns


@dataclass(frozen=True)
class Message:
    """One node of the tree."""

    id: str
    parent: str | None
    time: float | None  # in Unix seconds
    role: str
    text: str  # what the user or the assistant said. It is empty for any other message
    whole: Any  # the node as the export has it
    without_text: Any  # the same, less what is in `text`


@dataclass(frozen=True)
class Conversation:
    id: str | None
    title: str | None
    created: str | None
    updated: str | None
    turns: list[Message]  # the messages with a text on the branch that was shown, in order
    messages: list[Message]  # all of them
    # Its `rest` still has every message, less the text of the turns.
    entry: Entry

    @property
    def is_empty(self) -> bool:
        """Whether the user and the assistant have no message, not even a picture or a file."""
        return not any(message.role in SPEAKERS for message in self.messages)

    @property
    def discarded(self) -> int:
        """How many messages with a text are on other branches."""
        with_text = [message for message in self.messages if message.text.strip()]
        return len(with_text) - len(self.turns)


def read_each(
    file: InputFile, messages_key: str, read: Callable[[Entry], Conversation]
) -> list[Conversation]:
    """The conversations of a file that can be read."""
    found = []
    with file.attempt():
        for entry in _entries(file, messages_key):
            with file.attempt(entry.place):
                conversation = read(entry)
                _refuse_unread_messages(conversation)
                found.append(conversation)
    return found


def _refuse_unread_messages(conversation: Conversation) -> None:
    """Messages in another product's shape must not pass for a conversation that has none."""
    if conversation.messages:
        return
    for key in ("mapping", "chat_messages", "messages"):
        if not is_empty(conversation.entry.rest.get(key)):
            raise InputError(f"has its messages under `{key}`, where this product has none")


def _entries(file: InputFile, messages_key: str) -> list[Entry]:
    """An export is a list of conversations. Other tools save one alone, or wrap the list."""
    if isinstance(file.data, list):
        return list(entries(file, (), file.data))
    if isinstance(file.data, dict) and messages_key in file.data:
        return [Entry(file, (), file.data)]
    if isinstance(dig(file.data, ["conversations"]), list):
        return list(entries(file, ("conversations",), file.data["conversations"]))
    raise InputError("holds no list of conversations")


def shown_turns(messages: Sequence[Message], current: str | None) -> list[Message]:
    """The messages with a text, from the start to the `current` one or else to the latest."""
    by_id = {message.id: message for message in messages}
    if any(message.parent in by_id for message in messages):
        pieces = _branches(messages, by_id.get(current or ""))
    else:  # an export without links
        pieces = [[message] for message in messages]
    turns = []
    for piece in _in_time_order(pieces):
        turns += [message for message in piece if message.text.strip()]
    return turns


def remainders(messages: Sequence[Message], turns: Sequence[Message]) -> list[Any]:
    """For each message, what the turns do not hold of it."""
    shown = {turn.id for turn in turns}
    left = []
    for message in messages:
        left.append(_pruned(message.without_text if message.id in shown else message.whole))
    return left


def _branches(messages: Sequence[Message], current: Message | None) -> list[list[Message]]:
    """One branch of each tree. There are several trees where a link is broken."""
    by_id = {message.id: message for message in messages}
    children = defaultdict(list)
    for message in messages:
        children[message.parent].append(message)

    # The wanted branch is known by its end.
    wanted = set()
    leaves = [message for message in messages if message.id not in children]
    ancestor: Message | None = current or _latest(leaves or messages)
    while ancestor and ancestor.id not in wanted:  # links may form a circle
        wanted.add(ancestor.id)
        ancestor = by_id.get(ancestor.parent or "")

    # Messages that name the same absent parent are alternatives, as any other siblings are.
    starts = [[root] for root in children.pop(None, [])]
    starts += [siblings for parent, siblings in children.items() if parent not in by_id]
    branches = []
    for choices in starts:
        branch = []
        while choices:
            chosen = _latest([one for one in choices if one.id in wanted] or choices)
            branch.append(chosen)
            choices = [] if chosen is current else children.pop(chosen.id, [])
        branches.append(branch)
    return branches


def _latest(messages: Sequence[Message]) -> Message:
    """Of those with the same time, or with none, the one that is listed last."""
    return max(reversed(messages), key=lambda message: message.time or 0)


def _in_time_order(pieces: list[list[Message]]) -> list[list[Message]]:
    """A piece with no time stays behind the one that is listed before it."""
    timed = []
    moment = 0.0
    for piece in pieces:
        times = [message.time for message in piece if message.time]
        if times:
            moment = times[0]
        timed.append((moment, piece))
    timed.sort(key=lambda pair: pair[0])
    return [piece for _, piece in timed]


def _pruned(node: Any) -> Any:
    """Without the keys that hold nothing, of which an export has dozens for each message."""
    if not isinstance(node, dict):
        return node
    pruned: Json = {}
    for key, value in node.items():
        value = _pruned(value)
        if not is_empty(value):
            pruned[key] = value
    return pruned
