"""Seeded faults for the validators of MIF 1.x: each lacks one rule."""

from memconform.api.faults import Fault, skips_rule

# The rules on documents, by topic.
_DOCUMENT_RULES = {
    "file": "well-formed front-matter utf-8 unique-keys finite-numbers jsonld-is-not-md",
    "core": """
        id-required id-is-urn type-required type-is-base-type content-required created-required
        created-is-date-time timestamp-is-date-time description-is-text
    """,
    "jsonld": "context-required context-shape type-is-concept expands",
    "bundle": "concepts-have-type reserved-names edges-are-mirrored ids-are-unique",
    "standard": """
        modified-is-date-time title-is-text tags-are-texts aliases-are-texts properties-are-scalars
    """,
    "namespace": "is-path",
    "ontology": """
        reference-is-object id-required id-is-kebab version-is-semver uri-is-uri reference-type
        reference-is-closed id-matches-definition
    """,
    "entity-data": "is-object name-required type-is-kebab id-is-text",
    "entities": """
        is-list reference-type urn-required urn-prefix type-is-core-or-custom labels-are-text
        reference-is-closed
    """,
    "relationships": """
        is-list type-required type-is-kebab target-required strength-in-range metadata-is-object
        is-closed
    """,
    "temporal": """
        is-object block-type is-closed window-is-date-times recorded-is-date-time ttl-is-duration
        access-count-is-natural last-access-is-date-time
    """,
    "decay": """
        is-object is-closed model-is-known half-life-is-duration strength-in-range
        reinforced-is-date-time history-shape
    """,
    "provenance": """
        is-object source-type-is-known trust-level-is-known confidence-in-range labels-are-text
        nodes-are-identified
    """,
    "embedding": """
        is-object block-type is-closed labels-are-text dimensions-are-positive normalized-is-boolean
        vector-uri-is-uri
    """,
    "citations": """
        is-list block-type required-fields title-not-empty url-is-uri note-is-text is-closed
        section-has-entries
    """,
    "documents": """
        is-list block-type is-located url-is-uri type-is-known labels-not-empty hash-shape
        length-is-natural retrieved-is-date-time is-closed
    """,
    "compression": "summary-is-short-text time-is-date-time",
    "extensions": "is-object",
    "ontologies": """
        is-mapping header-shape namespace-shape entity-type-shape field-shape trait-shape
        relationship-shape discovery-shape export-expands
    """,
    "subtypes": "is-list parents-exist have-no-cycle keep-required-fields",
    "revisions": """
        example-lists-are-texts edges-are-mirrored embedding-has-no-vector bundle-is-markdown
        id-is-uuid concept-urn-has-uuid type-is-a-token mirror-is-exact created-is-plain
        front-matter-is-plain readme-is-a-concept mirror-line-is-plain times-are-not-dates
        has-no-legacy-notes
    """,
    "registry": "shape declares-once custom-types-are-declared values-fit",
    "container": "envelope-shape context record-shape lineage-shape",
}

FAULTS: list[Fault] = []
for _topic, _names in _DOCUMENT_RULES.items():
    FAULTS += [skips_rule(f"{_topic}/{name}") for name in _names.split()]
