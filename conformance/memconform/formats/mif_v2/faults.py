"""Seeded faults for MIF v2's validators, producers, consumers and stores."""

import json
import unicodedata
from pathlib import Path

from memconform.api.faults import (
    Fault,
    Handler,
    alters,
    refuses,
    rejects_on,
    replaces,
    skips_rule,
    without_empty_values,
)
from memconform.api.store_faults import empties_before, forgets_on_restart, ignores
from memconform.formats.mif_v2 import adapter_faults
from memconform.formats.mif_v2.flaws import (
    changes,
    changes_memories,
    drops,
    through_doubles,
    to_ascii,
    without_offset,
)
from memref.formats.mif_v2 import importing, privacy
from memref.io.pointer import Json, dig

# The rules on documents. Each has the same fault: a validator that lacks it.
_DOCUMENT_RULES = (
    "file/well-formed",
    "file/utf-8",
    "document/is-object",
    "document/version-required",
    "document/version-is-2",
    "document/memories-required",
    "document/memories-is-list",
    "generator/shape",
    "export/shape",
    "export/checksum-shape",
    "privacy/shape",
    "extensions/is-object",
    "memory/is-object",
    "memory/id-required",
    "memory/id-is-uuid",
    "memory/content-required",
    "memory/content-is-text",
    "memory/created-required",
    "memory/created-is-time",
    "memory/updated-is-time",
    "memory/type-is-text",
    "memory/tags-are-texts",
    "memory/metadata-is-object",
    "memory/source-shape",
    "memory/links-are-texts",
    "memory/labels-are-texts",
    "memory/version-is-positive",
    "entities/shape",
    "entities/name-required",
    "entities/confidence-in-range",
    "embeddings/shape",
    "embeddings/required-fields",
    "embeddings/vector-length",
    "graph/shape",
    "graph/entity-shape",
    "graph/relationship-shape",
    "graph/confidence-in-range",
)


def _has_further_keys(raw: bytes) -> bool:
    return len(json.loads(raw)) > 2


def _has_another_type(raw: bytes) -> bool:
    memory_type = dig(json.loads(raw), ("memories", 0, "memory_type"), None)
    return memory_type not in (None, "decision")


def _gives_up(request: Json, reference: Handler) -> Json:
    reply = reference(request)
    return reply | {"result": {"memories": []}} if reply.get("warnings") else reply


def _swallows_warnings(request: Json, reference: Handler) -> Json:
    return reference(request) | {"warnings": []}


def _copies(request: Json, reference: Handler) -> Json:
    Path(request["output"]).write_bytes(Path(request["inputs"]["document"]).read_bytes())
    return {"status": "ok"}


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _one_for_each_time(memories: list[Json]) -> list[Json]:
    by_time = {memory["created_at"]: memory for memory in memories}
    return list(by_time.values())


def _all_of_unknown_type(entities: list[Json]) -> list[Json]:
    return [entity | {"entity_type": "unknown"} for entity in entities]


def _each_without_empty_values(entities: list[Json]) -> list[Json]:
    return [without_empty_values(entity) for entity in entities]


def _rounded(embeddings: Json) -> Json:
    return embeddings | {"vector": [round(number, 4) for number in embeddings["vector"]]}


_DOCUMENTS = [
    *(skips_rule(rule) for rule in _DOCUMENT_RULES),
    Fault(
        "document/rest-is-optional",
        "A generator is demanded.",
        refuses(lambda raw: b'"generator"' not in raw),
    ),
    Fault("document/is-open", "The root is closed.", refuses(_has_further_keys)),
    Fault("memory/id-is-v4", "Other versions of UUID are rejected.", rejects_on("memory/id-is-v4")),
    Fault("graph/is-not-null", "A null graph is rejected.", rejects_on("graph/is-not-null")),
]

