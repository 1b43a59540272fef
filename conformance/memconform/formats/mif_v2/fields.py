"""The fields of MIF v2's records by kind, each with the requirement by which it survives."""

from memconform.api.hard_values import Field, kinds, uuid
from memref.io.pointer import Json

MILLISECOND = 0.001
# Stores commonly keep vectors and confidences as 32-bit floats.
_32_BITS = 3e-7
_CONFIDENCE = kinds.number(0, 1, _32_BITS)

SYNTAX = '---\ntype: decoy\n---\n\n{"mif_version": "2.0", "memories": []}'


def linked_id(number: int) -> str:
    """The id of a memory that is sent only so that a link has somewhere to lead."""
    return f"{number:08x}-1b2c-4d3e-8f5a-6b7c8d9e0f1a"


def least_memory(number: int) -> Json:
    return {
        "id": uuid(number),
        "content": f"Crossing {number}",
        "created_at": "2026-03-01T09:30:00Z",
    }


def own_group(number: int) -> Json:
    """Another agent, session and type for each number, and in turn each of ten years."""
    return {
        "agent_id": f"agent-{number}",
        "source": {"session_id": f"session-{number}"},
        "memory_type": f"log_{number}",
        "created_at": f"{2016 + number % 10}-03-01T09:30:00Z",
    }


def least_entity(number: int) -> Json:
    """The ids of two neighbours differ only in letter case."""
    pair, last = divmod(number, 2)
    return {"id": f"entity-{pair}{'aA'[last]}", "name": f"Vessel {number}"}


def least_relationship(number: int) -> Json:
    return {
        "id": f"edge-{number}",
        "source_entity_id": least_entity(0)["id"],
        "target_entity_id": least_entity(1)["id"],
        "relation_type": f"meets_{number // 2}",
        "context": "At the quay",
    }


def _mention(number: int) -> Json:
    return {"name": f"Crew {number}", "entity_type": "person"}


def _component(number: int) -> float:
    return (number - 1500) / 3001


_MENTION = {"entities": [_mention(0)]}
_EMBEDDINGS = {"embeddings": {"model": "embedder"}}
_EMBEDDED = {"embeddings": {"vector": [0.5]}}
_MENTIONS = kinds.items(_mention, alike=[{"entity_type": "location"}])
_VECTOR = kinds.items(_component, "exact", count=3072, tolerance=_32_BITS)

OF_A_MEMORY = [
    Field("/content", kinds.text(syntax=SYNTAX), "keeps/content"),
    Field("/created_at", kinds.time(MILLISECOND), "keeps/created"),
    Field("/memory_type", kinds.label(), "keeps/unknown-type"),
    Field("/entities/0/entity_type", kinds.label(), "keeps/unknown-entity-type", _MENTION),
    Field("/updated_at", kinds.time(), "lossless/times"),
    Field("/tags", kinds.labels(), "lossless/tags"),
    Field("/metadata", kinds.free_form(), "lossless/metadata"),
    Field("/entities", _MENTIONS, "lossless/entities"),
    Field("/entities/0/name", kinds.label(), "lossless/entities", _MENTION),
    Field("/entities/0/confidence", _CONFIDENCE, "lossless/entities", _MENTION),
    Field("/embeddings/vector", _VECTOR, "lossless/embeddings", _EMBEDDINGS),
    Field("/embeddings/model", kinds.label(), "lossless/embeddings", _EMBEDDED),
    Field("/source/source_type", kinds.label(), "lossless/source"),
    Field("/source/session_id", kinds.label(), "lossless/source"),
    Field("/source/agent_name", kinds.label(), "lossless/source"),
    Field("/related_memory_ids", kinds.items(linked_id), "lossless/links"),
    Field("/agent_id", kinds.label(), "lossless/ids"),
    Field("/external_id", kinds.label(), "lossless/ids"),
    Field("/version", kinds.integer(2), "lossless/version"),
]

# Below the level `lossless`, the milliseconds of a JavaScript date will do.
EXACT_CREATION = Field("/created_at", kinds.time(), "lossless/times")
UNKNOWN_IN_A_MEMORY = Field("/acme", kinds.free_form(), "lossless/unknown-fields")

OF_AN_ENTITY = [
    Field("/name", kinds.label(), "lossless/graph"),
    Field("/types", kinds.labels(), "lossless/graph"),
    Field("/attributes", kinds.free_form(), "lossless/graph"),
    Field("/summary", kinds.text(), "lossless/graph"),
    Field("/created_at", kinds.time(), "lossless/graph"),
    Field("/last_seen_at", kinds.time(), "lossless/graph"),
]

OF_A_RELATIONSHIP = [
    Field("/relation_type", kinds.label(), "lossless/graph"),
    Field("/context", kinds.text(), "lossless/graph"),
    Field("/confidence", _CONFIDENCE, "lossless/graph"),
    Field("/created_at", kinds.time(), "lossless/graph"),
    Field("/invalidated_at", kinds.time(), "lossless/graph"),
]

UNKNOWN_IN_THE_GRAPH = Field("/acme", kinds.free_form(), "keeps/unknown-graph-fields")

EXTENSIONS = Field("/vendor_extensions/acme", kinds.free_form(), "keeps/extensions")
USER = Field("/export_meta/user_id", kinds.label(), "lossless/export")
REDACTED = Field("/export_meta/privacy/redacted_fields", kinds.labels(), "lossless/export")
UNKNOWN_IN_A_DOCUMENT = Field("/acme", kinds.free_form(), "lossless/unknown-fields")
