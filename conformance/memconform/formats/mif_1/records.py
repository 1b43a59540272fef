"""A MIF 1.x file or bundle as records."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from memconform.api.records import Link, Record, Unordered, text_or_none, unambiguous, unordered
from memref.formats.mif import links, projection, storage
from memref.formats.mif.meaning import meaning
from memref.formats.mif.versions import is_container
from memref.io import yaml12
from memref.io.pointer import Json, dig, objects
from memref.rules.mif.validator import Mif1Validator
from memref.rules.validator import Validator

_SETS = ("tags", "aliases", "entities", "relationships", "citations", "documents")

Finder = Callable[
    [str, str], str | None
]  # from a target and the place of its source to the id that it names


def records(path: Path) -> list[Record]:
    found = read(
        Mif1Validator(path), meaning, lambda front, body: meaning(front | {"content": body})
    )

    def id_of(target: str, source: str) -> str | None:
        if target.startswith(projection.URN):
            return target.removeprefix(projection.URN).removeprefix("memory:")
        return record.id if (record := found.get(links.resolve(target, source))) else None

    return with_links(found, id_of)


def read(
    validator: Validator, of_jsonld: Callable[[Json], Json], of_note: Callable[[Json, str], Json]
) -> dict[str, Record]:
    """The records by their path from the root. Markdown stands for its projection (§6)."""
    root, found = validator.root, dict[str, Record]()
    for file in validator.members():
        place = "/" + (file.relative_to(root).as_posix() if validator.is_folder else file.name)
        if is_container(file):
            found |= {
                f"{place}#{index}": record
                for index, record in enumerate(_contained(file, of_jsonld))
            }
        elif file.suffix.lower() in (".yaml", ".yml"):
            found[place] = _definition(unambiguous(yaml12.read(file), file), file)
        elif storage.is_json(file):
            data = unambiguous(storage.read_json(file), file)
            is_memory = not (
                storage.is_companion(data) or file.name.lower().endswith(".ontology.jsonld")
            )
            found[place] = _memory(of_jsonld(data), file) if is_memory else _definition(data, file)
        elif not (validator.is_folder and file.name in storage.RESERVED_NAMES):
            note = storage.read_note(file)
            if note.front or not storage.is_root_readme(file, root):
                found[place] = _memory(
                    of_note(unambiguous(note.front, file) if note.front else {}, note.body), file
                )
    notes = {
        one.id
        for one in found.values()
        if one.kind == "memory" and one.id and not storage.is_json(one.path)
    }
    return {
        place: one
        for place, one in found.items()
        if not (storage.is_json(one.path) and one.id in notes)
    }


def with_links(found: dict[str, Record], id_of: Finder) -> list[Record]:
    """A relationship names the same memory, whether by its URN or by wherever its file now lies."""

    def linked(edge: Json, source: str) -> Json:
        id = id_of(edge["target"], source) if isinstance(edge.get("target"), str) else None
        return edge | {"target": Link("memory", id, edge["target"])} if id else edge

    for source, record in found.items():
        if (edges := objects(record.fields.get("relationships"))) and len(edges) == len(
            record.fields["relationships"]
        ):
            fields = record.fields | {
                "relationships": Unordered(linked(edge, source) for _, edge in edges)
            }
            found[source] = replace(record, fields=fields)
    return list(found.values())


def _contained(file: Path, of_jsonld: Callable[[Json], Json]) -> Iterator[Record]:
    """The records of a corpus container (1.3)."""
    parsed = storage.read_json(file)
    for index, entry in objects(unambiguous(parsed, file).get("records")):
        payload = entry["payload"] if isinstance(entry.get("payload"), dict) else entry
        if entry.get("kind") == "memory":
            record = _memory(of_jsonld(payload), file)
        else:
            record = Record(
                "document", text_or_none(payload.get("id", payload.get("url"))), "", payload, file
            )
        yield replace(record, line=partial(parsed.line_of, ("records", index)))


def _definition(data: Any, file: Path) -> Record:
    """An ontology, an entity's definition or a context."""
    id = text_or_none(dig(data, ("ontology", "id"), dig(data, ("@id",))))
    return Record(
        "definition", id, file.name, data if isinstance(data, dict) else {"value": data}, file
    )


def _memory(fields: Json, file: Path) -> Record:
    content = text_or_none(fields.get("content")) or ""
    return Record(
        "memory", text_or_none(fields.get("id")), content, unordered(fields, *_SETS), file
    )
