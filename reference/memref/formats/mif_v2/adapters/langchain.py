"""The adapter for LangChain. `memref.products.langgraph` knows the shapes of its items (E20)."""

from functools import partial

from memref.formats.mif_v2.adapters.base import Reading
from memref.formats.mif_v2.adapters.rows import (
    Row,
    RowAdapter,
    as_tags,
    as_text,
    id_fields,
    warn,
    with_score,
)
from memref.io.pointer import Json
from memref.products import langgraph
from memref.products.entry import Entry

_TYPES = {
    "memory": "observation",
    "preference": "observation",
    "note": "observation",
    "fact": "learning",
}
# Several kinds give one type, so such a kind is kept aside under this key.
_KIND = "value_kind"


def memory_type(kind: str) -> str:
    """The type for a kind, by the table in mif-tools' code (E22)."""
    return _TYPES.get(kind.lower(), kind.lower())


class LangChain(RowAdapter):
    id = "langchain"

    def read_rows(self, text: str, reading: Reading) -> list[Row]:
        return self.rows_in_json(text, reading, partial(self.memory_from, reading))

    def memory_from(self, reading: Reading, entry: Entry) -> Json:
        item = langgraph.item(entry)
        if not isinstance(item.content, str):
            warn(reading, entry, "its value has no text, so `content` is the value as JSON")
            entry.became(item.content)
        if item.kind and memory_type(item.kind).capitalize() != item.kind:
            entry.rest.setdefault(_KIND, item.kind)
        return {
            **id_fields(item.key),
            "content": as_text(item.content),
            "created_at": item.created,
            "updated_at": item.updated,
            "memory_type": memory_type(item.kind) if item.kind else None,
            "tags": as_tags(item.namespace),
            "metadata": with_score(item.fields, item.score, entry),
        }

    def row_from(self, memory: Json, kept: Json, document: Json) -> Json:
        value = dict(memory.get("metadata", {}))
        score = value.pop("score", None)
        kind = kept.pop(_KIND, None)
        if not isinstance(kind, str) or memory_type(kind) != memory.get("memory_type"):
            kind = memory.get("memory_type", "memory").capitalize()
        value.update(kind=kind, content=memory["content"])
        return {
            "namespace": memory.get("tags") or ["memories"],
            "key": memory.get("external_id") or memory["id"],
            "value": value,
            "created_at": memory["created_at"],
            "updated_at": memory.get("updated_at"),
            "score": score,
        }
