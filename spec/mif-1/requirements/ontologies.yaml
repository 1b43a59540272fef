version: 1

defaults:
  level: "2"
  strength: MUST
  basis: schema
  section: ontology schema

requirements:
  - id: ontologies/is-mapping
    section: "§10.8.1, ontology schema"
    source: ontology-schema#L7
    fingerprints: [4932d0dc93b0]
    errata: [E15]
    statement: An ontology is a YAML mapping whose parts are all optional.
  - id: ontologies/header-shape
    source: ontology-schema#L8
    statement: >-
      `ontology` has a kebab `id` and a `version` of three numbers, and lists the ids that it
      `extends`.
  - id: ontologies/namespace-shape
    section: "§10.8.2, ontology schema"
    source: ontology-schema#L111
    fingerprints: [cb758dd0c4c3, 01e7299a2fee]
    statement: Namespaces nest under `children`, and a `type_hint` is a base type.
  - id: ontologies/entity-type-shape
    section: "§4.2.1, §10.8.3"
    source: ontology-schema#L137
    fingerprints: [026051fbaa3e, dc28f12435f6, 4660fd94382b]
    statement: "`entity_types` is a list, and each has a kebab `name` and a `base` type."
  - id: ontologies/field-shape
    source: ontology-schema#L326
    statement: A field's definition is an object whose type is one of JSON Schema's.
  - id: ontologies/trait-shape
    section: "§10.8.6, ontology schema"
    source: ontology-schema#L192
    statement: A trait maps its `fields` by name, and lists what it `extends` and `requires`.
  - id: ontologies/relationship-shape
    source: ontology-schema#L222
    statement: >-
      A relationship's `from` and `to` are lists of names, and `symmetric` is true or false.
  - id: ontologies/discovery-shape
    section: "§10.8.4, ontology schema"
    source: ontology-schema#L70
    fingerprints: [a58449f02f34]
    statement: Discovery has a threshold from 0 to 1 and lists of patterns.
  - id: ontologies/parents-are-at-hand
    strength: MAY
    basis: ruling
    section: §10.8.5
    source: spec#L1509
    errata: [E15]
    statement: The ontologies that one extends lie beside it.
  - id: ontologies/export-expands
    basis: keyword
    section: "§2.3, §10.8.1"
    source: spec#L129
    statement: An ontology's JSON-LD export is valid JSON-LD 1.1.
    fix: >-
      Keep field definitions as JSON literals (`@type: @json`), so that their names and values are
      not read as keywords.
  - id: ontologies/export-keeps-names
    strength: SHOULD
    basis: ruling
    section: §10.8.1
    source: spec#L1436
    fingerprints: [dd14d50f558c]
    statement: >-
      An export names each namespace, entity type, trait, field and relationship, what each extends,
      and the discovery patterns.
  - id: ontologies/later-sources-override
    basis: claim
    section: §10.8.5
    source: spec#L1517
    fingerprints: [9761e64bea55, ced29b6e0b46]
    statement: An ontology has the traits of those it extends, and its own replace them.
  - id: ontologies/search-path
    strength: MAY
    basis: ruling
    section: §10.8.5
    fingerprints:
      - b51dc89989d9
      - 7ff90d226ea5
      - c01d4d8a9db8
      - e808770a95c8
      - 3375dc526cb6
      - cd69341737c9
    statement: Ontologies load from the built-in base, then the user's, then the project's.
    untested: The paths are one product's own and lie outside the files under test.
  - id: traits/are-inherited
    basis: claim
    section: §10.8.6
    source: spec#L1521
    fingerprints: [12fdf0884983, 4991eca1187f]
    statement: An entity type has the fields of its traits, and of all that they extend.
  - id: traits/diamond-is-no-conflict
    basis: keyword
    section: §10.8.6
    source: spec#L1548
    fingerprints: [8053b63a0360]
    statement: A field that arrives from one ancestor by two paths is no conflict.
  - id: traits/child-wins
    basis: keyword
    section: §10.8.6
    source: spec#L1550
    fingerprints: [0db73fd1b712]
    statement: A trait's own field wins over the one it inherits.
  - id: traits/entity-wins
    basis: keyword
    section: §10.8.6
    source: spec#L1551
    fingerprints: [b54a85e66e77, 5c9b4384e593]
    statement: An entity type's own field wins over a trait's, and settles a conflict.
  - id: traits/do-not-conflict
    basis: keyword
    section: §10.8.6
    source: spec#L1549
    fingerprints: [cacd1de50faa, 4816089b86bb, 086ec35061f4]
    errata: [E35]
    statement: Unrelated traits of one entity type do not define one field in different ways.
  - id: traits/do-not-overlap
    strength: SHOULD
    basis: ruling
    section: §10.8.6
    source: spec#L1519
    errata: [E35]
    statement: Unrelated traits of one entity type do not define one field at all, even alike.
  - id: traits/are-defined
    strength: SHOULD
    basis: ruling
    section: §10.8.6
    source: spec#L1519
    errata: [E35]
    statement: Each trait in use is defined, and none extends itself.
  - id: traits/overrides-are-documented
    strength: SHOULD
    basis: keyword
    section: §10.8.6
    fingerprints: [f927741fca0e]
    statement: An author documents an override that is meant.
    untested: The spec gives such a note no place or form.
  - id: ontology/id-matches-definition
    basis: keyword
    section: §4.3
    source: spec#L297
    fingerprints: [f0746dd1a380]
    errata: [E15]
    statement: A memory's `ontology.id` is the id in the file that it refers to.
  - id: ontology/terms-are-known
    strength: MAY
    basis: ruling
    section: §4.3
    source: spec#L278
    errata: [E15]
    statement: A memory's ontology is at hand, and has its namespace and its entity type.
  - id: ontology/entity-fits-its-type
    strength: SHOULD
    basis: ruling
    section: "§4.2.1, §4.3"
    source: spec#L247
    statement: A memory has the base type and the required fields of its entity type.
  - id: subtypes/is-list
    source: ontology-schema#L163
    fingerprints: [6a818794741d, 36be7dc7d74f]
    statement: "`subtype_of` lists one or more different names."
  - id: subtypes/parents-exist
    basis: claim
    source: changelog#L113
    fingerprints: [e01ed7379fa1]
    statement: A type's parents are in its ontology or in one that it extends.
  - id: subtypes/parents-are-at-hand
    strength: SHOULD
    basis: ruling
    errata: [E15]
    statement: The ontology that holds a type's parent lies beside its own.
  - id: subtypes/have-no-cycle
    basis: claim
    source: changelog#L113
    fingerprints: [416043355b1c]
    statement: No type is its own subtype, directly or not.
  - id: subtypes/keep-required-fields
    basis: claim
    section: changelog 1.0.0
    source: changelog#L113
    fingerprints: [75f8d0e1c976]
    statement: A subtype requires every field that its parents require.