_CORE = [
    Fault("output/is-valid", "The data is dumped without a version.", _copies),
    Fault("output/redacts", "Nothing is redacted.", replaces(privacy.redact, dict)),
    Fault("keeps/content", "Content is trimmed.", changes("content", str.strip)),
    Fault("keeps/content", "Content is normalised.", changes("content", _normalised)),
    Fault("keeps/created", "An offset is cut off.", changes("created_at", without_offset)),
    Fault(
        "keeps/every-memory",
        "Memories are keyed by their time.",
        changes_memories(_one_for_each_time),
    ),
    Fault(
        "keeps/every-memory",
        "Only one page is taken.",
        changes_memories(lambda memories: memories[:100]),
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
    Fault("import/takes-unknown-types", "Types are an enumeration.", refuses(_has_another_type)),
    Fault("import/takes-unknown-fields", "The root is closed.", refuses(_has_further_keys)),
    Fault("import/takes-any-2-x", "Only 2.0 is taken.", refuses(lambda raw: b'"2.0"' not in raw)),
    Fault("import/goes-on", "One fault rolls the batch back.", _gives_up),
    Fault("import/reports-faults", "Faults are swallowed.", _swallows_warnings),
    Fault(
        "import/skips-duplicates",
        "The hash ignores case.",
        replaces(importing.content_hash, str.lower),
    ),
]

_ROUND_TRIP = [
    Fault("keeps/memories", "Content is written as ASCII.", changes("content", to_ascii)),
    Fault("keeps/id", "New ids are given out.", changes("id", lambda id: f"00000000{id[8:]}")),
    Fault("keeps/unknown-type", "Types are put in lower case.", changes("memory_type", str.lower)),
    Fault(
        "keeps/unknown-entity-type",
        "An unknown type of entity becomes `unknown`.",
        changes("entities", _all_of_unknown_type),
    ),
    Fault("keeps/extensions", "Other vendors' extensions are dropped.", drops("vendor_extensions")),
    Fault(
        "keeps/unknown-graph-fields",
        "Further lists are dropped.",
        drops("knowledge_graph", "episodes"),
    ),
    Fault(
        "keeps/unknown-fields",
        "An entity's unknown field is dropped.",
        drops("memories", "entities", "span"),
    ),
]

_LOSSLESS = [
    Fault("lossless/ids", "An external id becomes a number.", changes("external_id", int)),
    Fault("lossless/times", "Fractions are cut off.", changes("created_at", without_offset)),
    Fault(
        "lossless/type",
        "Every type becomes `observation`.",
        changes("memory_type", lambda kind: "observation"),
    ),
    Fault(
        "lossless/tags",
        "Tags are joined by commas.",
        changes("tags", lambda tags: ",".join(tags).split(",")),
    ),
    Fault(
        "lossless/metadata", "Empty values are dropped.", changes("metadata", without_empty_values)
    ),
    Fault(
        "lossless/large-integers",
        "Integers are held as doubles.",
        changes("metadata", through_doubles),
    ),
    Fault(
        "lossless/entities",
        "A confidence of 0 is dropped.",
        changes("entities", _each_without_empty_values),
    ),
    Fault(
        "lossless/embeddings",
        "Vectors are rounded to four places.",
        changes("embeddings", _rounded),
    ),
    Fault(
        "lossless/source", "The agent's name is dropped.", drops("memories", "source", "agent_name")
    ),
    Fault("lossless/links", "A parent is dropped.", drops("memories", "parent_id")),
    Fault("lossless/version", "Versions start again.", changes("version", lambda version: 1)),
    Fault(
        "lossless/graph",
        "An ended link is revived.",
        drops("knowledge_graph", "relationships", "invalidated_at"),
    ),
    Fault("lossless/export", "The privacy notes are dropped.", drops("export_meta", "privacy")),
    Fault(
        "lossless/unknown-fields",
        "A source's unknown field is dropped.",
        drops("memories", "source", "channel"),
    ),
]

_STORE = [
    Fault("store/exports-its-own", "Only what was imported is exported.", ignores("add")),
    Fault("store/keeps-what-it-held", "An import replaces the store.", empties_before("import")),
    Fault("store/outlasts-a-restart", "Nothing is committed.", forgets_on_restart()),
    Fault(
        "store/counts-an-import",
        "Duplicates count as imported.",
        alters(importing.Imported.summary, lambda summary: summary | {"duplicates_skipped": 0}),
    ),
]

FAULTS = [*_DOCUMENTS, *_CORE, *_ROUND_TRIP, *_LOSSLESS, *_STORE, *adapter_faults.FAULTS]
