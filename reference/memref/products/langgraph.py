"""The items of LangGraph's store, in which LangChain and LangMem keep memories.

An item has a `namespace`, a `key` that is unique only within it, and a `value`. A dump of the
Postgres or SQLite table has the namespace as `prefix`, joined by full stops. The value is free:

- LangMem's store manager writes `{"kind": "Memory", "content": {"content": TEXT}}`, or the fields
  of the user's own schema in place of the inner `content`.
- Its tool for managing memories writes `{"content": TEXT}`.
- Programs that call `put` mostly follow LangGraph's guides, which use `text`, `memory` and `data`.
"""

from dataclasses import dataclass
from typing import Any

from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.traces import is_empty
from memref.products.entry import Entry

_TEXT_KEYS = ("content", "text", "memory", "data")


@dataclass(frozen=True)
class Item:
    key: str | None
    namespace: list[Any]
    kind: str | None
    content: Any  # text, or the data of a value that has none
    fields: Json  # what else the value holds
    created: str | None
    updated: str | None
    score: Any  # in the reply to a search
    entry: Entry


def item(entry: Entry) -> Item:
    is_table_row = "prefix" in entry.rest
    value = entry.take_object("value") if is_table_row else None
    if value is None:
        value = entry.rest.pop("value", None)
    fields = dict(value) if isinstance(value, dict) else {"content": value}
    kind = fields.pop("kind") if isinstance(fields.get("kind"), str) else None
    content = _take_content(fields)
    if content == {}:
        raise InputError("has nothing in its `value`")
    return Item(
        key=entry.take_id("key"),
        namespace=_take_namespace(entry),
        kind=kind,
        content=content,
        fields=fields,
        created=entry.take_time("created_at"),
        updated=entry.take_time("updated_at"),
        score=entry.rest.pop("score", None),
        entry=entry,
    )


def _take_content(fields: Json) -> Any:
    """Takes the text out of a value's fields. Where there is none, it takes the data."""
    inner = fields.get("content")
    if isinstance(inner, dict) and isinstance(inner.get("content"), str):
        others = {key: value for key, value in inner.items() if key != "content"}
        if others.keys().isdisjoint(fields):
            del fields["content"]
            fields.update(others)
        else:
            fields["content"] = others
        return inner["content"]
    if not is_empty(inner):
        return fields.pop("content")
    for key in _TEXT_KEYS:
        if isinstance(fields.get(key), str) and fields[key].strip():
            return fields.pop(key)
    if isinstance(inner, str) and len(fields) == 1:  # a blank text, and nothing else
        return fields.pop("content")
    whole = {key: value for key, value in fields.items() if key != "content"}
    fields.clear()
    return whole


def _take_namespace(entry: Entry) -> list[Any]:
    labels = entry.take(list, "namespace")
    if labels is not None:
        return list(labels)
    joined = entry.take_text("namespace", "prefix")
    return list(joined.split(".")) if joined else []  # no label may hold a full stop
