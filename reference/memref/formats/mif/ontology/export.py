"""An ontology as JSON-LD (§10.8.1). The spec fixes no shape, so names and IRIs follow the published exports."""

from urllib.parse import quote

from memref.formats.mif.ontology.library import names
from memref.formats.mif.versions import Version
from memref.io.pointer import Json

_VOCABULARIES = {
    "0.1": {
        "@vocab": "https://github.com/zircote/MIF/ontology#",
        "mif": "https://github.com/zircote/MIF#",
    },
    "1": {"@vocab": "https://mif-spec.dev/ns/ontology#", "mif": "https://mif-spec.dev/ns/"},
}
_TERMS: Json = {
    "@version": 1.1,
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "name": "https://schema.org/name",
    "version": "https://schema.org/version",
    "description": "https://schema.org/description",
    "aliases": "http://www.w3.org/2004/02/skos/core#altLabel",
    "exemplars": "http://www.w3.org/2004/02/skos/core#example",
    "type_hint": "mif:typeHint",
    "semantic": "mif:SemanticMemory",
    "episodic": "mif:EpisodicMemory",
    "procedural": "mif:ProceduralMemory",
    "base": {"@id": "mif:baseType", "@type": "@vocab"},
    "namespaces": {"@id": "mif:hasNamespace", "@container": "@index"},
    "children": {"@id": "mif:hasChildNamespace", "@container": "@index"},
    "entity_types": {"@id": "mif:definesEntityType", "@container": "@list"},
    "traits": {"@id": "mif:definesTrait", "@type": "@id", "@container": "@index"},
    "relationships": {"@id": "mif:definesRelationship", "@container": "@index"},
    "subtype_of": {"@id": "mif:subtypeOf", "@type": "@id"},
    "from": {"@id": "rdfs:domain", "@type": "@id"},
    "to": {"@id": "rdfs:range", "@type": "@id"},
    # As JSON literals, so that a field named `id` or `@type` stays a field.
    "fields": {"@id": "mif:hasField", "@type": "@json"},
    "schema": {"@type": "@json"},
    "discovery": {"@id": "mif:discoveryConfig", "@type": "@json"},
}
_POINTS_AT = {
    "traits": "trait",
    "subtype_of": "entityType",
    "from": "entityType",
    "to": "entityType",
}


def to_jsonld(data: Json, version: Version) -> Json:
    about = dict(data.get("ontology", {}))
    document: Json = {"@context": _VOCABULARIES[version] | _TERMS, "@type": "mif:Ontology"}
    if id := about.pop("id", None):
        document |= {"@id": f"mif:ontology/{id}", "identifier": id}
    document |= about | {key: value for key, value in data.items() if key != "ontology"}
    if "entity_types" in data:
        document["entity_types"] = [
            _node("entityType", type["name"], type) for type in data["entity_types"]
        ]
    for key, kind in (
        ("namespaces", "namespace"),
        ("traits", "trait"),
        ("relationships", "relationship"),
    ):
        if key in data:
            document[key] = {
                name: _node(kind, name, definition) for name, definition in data[key].items()
            }
    return document


def _node(kind: str, path: str, definition: Json) -> Json:
    node = {
        "@id": _iri(kind, path),
        "@type": f"mif:{kind[0].upper()}{kind[1:]}",
        "name": path.rpartition("/")[2],
    }
    links = {
        key: [_iri(to, name) for name in names(definition[key])]
        for key, to in _POINTS_AT.items()
        if key in definition
    }
    children = definition.get("children", {}) if kind == "namespace" else {}
    nested = {name: _node(kind, f"{path}/{name}", child) for name, child in children.items()}
    return node | definition | links | ({"children": nested} if nested else {})


def _iri(kind: str, name: str) -> str:
    return f"mif:{kind}/{quote(name)}"
