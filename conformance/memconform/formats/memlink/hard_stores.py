"""Canonical records as each store spells them, by its format's page and with no plugin's help."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from memconform.formats.memlink import native
from memref.io.pointer import MISSING, Json, dig, split

_FIRST_TURN = 1772357400  # Unix time


@dataclass(frozen=True)
class Store:
    """A store that has both a reader and a writer."""

    plugin: str
    id_key: str | None  # None where the file's name is the id
    keys: Mapping[str, str]  # the native key of each mapped field, by the field's pointer
    layout: Callable[[dict[str, Json]], Json]  # from native records by id to a folder's files
    reads: str  # the requirement of its reader
    writes: str
    other_reading_rules: Mapping[str, str] = field(default_factory=dict)  # by pointer

    @property
    def is_markdown(self) -> bool:
        return self.keys["/body"] == "content"

    def reading_rule(self, pointer: str) -> str:
        return self.other_reading_rules.get(pointer, self.reads)

    def files(self, records: list[Json]) -> Json:
        by_id = {}
        for record in records:
            own = {self.id_key: record["id"]} if self.id_key else {}
            for pointer, key in ({"/extensions/acme": "acme"} | dict(self.keys)).items():
                _put(own, key.split("."), dig(record, split(pointer)))
            by_id[record["id"]] = own
        return self.layout(by_id)

    def canonical(self, own: Json) -> Json:
        record: Json = {}
        for pointer, key in self.keys.items():
            _put(record, list(split(pointer)), native.value(own, key))
        return record


def _put(record: Json, keys: list[str], value: Any) -> None:
    if value is MISSING:
        return
    for key in keys[:-1]:
        record = record.setdefault(key, {})
    record[keys[-1]] = value


def _notes(folder: str, **defaults: Any) -> Callable[[dict[str, Json]], Json]:
    def layout(by_id: dict[str, Json]) -> Json:
        return {f"{folder}{id}.md": {"markdown": defaults | own} for id, own in by_id.items()}

    return layout


def _one_file(name: str, key: str) -> Callable[[dict[str, Json]], Json]:
    return lambda by_id: {name: {"json": {key: list(by_id.values())}}}


_TIMES = {"/created_at": "created_at", "/updated_at": "updated_at"}

_STORES = [
    Store(
        "ombre",
        "bucket_id",
        {
            "/body": "content",
            "/name": "name",
            "/tags": "tags",
            "/domains": "domain",
            "/valence": "valence",
            "/arousal": "arousal",
            "/created_at": "created",
        },
        _notes("dynamic/travel/", name="Ferry", type="dynamic"),
        "ombre/reads-text",
        "ombre/writes-buckets",
        {
            "/tags": "ombre/reads-labels",
            "/domains": "ombre/reads-labels",
            "/valence": "ombre/reads-scores",
            "/arousal": "ombre/reads-scores",
            "/created_at": "ombre/reads-created",
        },
    ),
    Store(
        "openclaw",
        None,
        {
            "/body": "content",
            "/name": "name",
            "/summary": "description",
            "/tags": "metadata.tags",
            "/importance_score": "metadata.importance",
        },
        _notes("memory/", name="Ferry", metadata={}),
        "openclaw/reads-structured",
        "openclaw/writes-structured",
    ),
    Store(
        "generic",
        "id",
        {
            "/body": "content",
            "/name": "title",
            "/tags": "tags",
            "/created_at": "created",
            "/extensions/acme": "acme",
        },
        _notes(""),
        "generic/reads-notes",
        "generic/writes-notes",
    ),
    Store(
        "mem0",
        "id",
        {
            "/body": "memory",
            "/tags": "categories",
            "/extensions/mem0_metadata": "metadata",
            **_TIMES,
        },
        _one_file("memories.json", "results"),
        "mem0/reads-export",
        "mem0/writes-export",
    ),
    Store(
        "zep",
        "uuid",
        {"/body": "fact", "/extensions/zep_metadata": "metadata", **_TIMES},
        _one_file("facts.json", "facts"),
        "zep/reads-export",
        "zep/writes-export",
    ),
]
STORES = {store.plugin: store for store in _STORES}


def daily_notes(records: list[Json]) -> Json:
    """One day, with a section for each record."""
    sections = []
    for record in records:
        stated = {key: record[key] for key in record if key not in ("schema_version", "body")}
        # An escape keeps a `-->` in a value from ending the comment.
        comment = json.dumps({"kind": "dynamic", **stated}).replace(">", "\\u003e")
        sections.append(
            f"## Ferry\n\n{record['body']}\n\n---\n\n<!-- memlink-roundtrip\n{comment}\n-->\n"
        )
    front = "---\ntitle: 2026-03-01\ncreated_at: 2026-03-01\n---\n\n"
    return {"memory/2026-03-01.md": front + "\n".join(sections)}


def chatgpt_conversation(id: str, turns: list[str]) -> Json:
    mapping = {}
    for number, text in enumerate(turns):
        mapping[f"turn-{number}"] = {
            "id": f"turn-{number}",
            "parent": f"turn-{number - 1}" if number else None,
            "children": [f"turn-{number + 1}"] if number + 1 < len(turns) else [],
            "message": {
                "author": {"role": "assistant" if number % 2 else "user"},
                "create_time": _FIRST_TURN + number,
                "content": {"content_type": "text", "parts": [text]},
            },
        }
    return {"id": id, "title": "Ferry", "mapping": mapping}


def claude_conversation(id: str, turns: list[str]) -> Json:
    messages = []
    for number, text in enumerate(turns):
        messages.append({"sender": "assistant" if number % 2 else "human", "text": text})
    return {"uuid": id, "name": "Ferry", "chat_messages": messages}
