"""Valid MIF v2 documents, field by field."""

from dataclasses import dataclass
from typing import Any

from hypothesis import strategies as st

from memconform.api.generators.values import (
    fractions,
    free_form,
    lines,
    record,
    some,
    texts,
    times,
    uuids,
    words,
)
from memref.io.pointer import Json

Parts = st.SearchStrategy[Json]  # of a document, as `routes.document` takes them


@dataclass(frozen=True)
class Field:
    name: str
    rule: str  # the requirement that it survives by
    shape: str  # the requirement that it is valid by
    parts: Parts


def in_memory(**fields: st.SearchStrategy[Any]) -> Parts:
    return record(fields).map(lambda memory: {"memories": [memory]})


def _embedding(vector: list[float]) -> Parts:
    return record(
        {"model": lines, "dimensions": len(vector), "vector": vector}, normalized=st.just(False)
    )


def _graph(entities: list[Json]) -> Parts:
    ends = st.sampled_from([entity["id"] for entity in entities])
    required = {"id": words.map("r-{}".format), "source_entity_id": ends, "target_entity_id": ends}
    edges = record(
        required | {"relation_type": words}, context=lines, confidence=fractions, created_at=times()
    )
    return record({"entities": entities, "relationships": some(edges, by="id")})


_entities = record(
    {"name": lines}, entity_type=st.sampled_from(["person", "location"]), confidence=fractions
)
_nodes = record(
    {"id": words, "name": lines}, types=some(words), attributes=free_form, summary=lines
)
_components = st.integers(-1024, 1024).map(lambda number: number / 1024)  # exact in 32 bits
_vectors = st.lists(_components, min_size=1, max_size=4)
_several = record({"memories": some(record({"content": words}), by="content")})

FIELDS = [
    Field("content", "keeps/content", "memory/content-is-text", in_memory(content=texts)),
    Field(
        "created",
        "keeps/created",
        "memory/created-is-time",
        in_memory(created_at=times(last_year=2026)),
    ),
    Field("memories", "keeps/every-memory", "document/memories-is-list", _several),
    Field(
        "type",
        "keeps/unknown-type",
        "memory/type-is-text",
        in_memory(memory_type=some(words).map("_".join)),
    ),
    Field(
        "extensions",
        "keeps/extensions",
        "extensions/is-object",
        record({"vendor_extensions": record({"acme": free_form})}),
    ),
    Field(
        "ids",
        "lossless/ids",
        "memory/labels-are-texts",
        in_memory(id=uuids, agent_id=lines, external_id=lines),
    ),
    Field(
        "updated",
        "lossless/times",
        "memory/updated-is-time",
        in_memory(updated_at=times(first_year=2027)),
    ),
    Field("tags", "lossless/tags", "memory/tags-are-texts", in_memory(tags=some(lines))),
    Field(
        "metadata", "lossless/metadata", "memory/metadata-is-object", in_memory(metadata=free_form)
    ),
    Field(
        "entities",
        "lossless/entities",
        "entities/shape",
        in_memory(entities=some(_entities, by="name")),
    ),
    Field(
        "embeddings",
        "lossless/embeddings",
        "embeddings/shape",
        in_memory(embeddings=_vectors.flatmap(_embedding)),
    ),
    Field(
        "source",
        "lossless/source",
        "memory/source-shape",
        in_memory(source=record({"source_type": words}, session_id=lines, agent_name=lines)),
    ),
    Field(
        "version",
        "lossless/version",
        "memory/version-is-positive",
        in_memory(version=st.integers(2, 2**31 - 1)),
    ),
    Field(
        "graph",
        "lossless/graph",
        "graph/shape",
        record({"knowledge_graph": some(_nodes, by="id").flatmap(_graph)}),
    ),
    Field(
        "export",
        "lossless/export",
        "export/shape",
        record({"export_meta": record({"user_id": lines})}),
    ),
    Field(
        "unknown-fields",
        "lossless/unknown-fields",
        "document/is-open",
        in_memory(acme_shelf=free_form),
    ),
]
