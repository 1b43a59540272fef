"""The fields of a MIF 1.x memory by kind, each with the requirement by which it survives."""

from memconform.api.hard_values import Field, kinds, uuid
from memconform.api.hard_values.table import HardValue
from memref.io.pointer import Json

_SYNTAX = "---\nid: decoy\ntype: episodic\n---\n\n### Notes\n\nSee #tag and &anchor *alias"
YAML_SYNTAX = "a: b - c # d {e} [f] &g *h !i |j >k --- l"

_URL = kinds.url()
_NAMESPACE = kinds.only(
    "harbour",
    HardValue("a path in mixed case", "_semantic/North-Quay/berth_2/007"),
    HardValue("a path of 30 parts", "/".join(f"folder-{part}" for part in range(30)), "large"),
)
_FRACTION = kinds.number(0, 1)


def least_memory(number: int) -> Json:
    return {
        "id": uuid(number),
        "type": "semantic",
        "created": "2026-03-01T09:30:00Z",
        "content": f"Crossing {number}",
    }


def own_group(number: int) -> Json:
    """Another namespace for each number, and in turn each type and each of ten years."""
    return {
        "namespace": f"crew-{number}/notes",
        "type": ("episodic", "procedural", "semantic")[number % 3],
        "created": f"{2016 + number % 10}-03-01T09:30:00Z",
    }


def entity(number: int) -> Json:
    return {
        "entity": {"@id": f"urn:mif:entity:person:crew-{number}"},
        "@type": "EntityReference",
        "entityType": "Person",
        "name": f"Crew {number}",
    }


def _relationship(number: int) -> Json:
    return {"target": f"/trips/trip-{number}.md", "type": "relates-to"}


def _citation(number: int) -> Json:
    return {
        "url": f"https://harbour.example/times/{number}",
        "@type": "Citation",
        "citationType": "website",
        "citationRole": "source",
        "title": f"Timetable {number}",
    }


def _document(number: int) -> Json:
    return {"url": f"https://harbour.example/{number}.pdf", "@type": "DocumentReference"}


def _reinforcement(number: int) -> Json:
    return {"event": f"recall-{number}", "timestamp": "2026-03-02T08:00:00Z"}


_ENTITIES = kinds.items(entity, alike=[{"entity": {"@id": "urn:mif:entity:person:namesake"}}])
_RELATIONSHIPS = kinds.items(
    _relationship, alike=[{"type": "derived-from"}, {"target": "/Trips/Trip-0.md"}]
)
_CITATIONS = kinds.items(
    _citation, alike=[{"title": "Fares"}, {"url": "https://harbour.example/fares"}]
)
_DOCUMENTS = kinds.items(_document, alike=[{"version": "2"}])

_ENTITY = {"entities": [entity(0)]}
_EDGE = {"relationships": [_relationship(0)]}
_CITATION = {"citations": [_citation(0)]}
_DOCUMENT = {"documents": [_document(0)]}
_DECAY = {"temporal": {"decay": {"model": "none"}}}
_ONTOLOGY = {"ontology": {"id": "harbour"}}
_NAMED = {"entity": {"name": "Quay"}}
_HISTORY = {"temporal": {"reinforcementHistory": [_reinforcement(0)]}}
_REINFORCED = "/temporal/reinforcementHistory/0"
_EMBEDDING = {"embedding": {"model": "small-embedder"}}

