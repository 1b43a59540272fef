"""What each adapter of MIF v2 carries: from its product's format, and there and back."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace

from memconform.api.hard_values import NEAR_TWINS, Carrier, Field, kinds
from memconform.api.judge import Observation
from memconform.api.routes import chain
from memconform.formats.mif_v2 import fields, routes
from memref.io import strict_json
from memref.io.pointer import Json, Place, dig, objects
from memref.io.times import instant

_TIME = kinds.time(fields.MILLISECOND)
_TAGS = kinds.labels(is_bare=True)
_EXACT_TEXT = kinds.text(syntax=fields.SYNTAX)
_TRIMMED_TEXT = kinds.text("trimmed", fields.SYNTAX)  # E19
_LINKED = "The target "  # and then its id: the content of a memory that a link leads to
_WHOLE = "adapters/whole-values"
# Other formats have coarser times, and may have tags with commas between them.
_LOOSER = {"/updated_at": _TIME, "/tags": _TAGS}
_OF_A_MEMORY = [replace(one, kind=_LOOSER.get(one.pointer, one.kind)) for one in fields.OF_A_MEMORY]


# What came back


def came_back(seen: Observation) -> Json:
    data = strict_json.read(seen.output).data if seen.step.output else seen.reply.result
    return data if isinstance(data, dict) else {}


def listed(seen: Observation, place: Place) -> list[Json]:
    return [item for _, item in objects(dig(came_back(seen), place))]


def memories_of(seen: Observation) -> list[Json]:
    """A link names its target by the id that was sent, since a memory may get a new one."""
    memories = listed(seen, ("memories",))
    sent_ids = {}
    for memory in memories:
        sent_ids[str(memory.get("id")).lower()] = str(memory.get("content")).removeprefix(_LINKED)
    relinked = []
    for memory in memories:
        links = memory.get("related_memory_ids")
        if isinstance(links, list):
            ids = [sent_ids.get(str(link).lower(), link) for link in links]
            relinked.append(memory | {"related_memory_ids": ids})
        else:
            relinked.append(memory)
    return relinked


# What is sent


def completed(memories: list[Json]) -> list[Json]:
    """With the size of each vector, and with a memory for each link to lead to."""
    whole = []
    targets = {}
    for memory in memories:
        whole.append(dict(memory))
        if "embeddings" in memory:
            embeddings = memory["embeddings"]
            whole[-1]["embeddings"] = embeddings | {"dimensions": len(embeddings["vector"])}
        for id in memory.get("related_memory_ids", []):
            targets[id] = fields.least_memory(0) | {"id": id, "content": _LINKED + id}
    return [*whole, *targets.values()]


def _send_document(memories: list[Json]) -> Json:
    return {"input": routes.source({"memories": completed(memories)})}


def _without_none(row: Json) -> Json:
    return {key: value for key, value in row.items() if value is not None}


def _as_mem0(memory: Json) -> Json:
    return {
        "id": memory.get("external_id", memory["id"]),
        "memory": memory["content"],
        "created_at": memory["created_at"],
        "metadata": _without_none(memory.get("metadata", {}) | {"tags": memory.get("tags")}),
    }


def _as_crewai(memory: Json) -> Json:
    created = instant(memory["created_at"])
    metadata = dict(memory.get("metadata", {}))
    row = {
        "task_description": memory["content"],
        "score": metadata.pop("score", None),
        "metadata": json.dumps(metadata),
        "datetime": created and str(created.timestamp()),
    }
    return _without_none(row)


def _as_langchain(memory: Json) -> Json:
    row = {
        "namespace": memory.get("tags", ["harbour"]),
        "key": memory.get("external_id", memory["id"]),
        "value": {"kind": "Memory", "content": memory["content"]},
        "created_at": memory["created_at"],
        "updated_at": memory.get("updated_at"),
        "score": dig(memory, ("metadata", "score"), None),
    }
    return _without_none(row)


def _as_generic(memory: Json) -> Json:
    row = {
        "content": memory["content"],
        "timestamp": memory["created_at"],
        "type": memory.get("memory_type"),
        "tags": memory.get("tags"),
        "metadata": memory.get("metadata"),
    }
    return _without_none(row)


def _rows(as_row: Callable[[Json], Json]) -> Callable[[list[Json]], Json]:
    return lambda memories: {"input": {"name": "export.json", "json": list(map(as_row, memories))}}


def _send_markdown(memories: list[Json]) -> Json:
    blocks = []
    for memory in memories:
        # In the style of the documented example: a bare time, and tags in brackets.
        tags = json.dumps(memory.get("tags", []), ensure_ascii=False)
        front = f"created_at: {memory['created_at']}\ntags: {tags}\n"
        blocks.append(f"---\n{front}---\n{memory['content']}\n")
    return {"input": {"name": "export.md", "text": "\n".join(blocks)}}


# The adapters

_OTHER_METADATA = Field("/metadata/acme", kinds.free_form(), _WHOLE, demand="if-carried")

# How memories are spelled in each product's format, and the fields of its documented mapping.
_PRODUCTS = {
    "mem0": (
        _rows(_as_mem0),
        [
            Field("/content", _EXACT_TEXT, "mem0/content"),
            Field("/created_at", _TIME, "mem0/created"),
            Field("/external_id", kinds.label(), "mem0/id"),
            Field("/tags", _TAGS, "mem0/tags"),
            _OTHER_METADATA,
        ],
    ),
    "crewai": (
        _rows(_as_crewai),
        [
            Field("/content", _EXACT_TEXT, "crewai/content"),
            Field("/created_at", _TIME, "crewai/created"),
            Field("/metadata/acme", kinds.free_form(), "crewai/metadata"),
            Field("/metadata/score", kinds.number(0, 1), "crewai/score"),
        ],
    ),
    "langchain": (
        _rows(_as_langchain),
        [
            Field("/content", _EXACT_TEXT, "langchain/content"),
            Field("/created_at", _TIME, "langchain/created"),
            Field("/updated_at", _TIME, "langchain/updated"),
            Field("/external_id", kinds.label(), "langchain/key"),
            Field("/tags", _TAGS, "langchain/namespace"),
            Field("/metadata/score", kinds.number(0, 1), "langchain/score"),
        ],
    ),
    "generic": (
        _rows(_as_generic),
        [
            Field("/content", _EXACT_TEXT, "generic/content"),
            Field("/created_at", _TIME, "generic/created"),
            Field("/tags", _TAGS, "generic/tags"),
            _OTHER_METADATA,
        ],
    ),
    "markdown": (
        _send_markdown,
        [
            # With no `---` in it, since the page gives no way to escape that (E19).
            Field("/content", kinds.text("trimmed"), "markdown/blocks"),
            Field("/created_at", _TIME, "markdown/created"),
            Field("/tags", _TAGS, "markdown/tags"),
        ],
    ),
}


def _there_and_back(adapter: str) -> Carrier:
    """Only the content and the time must return (E18). What else returns must return whole."""
    own = [Field("/content", _TRIMMED_TEXT, "adapters/content-returns")]
    if adapter != "custom":
        own.append(Field("/created_at", _TIME, "adapters/time-returns"))
    taken = {field.pointer for field in own} | {"/memory_type"}  # types go through a table (E22)
    for field in _OF_A_MEMORY:
        if field.pointer not in taken:
            own.append(replace(field, rule=_WHOLE, demand="if-carried"))
    route = chain(routes.convert("shodh", adapter), routes.convert(adapter, "shodh"))
    return Carrier(
        f"through-{adapter}",
        route | {"via": f"through {adapter}"},
        fields.least_memory,
        own,
        _send_document,
        memories_of,
        marked="/content",
        count_rule="adapters/content-returns",
        twins=NEAR_TWINS,
        group=fields.own_group,
    )


def _from(name: str, adapter: str, send: Callable[[list[Json]], Json], own: list[Field]) -> Carrier:
    return Carrier(
        f"from-{name}",
        routes.convert(adapter, "shodh") | {"via": f"from {adapter}"},
        fields.least_memory,
        own,
        send,
        memories_of,
        marked="/content",
        count_rule=own[0].rule,
        twins=NEAR_TWINS,
    )


def _send_version_1(memories: list[Json]) -> Json:
    old = [memory | {"id": f"mem_{memory['id']}", "type": "Decision"} for memory in memories]
    return {"input": {"name": "export.json", "json": {"mif_version": "1.0", "memories": old}}}


def carriers() -> Iterator[Carrier]:
    for adapter, (send, own) in _PRODUCTS.items():
        # The way there and back already has the adapter read many records.
        yield replace(_from(adapter, adapter, send, own), count_rule=None)
    for adapter in (*routes.ADAPTERS, "custom"):
        yield _there_and_back(adapter)

    native = [replace(field, rule="shodh/native") for field in _OF_A_MEMORY]
    yield _from("shodh", "shodh", _send_document, native)
    in_version_1 = ("content", "created_at", "tags")
    old = [replace(one, rule="shodh/imports-v1") for one in native if one.name in in_version_1]
    yield _from("shodh-v1", "shodh", _send_version_1, old)
