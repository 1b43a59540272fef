"""The adapter for any JSON list whose records have a `content`."""

from memref.formats.mif_v2.adapters.base import Reading
from memref.formats.mif_v2.adapters.rows import (
    Row,
    RowAdapter,
    as_tags,
    id_fields,
    own_id,
    take_tags,
)
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.products.entry import Entry


class Generic(RowAdapter):
    id = "generic"

    def read_rows(self, text: str, reading: Reading) -> list[Row]:
        return self.rows_in_json(text, reading, self.memory_from)

    def memory_from(self, entry: Entry) -> Json:
        content = entry.take(str, "content")
        if content is None:
            raise InputError("has no `content` text")
        kind = entry.take_text("type", "memory_type")
        return {
            **id_fields(entry.take_id("id")),
            "content": content,
            "created_at": entry.take_time("timestamp", "created_at", "date"),
            "updated_at": entry.take_time("updated_at"),
            "memory_type": kind.lower() if kind else None,
            # The records of CrewAI's unified memory are such a list, and have `categories`.
            "tags": take_tags(entry) or as_tags(entry.rest.get("categories")),
            "metadata": entry.take_object("metadata") or None,
        }

    def row_from(self, memory: Json, kept: Json, document: Json) -> Json:
        return {
            "id": own_id(memory, self.id),
            "content": memory["content"],
            "type": memory.get("memory_type"),
            "timestamp": memory["created_at"],
            "updated_at": memory.get("updated_at"),
            "tags": memory.get("tags"),
            "metadata": memory.get("metadata"),
        }