FIELDS = [
    # Level 1
    Field("/content", kinds.text("trimmed", _SYNTAX), "keeps/content"),
    Field("/created", kinds.time(), "keeps/created"),
    # Level 2
    Field("/modified", kinds.time(), "keeps/modified"),
    Field("/namespace", _NAMESPACE, "keeps/namespace"),
    Field("/title", kinds.line(syntax=YAML_SYNTAX), "keeps/title"),
    Field("/tags", kinds.labels(), "keeps/tags"),
    Field("/aliases", kinds.labels(), "keeps/aliases"),
    Field("/properties", kinds.scalars(), "keeps/properties"),
    Field("/ontology/uri", _URL, "keeps/ontology", _ONTOLOGY),
    Field("/entity/entity_id", kinds.label(), "keeps/ontology", _NAMED),
    Field("/entity/name", kinds.label(), "keeps/ontology"),
    Field("/entity/details", kinds.free_form(), "keeps/ontology", _NAMED),
    Field("/entities", _ENTITIES, "keeps/entities"),
    Field("/entities/0/name", kinds.label(), "keeps/entities", _ENTITY),
    Field("/entities/0/role", kinds.label(), "keeps/entities", _ENTITY),
    Field("/relationships", _RELATIONSHIPS, "keeps/relationships"),
    Field("/relationships/0/strength", _FRACTION, "keeps/relationships", _EDGE),
    Field("/relationships/0/metadata", kinds.free_form(), "keeps/relationships", _EDGE),
    # Level 3
    Field("/temporal/validFrom", kinds.time(), "keeps/temporal"),
    Field("/temporal/validUntil", kinds.time(), "keeps/temporal"),
    Field("/temporal/recordedAt", kinds.time(), "keeps/temporal"),
    Field("/temporal/lastAccessed", kinds.time(), "keeps/temporal"),
    Field("/temporal/accessCount", kinds.integer(0), "keeps/temporal"),
    Field("/temporal/decay/strength", _FRACTION, "keeps/decay", _DECAY),
    Field("/temporal/decay/lastReinforced", kinds.time(), "keeps/decay", _DECAY),
    Field("/temporal/reinforcementHistory", kinds.items(_reinforcement, "exact"), "keeps/decay"),
    Field(f"{_REINFORCED}/timestamp", kinds.time(), "keeps/decay", _HISTORY),
    Field(f"{_REINFORCED}/strengthDelta", kinds.number(-1, 1), "keeps/decay", _HISTORY),
    Field(f"{_REINFORCED}/event", kinds.label(), "keeps/decay", _HISTORY),
    Field(f"{_REINFORCED}/context", kinds.label(), "keeps/decay", _HISTORY),
    Field("/provenance/confidence", _FRACTION, "keeps/provenance"),
    Field("/provenance/sourceRef", kinds.label(), "keeps/provenance"),
    Field("/provenance/agent", kinds.label(), "keeps/provenance"),
    Field("/provenance/agentVersion", kinds.label(), "keeps/provenance"),
    Field("/provenance/wasDerivedFrom", kinds.items("urn:mif:trip-{}".format), "keeps/provenance"),
    Field("/embedding/sourceText", kinds.text(in_yaml=True), "keeps/embedding", _EMBEDDING),
    Field("/embedding/model", kinds.label(), "keeps/embedding"),
    Field("/embedding/vectorUri", _URL, "keeps/embedding", _EMBEDDING),
    Field("/citations", _CITATIONS, "keeps/citations"),
    Field("/citations/0/title", kinds.label(), "keeps/citations", _CITATION),
    Field("/citations/0/author", kinds.label(), "keeps/citations", _CITATION),
    Field("/citations/0/url", _URL, "keeps/citations", _CITATION),
    Field("/citations/0/note", kinds.line(longest=1000), "keeps/citations", _CITATION),
    Field("/citations/0/relevance", _FRACTION, "keeps/citations", _CITATION),
    Field("/documents", _DOCUMENTS, "keeps/documents"),
    Field("/documents/0/title", kinds.label(), "keeps/documents", _DOCUMENT),
    Field("/documents/0/url", _URL, "keeps/documents", _DOCUMENT),
    Field("/documents/0/byteLength", kinds.integer(0), "keeps/documents", _DOCUMENT),
    Field("/documents/0/retrievedAt", kinds.time(), "keeps/documents", _DOCUMENT),
    Field("/summary", kinds.line(longest=500), "keeps/compression"),
    Field("/compressedAt", kinds.time(), "keeps/compression"),
    Field("/extensions/acme", kinds.free_form(), "keeps/extensions"),
]
