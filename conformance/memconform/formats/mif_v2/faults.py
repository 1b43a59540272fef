"""Seeded faults for MIF v2."""

import json
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from memconform.api.faults import (
    Fault,
    Flaw,
    Handler,
    alters,
    refuses,
    rejects_on,
    replaces,
    skips_rule,
    wraps,
)
from memconform.api.store_faults import empties_before, forgets_on_restart, ignores
from memref.io.pointer import Json, dig

_V2 = "memref.formats.mif_v2"
_CLASSES = {"mem0": "Mem0", "crewai": "CrewAI", "langchain": "LangChain", "generic": "Generic"}

# The rules on documents, by topic. Each has the same fault: a validator that lacks it.
_DOCUMENT_RULES = {
    "file": "well-formed utf-8",
    "document": "is-object version-required version-is-2 memories-required memories-is-list",
    "generator": "shape",
    "export": "shape checksum-shape",
    "privacy": "shape",
    "extensions": "is-object",
    "memory": "is-object id-required id-is-uuid content-required content-is-text created-required created-is-time "
    "updated-is-time type-is-text tags-are-texts metadata-is-object source-shape links-are-texts labels-are-texts "
    "version-is-positive",
    "entities": "shape name-required confidence-in-range",
    "embeddings": "shape required-fields vector-length",
    "graph": "shape entity-shape relationship-shape confidence-in-range",
}


def _taken_in(change: Callable[[Json], Any]) -> Flaw:
    """Each document is changed in place as it is taken in."""

    def apply(outcome: tuple[Json, list[str]]) -> tuple[Json, list[str]]:
        change(outcome[0])
        return outcome

    return alters(f"{_V2}.importing:usable_part", apply)


def _changes(key: str, change: Callable[[Any], Any]) -> Flaw:
    return _taken_in(
        lambda document: [one.update(_changed(one, key, change)) for one in document["memories"]]
    )


def _changed(memory: Json, key: str, change: Callable[[Any], Any]) -> Json:
    return memory | {key: change(memory[key])} if memory.get(key) is not None else memory


def _drops(*place: str) -> Flaw:
    return _taken_in(lambda document: _drop(document, place))


def _drop(value: Any, place: tuple[str, ...]) -> None:
    if isinstance(value, list):
        for item in value:
            _drop(item, place)
    elif isinstance(value, dict) and len(place) > 1:
        _drop(value.get(place[0]), place[1:])
    elif isinstance(value, dict):
        value.pop(place[0], None)


def _adapter(name: str) -> str:
    return f"{_V2}.adapters." + (
        f"products:{_CLASSES[name]}" if name in _CLASSES else f"{name}:{name.title()}"
    )


def _maps(name: str, key: str, change: Callable[[Any], Any]) -> Flaw:
    """An adapter changes one field on the way into MIF."""
    return alters(f"{_adapter(name)}.memory_from", lambda memory: _changed(memory, key, change))


def _forgets(name: str, key: str) -> Flaw:
    return _maps(name, key, lambda value: None)


def _exports(name: str, change: Callable[[Json], Json]) -> Flaw:
    return alters(f"{_adapter(name)}.row_from", change)


def _searches_for(name: str, *markers: str) -> Fault:
    flaw = replaces(
        f"{_adapter(name)}.detect", lambda self, text: all(marker in text for marker in markers)
    )
    return Fault(
        f"{name}/detection",
        "Detection searches the text, and so finds values too.",
        _first(name, flaw),
    )


def _first(name: str, flaw: Flaw) -> Flaw:
    """The flawed adapter is asked by itself, so that no sound one answers before it."""
    alone = replaces(
        f"{_V2}.registry:Registry.detect",
        lambda self, text: self.named(name) if self.named(name).detect(text) else None,
    )
    return lambda request, reference: flaw(request, lambda passed: alone(passed, reference))


def _gives_up(request: Json, reference: Handler) -> Json:
    reply = reference(request)
    return reply | {"result": {"memories": []}} if reply.get("warnings") else reply


def _copies(request: Json, reference: Handler) -> Json:
    Path(request["output"]).write_bytes(Path(request["inputs"]["document"]).read_bytes())
    return {"status": "ok"}


def _as_utc(time: str) -> str:
    return f"{time[:19]}Z"


def _to_ascii(text: str) -> str:
    return text.encode("ascii", "replace").decode()


def _truthy(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value}


_DOCUMENTS = [
    *(
        skips_rule(f"{topic}/{rule}")
        for topic, rules in _DOCUMENT_RULES.items()
        for rule in rules.split()
    ),
    Fault(
        "document/rest-is-optional",
        "A generator is demanded.",
        refuses(lambda raw: b'"generator"' not in raw),
    ),
    Fault("document/is-open", "The root is closed.", refuses(lambda raw: len(json.loads(raw)) > 2)),
    Fault("memory/id-is-v4", "Other versions of UUID are rejected.", rejects_on("memory/id-is-v4")),
    Fault("graph/is-not-null", "A null graph is rejected.", rejects_on("graph/is-not-null")),
]

