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
# These say who wrote the file and when. They differ at each export of the same memories.
_OF_THE_FILE = ("mif_version", "generator")
_OF_THE_FILE_IN_META = ("id", "created_at", "checksum")


def records(path: Path) -> Iterator[Record]:
    parsed = strict_json.read(path)
    data = unambiguous(parsed, path)
    if not isinstance(dig(data, ["memories"]), list):
        raise InputError("is not MIF v2: it has no list of `memories`", path, 1)
    yield Record(HEADER, HEADER, "", _header(data), path)
    entity_names: dict[Any, Any] = {}  # by id
    for kind, place in _LISTS.items():
        items = dig(data, place)
        if not isinstance(items, list):
            continue  # the header has it
        for index, item in enumerate(items):
            fields = meaning(item) if isinstance(item, dict) else {"value": item}
            id = text_or_none(fields.get("id"))
            if kind == "entity":
                entity_names[id] = fields.get("name")
            likeness = _likeness(kind, fields, entity_names)
            line = partial(parsed.line_of, (*place, index))
            yield Record(kind, id, likeness, _comparable(kind, fields), path, line)


def _likeness(kind: str, fields: Json, entity_names: dict[Any, Any]) -> str:
    if kind == "memory":
        return text_or_none(fields.get("content")) or ""
    if kind == "entity":
        return text_or_none(fields.get("name")) or ""
    source_id = str(fields.get("source_entity_id"))
    target_id = str(fields.get("target_entity_id"))
    source = entity_names.get(source_id, source_id)
    target = entity_names.get(target_id, target_id)
    return f"{source} {fields.get('relation_type')} {target}"


def _comparable(kind: str, fields: Json) -> Json:
    # A version that rises from its default has changed. It was not added.
    comparable: Json = {"version": 1} if kind == "memory" else {}
    for key, value in fields.items():
        comparable[key] = linked(value, _LINKS[key]) if key in _LINKS else value
    return unordered(comparable, *_SETS)


def _header(data: Json) -> Json:
    """All that the document says of its memories outside the three lists."""
    header = _without(data, "memories", *_OF_THE_FILE)
    if isinstance(header.get("export_meta"), dict):
        header["export_meta"] = _without(header["export_meta"], *_OF_THE_FILE_IN_META)
    graph = header.get(_GRAPH)
    if isinstance(graph, dict):
        lists = [key for key in ("entities", "relationships") if isinstance(graph.get(key), list)]
        header[_GRAPH] = _without(graph, *lists)
    return dict(meaning(header))


def _without(fields: Json, *keys: str) -> Json:
    return {key: value for key, value in fields.items() if key not in keys}
