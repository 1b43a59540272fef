"""The data exports of ChatGPT and Claude: one record for each conversation."""

from collections.abc import Iterable
from typing import Any

from memref.formats.memlink.fields import (
    Fields,
    as_mapping,
    as_number,
    as_text,
    as_time,
    as_unix_time,
)
from memref.formats.memlink.plugin import Reading
from memref.formats.memlink.plugins import exports
from memref.io.errors import InputError
from memref.io.pointer import Json, dig, objects

_FILES = "conversations*.json"  # a large export is split


def gather_chatgpt(reading: Reading) -> None:
    exports.gather(reading, "chatgpt", _FILES, lambda data: [data], _from_chatgpt)


def gather_claude(reading: Reading) -> None:
    exports.gather(reading, "claude_export", _FILES, lambda data: [data], _from_claude)


def _from_chatgpt(fields: Fields) -> Json:
    nodes = fields.take(as_mapping, "mapping", default={}, quietly=True).values()
    timed, moment = [], 0
    for _, message in objects([dig(node, ("message",)) for node in nodes]):
        moment = (
            as_number(message.get("create_time")) or moment
        )  # a message with no time stays behind the one before
        if dig(message, ("metadata", "is_visually_hidden_from_conversation")) is not True:
            timed.append(
                (
                    moment,
                    dig(message, ("author", "role")),
                    _joined(dig(message, ("content", "parts"))),
                )
            )
    timed.sort(key=lambda turn: turn[0])
    return {
        "id": exports.required(fields, "id", "conversation_id"),
        "name": _name(fields, "title"),
        "body": _transcript(
            (role, said) for _, role, said in timed if role in ("user", "assistant")
        ),
        "created_at": fields.take(as_unix_time, "create_time"),
        "updated_at": fields.take(as_unix_time, "update_time"),
    }


def _from_claude(fields: Fields) -> Json:
    messages = [message for _, message in objects(fields.rest.pop("chat_messages", None))]
    turns = (
        (one.get("sender"), as_text(one.get("text")) or _joined(one.get("content")))
        for one in messages
    )
    return {
        "id": exports.required(fields, "uuid"),
        "name": _name(fields, "name"),
        "body": _transcript((role, said) for role, said in turns if role in ("human", "assistant")),
        "created_at": fields.take(as_time, "created_at"),
        "updated_at": fields.take(as_time, "updated_at"),
    }


def _name(fields: Fields, key: str) -> str | None:
    return exports.short_name(fields.take(as_text, key, default="")) or None


def _joined(parts: Any) -> str:
    """A part is text, or a block that may hold some, such as the transcript of a voice message."""
    found = (dig(part, ("text",), part) for part in parts) if isinstance(parts, list) else ()
    return "\n".join(part for part in found if isinstance(part, str))


def _transcript(turns: Iterable[tuple[Any, str]]) -> str:
    if not (body := "\n\n".join(f"{role}: {said.strip()}" for role, said in turns if said.strip())):
        raise InputError("is a conversation with no turns")
    return body
