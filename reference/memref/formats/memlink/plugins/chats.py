"""The data exports of ChatGPT and Claude: one record for each conversation.

The body has the turns of the user and the assistant, as the format pages say. All else stays in
`extensions`: other branches, tools' turns, reasoning and attachments. Each of Claude's memories,
projects and project documents is a record too.
"""

import re

from memref.formats.memlink.fields import as_time
from memref.formats.memlink.plugins import exports
from memref.formats.memlink.reading import Reading
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json
from memref.products import chatgpt, claude, claude_memory
from memref.products.conversation import Conversation

_USUAL_NAME = "conversations*.json"
_NUMBERED_PART = re.compile(r"conversations-([0-9]{3})\.json")


def gather_chatgpt(reading: Reading) -> None:
    export = exports.Export(reading, "chatgpt")
    _check_parts(reading)
    for file in exports.open_files(reading, _USUAL_NAME, [chatgpt.MESSAGES_KEY]):
        _add(chatgpt.conversations(file), export, reading, chatgpt.MESSAGES_KEY)


def gather_claude(reading: Reading) -> None:
    export = exports.Export(reading, "claude_export")
    _check_parts(reading)
    keys = [claude.MESSAGES_KEY, *claude_memory.MEMORY_KEYS, *claude_memory.PROJECT_KEYS]
    for file in exports.open_files(reading, _USUAL_NAME, keys):
        if claude_memory.is_in(file):
            for item in claude_memory.items(file):
                export.add(item.entry, _memory_fields(item))
        else:
            _add(claude.conversations(file), export, reading, claude.MESSAGES_KEY)


def _check_parts(reading: Reading) -> None:
    """A large export comes in numbered files. Say so when one before the last is not there."""
    numbers = set()
    for path in reading.account.paths:
        found = _NUMBERED_PART.fullmatch(path.name)
        if found:
            numbers.add(int(found[1]))
    absent = sorted(set(range(max(numbers, default=0))) - numbers)
    if absent:
        names = ", ".join(f"conversations-{number:03}.json" for number in absent)
        reading.account.is_incomplete(f"it lacks {names}; give the folder with every part")


def _add(
    conversations: list[Conversation], export: exports.Export, reading: Reading, messages_key: str
) -> None:
    """Add the conversations of one file."""
    discarded = 0
    for conversation in conversations:
        entry = conversation.entry
        if conversation.is_empty:
            entry.file.leave("it is a conversation with no turns", entry.place)
            continue
        export.add(entry, _fields(conversation))
        discarded += conversation.discarded
    if discarded:
        reading.warnings.append(
            f"{conversations[0].entry.file.name}: the turns of other branches ({discarded}) are "
            f"not in a body, but in `extensions.{messages_key}`"
        )


def _memory_fields(item: claude_memory.Item) -> Json:
    title = item.title or ""
    name = exports.short_name(title)
    extensions: Json = {"claude_kind": item.kind}
    if name != title:
        extensions["full_title"] = title
    return {
        "id": item.id,
        "name": name or None,
        "body": item.text,
        "created_at": as_time(item.entry.take_time("created_at")),
        "updated_at": as_time(item.entry.take_time("updated_at")),
        "extensions": extensions,
    }


def _fields(conversation: Conversation) -> Json:
    title = conversation.title or ""
    name = exports.short_name(title)
    turns = [f"{turn.role}: {trim_blank_lines(turn.text)}" for turn in conversation.turns]
    return {
        "id": conversation.id,
        "name": name or None,
        "body": "\n\n".join(turns) or None,
        "created_at": as_time(conversation.created),
        "updated_at": as_time(conversation.updated),
        "extensions": {} if name == title else {"full_title": title},
    }
