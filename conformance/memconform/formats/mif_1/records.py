"""A MIF 1.x file or bundle as records. 0.1 is read in the same way, with its own meaning."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from memconform.api.records import (
    HEADER,
    Link,
    Record,
    Unordered,
    text_or_none,
    unambiguous,
    unordered,
)
from memref.formats.mif import links, storage
from memref.formats.mif.meaning import SETS, meaning
from memref.formats.mif.projection import URN
from memref.formats.mif.versions import is_container
from memref.io import yaml12
from memref.io.pointer import Json, dig, objects
from memref.rules.mif.validator import Mif1Validator
from memref.rules.validator import Validator

# Every container has these, so they say nothing that a bundle lacks.
_CONTAINER_SYNTAX = ("@context", "@type", "containerProfileVersion")

# From a target and the place of its source to the id that it names.
Finder = Callable[[str, str], str | None]


def records(path: Path) -> list[Record]:
    found = Reader(Mif1Validator(path), of_jsonld=meaning, of_note=_of_note).records_by_place()

    def id_of(target: str, source: str) -> str | None:
        if target.startswith(URN):
            return target.removeprefix(URN).removeprefix("memory:")
        record = found.get(links.resolve(target, source))
        return record.id if record else None

    return with_links(found, id_of)


def _of_note(front: Json, body: str) -> Json:
    fields = meaning({**front, "content": body})
    stated = front.get("content")  # the body takes its place, but it can be lost too (E21)
    if stated is not None and str(stated).strip() not in body:
        fields["content in front matter"] = stated
    return fields


@dataclass(frozen=True)
class Reader:
    """Reads the files that a validator covers. The two functions give a memory's meaning."""

    validator: Validator
    of_jsonld: Callable[[Json], Json]
    of_note: Callable[[Json, str], Json]

    def records_by_place(self) -> dict[str, Record]:
        """A record's place is its file's path from the root."""
        root = self.validator.root
        found = {}
        for file in self.validator.members():
            name = file.relative_to(root).as_posix() if self.validator.is_folder else file.name
            if is_container(file):
                for index, record in enumerate(self._contained(file)):
                    found[f"/{name}#{index}"] = record
            elif not self._is_no_concept(file):
                found[f"/{name}"] = self._record(file)
        return _without_projections(found)

    def _is_no_concept(self, file: Path) -> bool:
        """An index, a log or a README gives no record, and so is compared as a file."""
        if not self.validator.is_folder:
            return False
        if storage.is_root_readme(file, self.validator.root):
            return storage.read_note(file).front is None
        return storage.is_reserved(file.name)

    def _record(self, file: Path) -> Record:
        if file.suffix.lower() in (".yaml", ".yml"):
            return _definition(unambiguous(yaml12.read(file), file), file)
        if storage.is_json(file):
            data = unambiguous(storage.read_json(file), file)
            if storage.is_companion(data) or file.name.lower().endswith(".ontology.jsonld"):
                return _definition(data, file)
            return _memory(self.of_jsonld(data), file)
        note = storage.read_note(file)
        front = unambiguous(note.front, file) if note.front else {}
        return _memory(self.of_note(front, note.body), file)

    def _contained(self, file: Path) -> Iterator[Record]:
        """The records of a corpus container (1.3), and what it says besides."""
        parsed = storage.read_json(file)
        container = unambiguous(parsed, file)
        header = {key: value for key, value in container.items() if key not in _CONTAINER_SYNTAX}
        entries = header.pop("records") if isinstance(header.get("records"), list) else []
        for index, entry in enumerate(entries):
            record = self._entry(_as_fields(entry), file)
            yield replace(record, line=partial(parsed.line_of, ("records", index)))
        if header:
            yield Record(HEADER, HEADER, "", header, file)

    def _entry(self, entry: Json, file: Path) -> Record:
        has_payload = isinstance(entry.get("payload"), dict)
        payload = entry["payload"] if has_payload else entry
        kind = entry.get("kind")
        if kind == "memory":
            record = _memory(self.of_jsonld(payload), file)
        else:
            id = text_or_none(payload.get("id", payload.get("url")))
            record = Record(text_or_none(kind) or "document", id, "", payload, file)
        beside = {key: value for key, value in entry.items() if key not in ("kind", "payload")}
        if has_payload and beside:
            return replace(record, fields={**record.fields, "(beside the payload)": beside})
        return record


def with_links(found: dict[str, Record], id_of: Finder) -> list[Record]:
    """A relationship names the same memory, whether by its URN or by wherever its file now lies."""

    def linked(edge: Any, source: str) -> Any:
        target = dig(edge, ("target",))
        id = id_of(target, source) if isinstance(target, str) else None
        return {**edge, "target": Link("memory", id, target)} if id else edge

    linked_records = []
    for source, record in found.items():
        edges = record.fields.get("relationships")
        if edges and objects(edges):
            edges = Unordered(linked(edge, source) for edge in edges)
            record = replace(record, fields={**record.fields, "relationships": edges})
        linked_records.append(record)
    return linked_records


def _without_projections(found: dict[str, Record]) -> dict[str, Record]:
    """Markdown stands for its JSON-LD (§6). What only the JSON-LD says is a record of its own."""
    notes = {}
    for record in found.values():
        if record.kind == "memory" and record.id and not storage.is_json(record.path):
            notes[record.id] = record.fields
    kept = {}
    for place, record in found.items():
        if record.kind != "memory" or not storage.is_json(record.path) or record.id not in notes:
            kept[place] = record
            continue
        source = notes[record.id]
        own = {key: value for key, value in record.fields.items() if source.get(key) != value}
        if own:
            kept[place] = replace(record, kind="projection", fields={"id": record.id, **own})
    return kept


def _definition(data: Any, file: Path) -> Record:
    """An ontology, an entity's definition or a context."""
    id = text_or_none(dig(data, ("ontology", "id"), dig(data, ("@id",))))
    return Record("definition", id, file.name, _as_fields(data), file)


def _memory(fields: Json, file: Path) -> Record:
    content = text_or_none(fields.get("content")) or ""
    return Record("memory", text_or_none(fields.get("id")), content, unordered(fields, *SETS), file)


def _as_fields(data: Any) -> Json:
    return data if isinstance(data, dict) else {"value": data}
