"""An ontology as JSON-LD (§10.8.1).

The spec fixes no shape, so the names and IRIs follow the published exports.
"""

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
# The keys that hold names, and the kind of definition that these name.
_POINTS_AT = {
    "traits": "trait",
    "subtype_of": "entityType",
    "from": "entityType",
    "to": "entityType",
}
# The keys that hold definitions by name, and the kind of these.
_DEFINES = {"namespaces": "namespace", "traits": "trait", "relationships": "relationship"}


def to_jsonld(data: Json, version: Version) -> Json:
    document: Json = {"@context": _VOCABULARIES[version] | _TERMS, "@type": "mif:Ontology"}
    header = dict(data.get("ontology", {}))
    id = header.pop("id", None)
    if id:
        document["@id"] = f"mif:ontology/{id}"
        document["identifier"] = id
    document.update(header)
    for key, value in data.items():
        if key == "entity_types":
            document[key] = [_node("entityType", type["name"], type) for type in value]
        elif key in _DEFINES:
            document[key] = {name: _node(_DEFINES[key], name, value[name]) for name in value}
        elif key != "ontology":
            document[key] = value
    return document


def _node(kind: str, path: str, definition: Json) -> Json:
    """One definition, with an IRI of its own and with IRIs for the names in it."""
    node = {
        "@id": _iri(kind, path),
        "@type": f"mif:{kind[0].upper()}{kind[1:]}",
        "name": path.rpartition("/")[2],
        **definition,
    }
    for key, target_kind in _POINTS_AT.items():
        if key in definition:
            node[key] = [_iri(target_kind, name) for name in names(definition[key])]
    if kind == "namespace" and "children" in definition:
        children = definition["children"]
        node["children"] = {
            name: _node(kind, f"{path}/{name}", children[name]) for name in children
        }
    return node


def _iri(kind: str, name: str) -> str:
    return f"mif:{kind}/{quote(name)}"
