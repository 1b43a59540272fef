"""The data exports of ChatGPT and Claude: one record for each conversation.

The body has the turns of the user and the assistant, as the format pages say. All else stays in
`extensions`: other branches, tools' turns, reasoning and attachments.
"""

from collections.abc import Callable

from memref.formats.memlink.fields import as_time
from memref.formats.memlink.plugins import exports
from memref.formats.memlink.reading import Reading
from memref.io.accounting import InputFile
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json
from memref.products import chatgpt, claude
from memref.products.conversation import Conversation


def gather_chatgpt(reading: Reading) -> None:
    _gather(reading, "chatgpt", chatgpt.MESSAGES_KEY, chatgpt.conversations)


def gather_claude(reading: Reading) -> None:
    _gather(reading, "claude_export", claude.MESSAGES_KEY, claude.conversations)


def _gather(
    reading: Reading,
    format: str,
    messages_key: str,
    conversations_in: Callable[[InputFile], list[Conversation]],
) -> None:
    export = exports.Export(reading, format)
    for file in exports.open_files(reading, "conversations*.json", [messages_key]):
        discarded = 0
        for conversation in conversations_in(file):
            if conversation.is_empty:
                file.leave("it is a conversation with no turns", conversation.entry.place)
                continue
            export.add(conversation.entry, _fields(conversation))
            discarded += conversation.discarded
        if discarded:
            reading.warnings.append(
                f"{file.name}: the turns of other branches ({discarded}) are not in a body, "
                f"but in `extensions.{messages_key}`"
            )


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
