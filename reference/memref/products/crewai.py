"""What CrewAI stores. It has no export of its own, so people dump its tables or its replies.

- The table `long_term_memories` has `task_description`, `datetime`, `score` and `metadata`, which
  is JSON in a string.
- A search of the short-term memory gives the text as `context`, or later as `content`.
- The unified memory of later versions has `content`, `created_at`, `categories` and `scope`. Its
  `recall` puts each record under `record`, beside a `score`.
"""

from dataclasses import dataclass
from typing import Any

from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.products.entry import Entry

_TEXT_KEYS = ("task_description", "content", "context")


@dataclass(frozen=True)
class Memory:
    id: str | None
    text: str
    created: str | None
    metadata: Json
    score: Any  # a task's quality runs from 0 to 10
    # Its `rest` may have `categories`, `scope`, `importance`, `last_accessed` and `embedding`.
    entry: Entry


def memory(entry: Entry) -> Memory:
    record = entry.peek(dict, "record")
    if record and entry.rest.keys().isdisjoint(record):
        entry.rest.update(entry.rest.pop("record"))
    text = entry.take_text(*_TEXT_KEYS) or entry.take(str, *_TEXT_KEYS)
    if text is None:
        raise InputError("has no `task_description` or `content` text")
    return Memory(
        id=entry.take_id("id"),
        text=text,
        created=entry.take_time("datetime", "created_at"),
        metadata=entry.take_object("metadata") or {},
        score=entry.rest.pop("score", None),
        entry=entry,
    )