_EXCHANGE = [
    Fault("output/is-valid", "The data is dumped without a version.", _copies),
    Fault("output/redacts", "Nothing is redacted.", replaces(f"{_V2}.privacy:_PERSONAL", {})),
    Fault("keeps/content", "Content is trimmed.", _changes("content", str.strip)),
    Fault(
        "keeps/content",
        "Content is normalised.",
        _changes("content", lambda it: unicodedata.normalize("NFC", it)),
    ),
    Fault("keeps/created", "An offset is cut off.", _changes("created_at", _as_utc)),
    Fault(
        "keeps/every-memory",
        "Memories are keyed by their time.",
        _taken_in(
            lambda it: it.update(
                memories=list({one["created_at"]: one for one in it["memories"]}.values())
            )
        ),
    ),
    Fault(
        "keeps/every-memory",
        "Only one page is taken.",
        _taken_in(lambda it: it.update(memories=it["memories"][:100])),
    ),
    Fault(
        "import/takes-minimal",
        "An empty export is refused.",
        refuses(lambda raw: not json.loads(raw)["memories"]),
    ),
    Fault("import/takes-optional", "A null is refused.", refuses(lambda raw: b"null" in raw)),
    Fault(
        "import/takes-any-json",
        "The version must come first.",
        refuses(lambda raw: b"mif_version" not in raw[:24]),
    ),
    Fault(
        "import/takes-unknown-types",
        "Types are an enumeration.",
        refuses(
            lambda raw: (
                dig(json.loads(raw), ("memories", 0, "memory_type"), None) not in (None, "decision")
            )
        ),
    ),
    Fault(
        "import/takes-unknown-fields",
        "The root is closed.",
        refuses(lambda raw: len(json.loads(raw)) > 2),
    ),
    Fault("import/takes-any-2-x", "Only 2.0 is taken.", refuses(lambda raw: b'"2.0"' not in raw)),
    Fault("import/goes-on", "One fault rolls the batch back.", _gives_up),
    Fault(
        "import/reports-faults",
        "Faults are swallowed.",
        lambda ask, reference: reference(ask) | {"warnings": []},
    ),
    Fault(
        "import/skips-duplicates",
        "The hash ignores case.",
        replaces(f"{_V2}.importing:content_hash", str.lower),
    ),
    Fault("keeps/memories", "Content is written as ASCII.", _changes("content", _to_ascii)),
    Fault("keeps/id", "New ids are given out.", _changes("id", lambda id: f"00000000{id[8:]}")),
    Fault("keeps/unknown-type", "Types are put in lower case.", _changes("memory_type", str.lower)),
    Fault(
        "keeps/unknown-entity-type",
        "An unknown type of entity becomes `unknown`.",
        _changes(
            "entities",
            lambda entities: [entity | {"entity_type": "unknown"} for entity in entities],
        ),
    ),
    Fault(
        "keeps/extensions", "Other vendors' extensions are dropped.", _drops("vendor_extensions")
    ),
    Fault(
        "keeps/unknown-graph-fields",
        "Further lists are dropped.",
        _drops("knowledge_graph", "episodes"),
    ),
    Fault(
        "keeps/unknown-fields",
        "An entity's unknown field is dropped.",
        _drops("memories", "entities", "span"),
    ),
    Fault("lossless/ids", "An external id becomes a number.", _changes("external_id", int)),
    Fault("lossless/times", "Fractions are cut off.", _changes("created_at", _as_utc)),
    Fault(
        "lossless/type",
        "Every type becomes `observation`.",
        _changes("memory_type", lambda kind: "observation"),
    ),
    Fault(
        "lossless/tags",
        "Tags are joined by commas.",
        _changes("tags", lambda tags: ",".join(tags).split(",")),
    ),
    Fault("lossless/metadata", "Empty values are dropped.", _changes("metadata", _truthy)),
    Fault(
        "lossless/entities",
        "A confidence of 0 is dropped.",
        _changes("entities", lambda it: [*map(_truthy, it)]),
    ),
    Fault(
        "lossless/embeddings",
        "Vectors are rounded to four places.",
        _changes(
            "embeddings", lambda it: it | {"vector": [round(number, 4) for number in it["vector"]]}
        ),
    ),
    Fault(
        "lossless/source",
        "The agent's name is dropped.",
        _drops("memories", "source", "agent_name"),
    ),
    Fault("lossless/links", "A parent is dropped.", _drops("memories", "parent_id")),
    Fault("lossless/version", "Versions start again.", _changes("version", lambda version: 1)),
    Fault(
        "lossless/graph",
        "An ended link is revived.",
        _drops("knowledge_graph", "relationships", "invalidated_at"),
    ),
    Fault("lossless/export", "The privacy notes are dropped.", _drops("export_meta", "privacy")),
    Fault(
        "lossless/unknown-fields",
        "A source's unknown field is dropped.",
        _drops("memories", "source", "channel"),
    ),
]

