"""The adapter for mem0. `memref.products.mem0` knows the shapes of its replies (E20)."""

from memref.formats.mif_v2.adapters.base import Reading
from memref.formats.mif_v2.adapters.rows import (
    Row,
    RowAdapter,
    as_tags,
    id_fields,
    kept_aside,
    own_id,
)
from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.products import mem0

_TYPES = {
    "decision": "decision",
    "learning": "learning",
    "fact": "learning",
    "error": "error",
    "mistake": "error",
    "task": "task",
    "todo": "task",
}


def memory_type(category: str) -> str:
    """The type for a category, by the table in mif-tools' code (E22)."""
    return _TYPES.get(category.lower(), "observation")


class Mem0(RowAdapter):
    id = "mem0"

    def read_rows(self, text: str, reading: Reading) -> list[Row]:
        data = reading.parse_dump(text)
        if not isinstance(data, dict | list) or dig(data, ["mif_version"], None):
            raise InputError("is not mem0 input: it holds no list of records")
        records = mem0.memories(reading.account, [reading.file], takes_blank=True)
        return [Row(record.entry, self.memory_from(record)) for record in records]

    def memory_from(self, record: mem0.Memory) -> Json:
        entry = record.entry
        metadata = entry.take_object("metadata") or {}
        category = metadata.get("category")
        return {
            **id_fields(record.id),
            "content": record.text,
            "created_at": record.created,
            "updated_at": record.updated,
            "memory_type": memory_type(category) if isinstance(category, str) else None,
            "tags": as_tags(metadata.get("tags")) or as_tags(entry.rest.get("categories")),
            "metadata": metadata or None,
            "agent_id": entry.take(str, "agent_id"),
        }

    def read(self, text: str, reading: Reading) -> Json:
        """A document has one user, so it names one only when every memory is theirs (E21)."""
        document = super().read(text, reading)
        users = []
        for memory in document["memories"]:
            kept = kept_aside(document, self.id, memory)
            users.append(kept.get("user_id", kept.get("userId")))
        if all(user is None for user in users):
            return document
        if all(user == users[0] for user in users):
            return document | {"export_meta": {"user_id": str(users[0])}}

        reading.warnings.append(
            "the records are not all of one user, so each memory has its own `metadata.user_id`"
        )
        for memory, user in zip(document["memories"], users, strict=True):
            if user is not None:
                memory["metadata"] = {"user_id": user, **memory.get("metadata", {})}
        return document

    def row_from(self, memory: Json, kept: Json, document: Json) -> Json:
        metadata = {}
        if memory.get("memory_type"):
            metadata["category"] = memory["memory_type"]
        if memory.get("tags"):
            metadata["tags"] = memory["tags"]
        metadata.update(memory.get("metadata", {}))
        return {
            "id": own_id(memory, self.id),
            "memory": memory["content"],
            "user_id": kept.get("user_id", dig(document, ("export_meta", "user_id"), None)),
            "agent_id": memory.get("agent_id"),
            "created_at": memory["created_at"],
            "updated_at": memory.get("updated_at"),
            "metadata": metadata or None,
        }
