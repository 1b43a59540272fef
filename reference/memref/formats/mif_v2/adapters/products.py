"""The four adapters for JSON lists. Each reads the documented shape, and what its product really emits (E20)."""

import json
from typing import Any

from memref.formats.mif_v2.adapters.base import Row, RowAdapter, as_tags, json_or_none
from memref.io import times
from memref.io.pointer import Json, dig

_MEM0_TYPES = {name: name for name in ("decision", "learning", "error", "task")}
_MEM0_TYPES |= {"fact": "learning", "mistake": "error", "todo": "task"}
_LANGCHAIN_TYPES = {
    "memory": "observation",
    "preference": "observation",
    "note": "observation",
    "fact": "learning",
}


class Mem0(RowAdapter):
    id = "mem0"

    def memory_from(self, row: Row) -> Json:
        metadata = row.take(dict, "metadata") or {}
        category = metadata.get("category")
        return row.take_id("id") | {
            "content": row.take(str, "memory"),
            "created_at": row.take_time("created_at"),
            "updated_at": row.take_time("updated_at"),
            "memory_type": _MEM0_TYPES.get(category.lower(), "observation")
            if isinstance(category, str)
            else None,
            "tags": as_tags(metadata.get("tags")) or as_tags(row.rest.get("categories")),
            "metadata": metadata or None,
            "agent_id": row.take(str, "agent_id"),
        }

    def to_mif(self, text: str, warnings: list[str]) -> Json:
        """A document has one user, so it names one only when every memory is theirs (E21)."""
        document = super().to_mif(text, warnings)
        aside = dig(document, ("vendor_extensions", self.id, "memory_metadata"), {})
        users = [dig(aside, (memory["id"], "user_id"), None) for memory in document["memories"]]
        if users and users[0] is not None and all(user == users[0] for user in users):
            return document | {"export_meta": {"user_id": str(users[0])}}
        if any(user is not None for user in users):
            warnings.append(
                "the records are not all of one user, so each memory has its own `metadata.user_id`"
            )
        for memory, user in zip(document["memories"], users, strict=True):
            if user is not None:
                memory["metadata"] = {"user_id": user} | memory.get("metadata", {})
        return document

    def row_from(self, memory: Json, document: Json) -> Json:
        mapped = {"category": memory.get("memory_type"), "tags": memory.get("tags")}
        return {
            "id": _own_id(memory, self.id),
            "memory": memory["content"],
            "user_id": dig(document, ("export_meta", "user_id"), None),
            "agent_id": memory.get("agent_id"),
            "created_at": memory["created_at"],
            "updated_at": memory.get("updated_at"),
            "metadata": {key: value for key, value in mapped.items() if value}
            | memory.get("metadata", {})
            or None,
        }


class CrewAI(RowAdapter):
    id = "crewai"

    def memory_from(self, row: Row) -> Json:
        if isinstance(text := row.rest.get("metadata"), str) and isinstance(
            parsed := json_or_none(text), dict
        ):
            row.rest["metadata"] = parsed
        return row.take_id("id") | {
            "content": row.take(str, "task_description"),
            "created_at": row.take_time("datetime"),
            "metadata": _with_score(row.take(dict, "metadata") or {}, row),
        }

    def row_from(self, memory: Json, document: Json) -> Json:
        metadata, created = dict(memory.get("metadata", {})), times.instant(memory["created_at"])
        score = metadata.pop("score", None)
        return {
            "task_description": memory["content"],
            "metadata": json.dumps(metadata, ensure_ascii=False),
            "datetime": created and str(created.timestamp()),
            "score": score,
        }


class LangChain(RowAdapter):
    id = "langchain"

    def memory_from(self, row: Row) -> Json:
        value = row.rest.pop("value", None)
        others = dict(value) if isinstance(value, dict) else {"content": value}
        kind = others.pop("kind").lower() if isinstance(others.get("kind"), str) else None
        content = others.pop("content") if "content" in others else others or None
        if isinstance(content, dict) and isinstance(
            content.get("content"), str
        ):  # as LangMem's store manager has it
            others = content | others
            content = others.pop("content")
        if not isinstance(content, str | None):
            row.warn("its value has no text, so `content` is the value as JSON")
            content = json.dumps(content, ensure_ascii=False)
        return row.take_id("key") | {
            "content": content,
            "created_at": row.take_time("created_at", "createdAt"),
            "updated_at": row.take_time("updated_at", "updatedAt"),
            "memory_type": _LANGCHAIN_TYPES.get(kind, kind) if kind else None,
            "tags": as_tags(row.take(list, "namespace")),
            "metadata": _with_score(others, row),
        }

    def row_from(self, memory: Json, document: Json) -> Json:
        metadata = dict(memory.get("metadata", {}))
        score = metadata.pop("score", None)
        kind = memory.get("memory_type", "memory").capitalize()
        return {
            "namespace": memory.get("tags") or ["memories"],
            "key": memory.get("external_id") or memory["id"],
            "value": metadata | {"kind": kind, "content": memory["content"]},
            "created_at": memory["created_at"],
            "updated_at": memory.get("updated_at"),
            "score": score,
        }


class Generic(RowAdapter):
    id = "generic"

    def memory_from(self, row: Row) -> Json:
        kind = row.take(str, "type", "memory_type")
        return row.take_id("id") | {
            "content": row.take(str, "content"),
            "created_at": row.take_time("timestamp", "created_at", "date"),
            "updated_at": row.take_time("updated_at"),
            "memory_type": kind.lower() if kind else None,
            "tags": as_tags(row.take(list, "tags") or row.take(str, "tags")),
            "metadata": row.take(dict, "metadata") or None,
        }

    def row_from(self, memory: Json, document: Json) -> Json:
        return {
            "id": _own_id(memory, self.id),
            "content": memory["content"],
            "type": memory.get("memory_type"),
            "timestamp": memory["created_at"],
        } | {key: memory.get(key) for key in ("updated_at", "tags", "metadata")}


def _with_score(metadata: Json, row: Row) -> Json | None:
    score = row.rest.pop("score", None)
    if score is not None and metadata.get("score", score) != score:
        row.rest["metadata_score"] = metadata["score"]
    return (metadata if score is None else metadata | {"score": score}) or None


def _own_id(memory: Json, product: str) -> Any:
    """A memory that came from this product goes back under the id that it had there."""
    came_from_it = dig(memory, ("source", "source_type")) == product
    return (came_from_it and memory.get("external_id")) or memory["id"]
