"""What a migrator carries from each kind of source into a bundle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from memconform.api.hard_values import Carrier, Field, kinds
from memconform.api.judge import Observation
from memconform.formats.mif_1.fields import FIELDS, least_memory
from memref.formats.mif import storage
from memref.formats.mif.legacy import note
from memref.formats.mif.meaning import meaning
from memref.io.pointer import Json, dig, objects

_TEXT_AND_TIME = "migration/keeps-text-and-time"
_CONTENT = Field("/content", kinds.text("within"), _TEXT_AND_TIME)
_CREATED = Field("/created", kinds.time(), _TEXT_AND_TIME)
# A migrator chooses where a link leads, so links are only numbered and counted.
_LINKS = Field("/relationships", kinds.items(int), "migration/keeps-links")
# These take another shape in 0.1, or are not in it.
_NOT_AS_IN_0_1 = ("content", "created", "entities", "relationships", "properties", "documents")


def _if_carried(field: Field) -> Field:
    return replace(field, rule="migration/whole-values", demand="if-carried")


def _as_in_1(*names: str) -> list[Field]:
    return [_if_carried(field) for field in FIELDS if field.name in names]


def _migrated(seen: Observation) -> list[Json]:
    memories = []
    for memory in storage.load_bundle(seen.output).values():
        links = objects(memory.get("relationships"))
        memories.append(meaning(memory) | {"relationships": [number for number, _ in links]})
    return memories


def _all_content(seen: Observation) -> str:
    return "\n".join(str(memory.get("content")) for memory in _migrated(seen))


def _carrier(source: str, fields: Sequence[Field], send: Callable[[list[Json]], Json]) -> Carrier:
    route = {
        "roles": ["migrator"],
        "needs": [f"from-{source}"],
        "op": "migrate",
        "options": {"from": source},
        "output": "bundle",
    }
    return Carrier(
        f"from-{source}",
        route,
        least_memory,
        fields,
        send,
        _migrated,
        marked="/content",
        count_rule=_TEXT_AND_TIME,
    )


def _rows(as_row: Callable[[Json], Json]) -> Callable[[list[Json]], Json]:
    def send(memories: list[Json]) -> Json:
        rows = []
        for memory in memories:
            rows.append({key: value for key, value in as_row(memory).items() if value is not None})
        return {"input": {"name": "export.json", "json": rows}}

    return send


def _as_mem0(memory: Json) -> Json:
    return {
        "id": memory["id"],
        "memory": memory["content"],
        "created_at": memory["created"],
        "updated_at": memory.get("modified"),
        "metadata": dig(memory, ("extensions", "mem0", "metadata"), None),
    }


def _as_zep(memory: Json) -> Json:
    edges = []
    for number in memory.get("relationships", []):
        edges.append({"source": "vessel:tern", "target": f"place:quay{number}", "relation": "uses"})
    return {
        "uuid": memory["id"],
        "content": memory["content"],
        "created_at": memory["created"],
        "t_valid": dig(memory, ("temporal", "validFrom"), None),
        "t_invalid": dig(memory, ("temporal", "validUntil"), None),
        "entity_edges": edges or None,
        "metadata": dig(memory, ("extensions", "zep", "metadata"), None),
    }


def _as_subcog(memory: Json) -> Json:
    return {
        "id": memory["id"],
        "content": memory["content"],
        "namespace": "runbooks",
        "tags": memory.get("tags"),
        "created_at": memory["created"],
    }


def _with_links(memory: Json, heading: str) -> Json:
    """Each relationship as a typed wiki-link at the end of the body."""
    fields = dict(memory)
    links = [f"- uses [[quay{number}]]" for number in fields.pop("relationships", [])]
    if links:
        fields["content"] += "\n".join([heading, *links])
    return fields


def _send_vault(memories: list[Json]) -> Json:
    files = {}
    for number, memory in enumerate(memories):
        front, body = note.write(_with_links(memory, "\n\n## Relationships\n"))
        files[f"note-{number:04}.memory.md"] = {"markdown": front | {"content": body}}
    return {"input": {"name": "vault", "files": files}}


def _send_notes(memories: list[Json]) -> Json:
    files = {}
    for number, memory in enumerate(memories):
        fields = _with_links(memory, "\n\n## Relations\n")
        own: Json = {key: fields[key] for key in ("title", "tags", "content") if key in fields}
        files[f"note-{number:04}.md"] = {"markdown": {"type": "note", **own}}
    return {"input": {"name": "notes", "files": files}}


def _send_block(memories: list[Json]) -> Json:
    value = "\n".join(memory["content"] for memory in memories)
    return {"input": {"name": "export.json", "json": [{"label": "human", "value": value}]}}


def _of_letta() -> Carrier:
    """A block may be split into a memory for each fact, so its words are looked for in all.

    The text of many lines is therefore its large collection too.
    """
    words = replace(_CONTENT, kind=kinds.text("words"))
    letta = _carrier("letta", [words], _send_block)
    return replace(
        letta, receive=lambda seen: [{"content": _all_content(seen)}], marked=None, count_rule=None
    )


def _metadata_of(vendor: str) -> Field:
    return _if_carried(Field(f"/extensions/{vendor}/metadata/acme", kinds.free_form(), ""))


def carriers() -> Iterator[Carrier]:
    basics = [_CONTENT, _CREATED]
    in_both = [field for field in FIELDS if field.name.partition(".")[0] not in _NOT_AS_IN_0_1]
    in_both = [field for field in in_both if field.name != "citations.author"]  # a link in 0.1
    yield _carrier("mif-0.1", [*basics, _LINKS, *map(_if_carried, in_both)], _send_vault)
    yield _carrier("mem0", [*basics, *_as_in_1("modified"), _metadata_of("mem0")], _rows(_as_mem0))
    window = [
        Field(f"/temporal/{key}", kinds.time(), "migration/keeps-validity")
        for key in ("validFrom", "validUntil")
    ]
    yield _carrier("zep", [*basics, *window, _LINKS, _metadata_of("zep")], _rows(_as_zep))
    yield _carrier("subcog", [*basics, *_as_in_1("tags")], _rows(_as_subcog))
    yield _carrier("basic-memory", [_CONTENT, _LINKS, *_as_in_1("title", "tags")], _send_notes)
    yield _of_letta()