_ADAPTERS = [
    Fault(
        "adapters/output-is-valid",
        "Ids are row numbers.",
        replaces(f"{_V2}.adapters.base:derived_id", lambda _: "1"),
    ),
    Fault(
        "adapters/content-returns",
        "Dashes in the content are not escaped.",
        alters(f"{_V2}.adapters.markdown:_block", lambda block: block.replace("\\---", "---")),
    ),
    Fault(
        "adapters/time-returns",
        "An export cuts the offset off.",
        _exports("generic", lambda row: _changed(row, "timestamp", _as_utc)),
    ),
    Fault(
        "adapters/mapped-fields-return",
        "An export has no tags.",
        _exports("generic", lambda it: it | {"tags": None}),
    ),
    Fault(
        "adapters/detects-own-output",
        "An export starts with a heading.",
        alters(f"{_adapter('markdown')}.write_rows", lambda text: f"# Memories\n\n{text}"),
    ),
    Fault(
        "adapters/writes-documented-shape",
        "The text is exported under MIF's key.",
        _exports("mem0", lambda row: row | {"memory": None, "content": row["memory"]}),
    ),
    _searches_for("shodh", '"mif_version"'),
    _searches_for("mem0", '"memory"'),
    _searches_for("crewai", '"task_description"'),
    _searches_for("langchain", '"namespace"', '"value"'),
    _searches_for("generic", '"content"'),
    _searches_for("markdown", "---"),
    Fault("shodh/native", "Tags are dropped.", _drops("memories", "tags")),
    Fault(
        "shodh/imports-v1",
        "Only v2 is read.",
        replaces(f"{_V2}.shapes:is_shodh_v1", lambda data: False),
    ),
    *(
        Fault(f"{name}/content", "Text is read as ASCII.", _maps(name, "content", _to_ascii))
        for name in _CLASSES
    ),
    *(
        Fault(
            f"{name}/created",
            "Fractions and offsets are cut off.",
            _maps(name, "created_at", _as_utc),
        )
        for name in (*_CLASSES, "markdown")
    ),
    Fault("mem0/id", "The original id is not kept.", _forgets("mem0", "external_id")),
    Fault("mem0/category", "The category is not mapped.", _forgets("mem0", "memory_type")),
    Fault(
        "mem0/tags",
        "Text with commas is one tag.",
        wraps(
            f"{_V2}.adapters.products:as_tags",
            lambda as_tags, it: [it] if isinstance(it, str) else as_tags(it),
        ),
    ),
    Fault(
        "mem0/user",
        "The user is dropped.",
        alters(f"{_adapter('mem0')}.to_mif", lambda it: it | {"export_meta": {}}),
    ),
    Fault(
        "crewai/metadata",
        "The JSON is not parsed.",
        replaces(f"{_V2}.adapters.products:json_or_none", str),
    ),
    Fault("crewai/score", "A score of 0 is dropped.", _maps("crewai", "metadata", _truthy)),
    Fault(
        "langchain/kind", "A kind keeps its capital.", _maps("langchain", "memory_type", str.title)
    ),
    Fault(
        "langchain/namespace",
        "The labels become one path.",
        _maps("langchain", "tags", lambda it: ["/".join(it)]),
    ),
    Fault("langchain/key", "The key is dropped.", _forgets("langchain", "external_id")),
    Fault("langchain/updated", "The update time is dropped.", _forgets("langchain", "updated_at")),
    Fault("langchain/score", "A score of 0 is dropped.", _maps("langchain", "metadata", _truthy)),
    Fault(
        "generic/type",
        "Every type is `observation`.",
        _maps("generic", "memory_type", lambda kind: "observation"),
    ),
    Fault(
        "generic/tags",
        "Tags are put in lower case.",
        _maps("generic", "tags", lambda it: [*map(str.lower, it)]),
    ),
    Fault(
        "markdown/blocks",
        "A body ends at a blank line.",
        _maps("markdown", "content", lambda it: it.split("\n\n")[0]),
    ),
    Fault("markdown/type", "The type is not read.", _forgets("markdown", "memory_type")),
    Fault(
        "markdown/tags",
        "Tags are split at each comma.",
        _maps("markdown", "tags", lambda it: ",".join(it).split(",")),
    ),
]

_STORE = [
    Fault("store/exports-its-own", "Only what was imported is exported.", ignores("add")),
    Fault("store/keeps-what-it-held", "An import replaces the store.", empties_before("import")),
    Fault("store/outlasts-a-restart", "Nothing is committed.", forgets_on_restart()),
    Fault(
        "store/counts-an-import",
        "Duplicates count as imported.",
        alters(f"{_V2}.importing:Imported.summary", lambda it: it | {"duplicates_skipped": 0}),
    ),
]

FAULTS = [*_DOCUMENTS, *_EXCHANGE, *_STORE, *_ADAPTERS]
