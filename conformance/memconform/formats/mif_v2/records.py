"""A MIF v2 document as records: its memories, its graph, and a header with the rest."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from memconform.api.records import HEADER, Record, linked, text_or_none, unambiguous, unordered
from memref.formats.mif_v2.meaning import meaning
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.pointer import Json, dig

_GRAPH = "knowledge_graph"
_LISTS = {
    "memory": ("memories",),
    "entity": (_GRAPH, "entities"),
    "relationship": (_GRAPH, "relationships"),
}
_LINKS = {
    "parent_id": "memory",
    "related_memory_ids": "memory",
    "source_entity_id": "entity",
    "target_entity_id": "entity",
}
_SETS = ("tags", "types", "entities", "related_memory_ids")
_OF_THIS_EXPORT = (
    "id",
    "created_at",
    "checksum",
)  # in `export_meta`; they differ each time, as `generator` may


def records(path: Path) -> Iterator[Record]:
    parsed = strict_json.read(path)
    data = unambiguous(parsed, path)
    if not isinstance(dig(data, ["memories"]), list):
        raise InputError("is not MIF v2: it has no list of `memories`", path, 1)
    yield Record(HEADER, HEADER, "", _header(data), path)
    names: dict[Any, Any] = {}  # of the entities, by id
    for kind, place in _LISTS.items():
        for index, item in enumerate(items if isinstance(items := dig(data, place), list) else []):
            fields = meaning(item) if isinstance(item, dict) else {"value": item}
            id = text_or_none(fields.get("id"))
            if kind == "entity":
                names[id] = fields.get("name")
            line = partial(parsed.line_of, (*place, index))
            yield Record(
                kind, id, _likeness(kind, fields, names), _comparable(kind, fields), path, line
            )


def _likeness(kind: str, fields: Json, names: dict[Any, Any]) -> str:
    if kind != "relationship":
        return text_or_none(fields.get("content" if kind == "memory" else "name")) or ""
    source, target = (
        names.get(id := str(fields.get(f"{end}_entity_id")), id) for end in ("source", "target")
    )
    return f"{source} {fields.get('relation_type')} {target}"


def _comparable(kind: str, fields: Json) -> Json:
    links = {key: linked(fields[key], target) for key, target in _LINKS.items() if key in fields}
    # A version that rises from its default has changed. It was not added.
    return unordered(({"version": 1} if kind == "memory" else {}) | fields | links, *_SETS)


def _header(data: Json) -> Json:
    header = {
        key: value
        for key, value in data.items()
        if key not in ("mif_version", "generator", "memories")
    }
    for key, left_out in (
        ("export_meta", _OF_THIS_EXPORT),
        (_GRAPH, ("entities", "relationships")),
    ):
        if isinstance(header.get(key), dict):
            header[key] = {
                name: value for name, value in header[key].items() if name not in left_out
            }
    return dict(meaning(header))
