"""Valid MIF memories, field by field, with the keys of 1.x front matter. 0.1 shares most."""

from dataclasses import dataclass
from operator import or_
from typing import Any

import yaml
from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.api.generators.values import (
    counts,
    fractions,
    record,
    slugs,
    some,
    times,
    urls,
    words,
)
from memref.formats.mif.legacy.edges import CORE_TYPES, ENTITY_TYPES
from memref.formats.mif.projection import BASE_TYPES
from memref.io.pointer import Json
from memref.io.yaml_scalars import resolve


@dataclass(frozen=True)
class Field:
    """One field of a memory, and how to draw it."""

    name: str  # also the end of the `keeps/` requirement that it survives by
    shape: str  # the requirement that it is valid by
    parts: st.SearchStrategy[Json]  # to lay over a minimal memory


def without_wiki_links(text: str) -> str:
    """Text in which Obsidian would find no link and no block id."""
    return text.replace("[[", "[(").replace("^", "°")


def without_ambiguous_numbers(data: Any) -> Any:
    """Changes text such as `1e3`, which only YAML 1.2 reads as a number.

    A writer should quote that, but need not (E10).
    """
    if isinstance(data, dict):
        return {key: without_ambiguous_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [without_ambiguous_numbers(item) for item in data]
    if not isinstance(data, str):
        return data
    in_yaml_1_2 = resolve(data)[0]
    if type(in_yaml_1_2) in (int, float) and isinstance(yaml.safe_load(data), str):
        return f"a{data}"
    return data


lines = values.lines.map(without_wiki_links)
_days = st.builds("P{}D".format, st.integers(1, 999))
_hours_and_minutes = st.builds("PT{}H{}M".format, counts, st.integers(1, 59))
durations = _days | _hours_and_minutes

_namespaces = some(st.sampled_from(["_semantic", "A_b", "2026", "no"]) | slugs).map("/".join)
_versions = st.builds("{}.{}.{}".format, counts, counts, counts)
_entities = record(
    {
        "@type": "EntityReference",
        "entity": record({"@id": slugs.map("urn:mif:entity:concept:{}".format)}),
    },
    entityType=st.sampled_from(ENTITY_TYPES) | slugs,
    name=lines,
    role=words,
)
_edges = record(
    {
        "type": st.sampled_from(list(CORE_TYPES)) | slugs.map("acme:{}".format),
        "target": slugs.map("/{}.md".format),
    },
    strength=fractions,
    metadata=values.free_form,
)
_temporal = record(
    {"recordedAt": times()},
    validFrom=times(last_year=2020),
    validUntil=times(first_year=2022),
    accessCount=counts,
    lastAccessed=times(),
)
_decay = record(
    {"model": st.sampled_from(["none", "linear", "exponential", "step"])},
    halfLife=durations,
    currentStrength=fractions,
    lastReinforced=times(),
)
_reinforcements = record(
    {"timestamp": times(), "event": lines}, strengthDelta=fractions, context=lines
)
plain_provenance = record(
    {
        "sourceType": st.sampled_from(
            ["user_explicit", "user_implicit", "agent_inferred", "external_import"]
        )
    },
    trustLevel=st.sampled_from(["verified", "user_stated", "low_confidence", "uncertain"]),
    confidence=fractions,
    sourceRef=slugs.map("chat:{}".format),
    agent=lines,
    agentVersion=lines,
)
_nodes = record({"@id": slugs.map("urn:mif:activity:{}".format)})
_provenance = st.builds(
    or_, plain_provenance, record({}, wasGeneratedBy=_nodes, wasDerivedFrom=some(_nodes))
)
_embeddings = record(
    {"model": lines},
    modelVersion=lines,
    dimensions=st.integers(1, 4096),
    sourceText=values.paragraphs,
    normalized=st.booleans(),
    vectorUri=urls,
)
_citations = record(
    {
        "@type": "Citation",
        "citationType": st.sampled_from(["article", "book", "website", "other", "acme:memo"]),
        "citationRole": st.sampled_from(["source", "supports", "refutes", "legal:precedent"]),
        "title": lines,
        "url": urls,
    },
    author=words,
    date=times().map(lambda time: time[:10]),
    relevance=fractions,
    note=lines,
)
_documents = record(
    {"@type": "DocumentReference", "url": urls},
    title=lines,
    documentType=st.sampled_from(["pdf", "email", "acme:scan"]),
    byteLength=counts,
    retrievedAt=times(),
    hash=record({"algorithm": "sha256", "value": st.integers(0, 2**64).map("{:064x}".format)}),
)


_properties = st.dictionaries(values.keys, values.scalars, min_size=1, max_size=3)
_fading = record({"decay": _decay}, ttl=durations, reinforcementHistory=some(_reinforcements))


def _mirrored(edges: list[Json]) -> Json:
    """Relationships, with the links in the body that must mirror them."""
    links = "\n".join(f"- {edge['type']} [Other]({edge['target']})" for edge in edges)
    return {"relationships": edges, "content": f"Nine.\n\n## Relationships\n\n{links}"}


FIELDS = [
    Field("id", "core/minimal-is-valid", record({"id": values.uuids})),
    Field("type", "core/type-is-base-type", record({"type": st.sampled_from(BASE_TYPES)})),
    Field("created", "core/created-is-date-time", record({"created": times(last_year=2026)})),
    Field(
        "content",
        "core/content-required",
        record({"content": values.paragraphs.map(without_wiki_links)}),
    ),
    Field(
        "modified", "standard/modified-is-date-time", record({"modified": times(first_year=2027)})
    ),
    Field("namespace", "namespace/is-path", record({"namespace": _namespaces})),
    Field("title", "standard/title-is-text", record({"title": lines})),
    Field("tags", "standard/tags-are-texts", record({"tags": some(lines)})),
    Field("aliases", "standard/aliases-are-texts", record({"aliases": some(lines)})),
    Field("properties", "standard/properties-are-scalars", record({"properties": _properties})),
    Field(
        "ontology",
        "ontology/reference-is-object",
        record(
            {"ontology": record({"id": slugs}, version=_versions, uri=urls)},
            entity=record({"name": lines}, entity_type=slugs, entity_id=lines),
        ),
    ),
    Field("entities", "entities/is-list", record({"entities": some(_entities, by="entity")})),
    Field("relationships", "relationships/is-list", some(_edges, by="target").map(_mirrored)),
    Field("temporal", "temporal/is-object", record({"temporal": _temporal})),
    Field("decay", "decay/is-object", record({"temporal": _fading})),
    Field("provenance", "provenance/is-object", record({"provenance": _provenance})),
    Field("embedding", "embedding/is-object", record({"embedding": _embeddings})),
    Field("citations", "citations/is-list", record({"citations": some(_citations, by="url")})),
    Field("documents", "documents/is-list", record({"documents": some(_documents, by="url")})),
    Field(
        "compression",
        "compression/summary-is-short-text",
        record({"summary": lines}, compressedAt=times()),
    ),
    Field("extensions", "extensions/is-object", record({"extensions": values.free_form})),
]
