version: 1

defaults:
  level: "2"
  strength: MUST
  basis: schema
  section: schema

requirements:
  - id: standard/modified-is-date-time
    section: "§4.1, schema"
    source: schema#L63
    errata: [E3]
    statement: "`modified` is a date-time."
  - id: standard/modified-not-before-created
    strength: SHOULD
    basis: ruling
    section: §4.1
    source: spec#L205
    errata: [E12]
    statement: "`modified` is not earlier than `created`."
  - id: standard/title-is-text
    section: "§5.2, schema"
    source: schema#L54
    statement: "`title` is text."
  - id: standard/tags-are-texts
    section: "§4.1, schema"
    source: schema#L81
    fingerprints: [fc67d2d6d4cf]
    statement: "`tags` is a list of text."
  - id: standard/aliases-are-texts
    section: "§5.2, schema"
    source: schema#L86
    statement: "`aliases` is a list of text."
  - id: standard/properties-are-scalars
    source: schema#L128
    statement: "`properties` is an object whose values are text, numbers, booleans or null."
  - id: standard/no-flat-category
    strength: SHOULD
    basis: keyword
    section: §4.4
    source: spec#L303
    fingerprints: [5291bb124462, 4660fd94382b, e206d0e656c7]
    statement: A category is expressed by `type` and `namespace`, not by a field of its own.
  - id: namespace/is-path
    section: "§10.1, schema"
    source: schema#L76
    fingerprints: [a3a067f7a6f3, 44791f43a4bc]
    errata: [E4]
    statement: A namespace is segments of letters, digits, `_` and `-`, joined by slashes.
  - id: namespace/no-plus
    strength: SHOULD
    basis: ruling
    section: §10.4
    source: spec#L1342
    errata: [E4]
    statement: "A namespace has no `+`."
  - id: namespace/local-is-not-exported
    strength: SHOULD
    basis: ruling
    section: §10.2
    source: spec#L1275
    fingerprints: [d00ccd0a6c41]
    errata: [E13]
    statement: An export holds no memory of the `_local` namespace.
  - id: ontology/reference-is-object
    section: "§4.3, schema"
    source: schema#L571
    fingerprints: [c81b2452c6f0, 3f17678ef4bf]
    errata: [E15]
    statement: "`ontology` is an object."
  - id: ontology/id-required
    basis: keyword
    section: §4.3
    source: spec#L284
    fingerprints: [5f309782e301]
    statement: An ontology reference has an `id`.
  - id: ontology/id-is-kebab
    source: schema#L579
    statement: An ontology's id is lower-case kebab and starts with a letter.
  - id: ontology/version-is-semver
    section: "§4.3, schema"
    source: schema#L584
    fingerprints: [5bffbbee765d]
    statement: An ontology's version starts with three numbers.
  - id: ontology/uri-is-uri
    section: "§4.3, schema"
    source: schema#L589
    fingerprints: [3d034ed1a450]
    statement: An ontology's `uri` is a URI.
  - id: ontology/reference-type
    source: schema#L576
    statement: An ontology reference's `@type`, where given, is `OntologyReference`.
  - id: ontology/reference-is-closed
    source: schema#L595
    statement: An ontology reference has no other keys.
  - id: entity-data/is-object
    source: schema#L597
    statement: "`entity` is an object, and may hold any further keys."
  - id: entity-data/name-required
    source: schema#L600
    statement: "`entity` has a `name`, which is text."
  - id: entity-data/type-is-kebab
    source: schema#L606
    statement: "`entity.entity_type` is lower-case kebab."
  - id: entity-data/id-is-text
    source: schema#L611
    statement: "`entity.entity_id` is text."
  - id: entities/is-list
    section: "§7.5, schema"
    source: schema#L91
    fingerprints: [b008aaa3a745]
    statement: "`entities` is a list of objects."
  - id: entities/reference-type
    basis: keyword
    section: Appendix C
    source: spec#L2124
    fingerprints: [5379d4b377f0]
    statement: An entity reference has the `@type` `EntityReference`.
  - id: entities/urn-required
    basis: keyword
    section: Appendix C
    source: spec#L2125
    fingerprints: [d5b76d7eefc2]
    statement: An entity reference has an `entity` object with an `@id`.
  - id: entities/urn-prefix
    section: Appendix C, schema
    source: entity-schema#L17
    statement: "An entity's id starts with `urn:mif:entity:`."
  - id: entities/type-is-core-or-custom
    section: "§7.2, schema"
    source: entity-schema#L25
    fingerprints: [8cc3bd235e3c]
    errata: [E6]
    statement: "`entityType` is one of the five core types or a custom name."
  - id: entities/custom-type-is-kebab
    strength: SHOULD
    basis: ruling
    section: §7.3
    source: spec#L897
    fingerprints: [d574a6d6cff2]
    errata: [E6]
    statement: A custom entity type is lower-case kebab.
  - id: entities/labels-are-text
    section: Appendix C, schema
    source: entity-schema#L39
    fingerprints: [4158b9411cc2, e3da34e6af72, ec100684ed27]
    statement: An entity reference's `name` and `role` are text.
  - id: entities/reference-is-closed
    source: entity-schema#L48
    statement: An entity reference has no other keys.
  - id: relationships/is-list
    section: "§8.4, schema"
    source: schema#L96
    fingerprints: [187c5748bccc]
    statement: "`relationships` is a list of objects."
  - id: relationships/type-required
    section: "§8.5, schema"
    source: schema#L354
    statement: A relationship has a `type`.
  - id: relationships/type-is-kebab
    section: "§8.5, schema"
    source: schema#L356
    fingerprints: [70051cfb85d3, df55ee8df32b]
    errata: [E29]
    statement: A relationship's type is a kebab-case name, with at most one prefix.
  - id: relationships/type-is-not-pascal-case
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §8.2
    errata: [E29]
    statement: A relationship's type is written `derived-from`, not `DerivedFrom`.
  - id: relationships/target-required
    section: "§8.5, schema"
    source: schema#L361
    fingerprints: [091b9bbe3e00, 0281965570ca]
    statement: A relationship has a `target`, which is text.
  - id: relationships/strength-in-range
    section: "§8.5, schema"
    source: schema#L365
    fingerprints: [d31ee0ae7c80]
    statement: A relationship's strength is a number from 0 to 1.
  - id: relationships/metadata-is-object
    section: "§8.5, schema"
    source: schema#L371
    fingerprints: [bdde99ee7c8c]
    statement: A relationship's `metadata` is an object.
  - id: relationships/is-closed
    source: schema#L376
    statement: A relationship has no other keys.
  - id: relationships/lone-file-is-mirrored
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §5.3
    errata: [E25]
    statement: "Outside a bundle too, each relationship stands as a link under `## Relationships`."
  - id: keeps/modified
    basis: keyword
    section: "§2.1, §13.2"
    source: spec#L111
    statement: The modification time survives as the same instant.
  - id: keeps/namespace
    basis: keyword
    section: "§2.1, §13.2"
    source: spec#L111
    statement: The namespace survives.
  - id: keeps/title
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: The title survives.
  - id: keeps/tags
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: The tags survive.
  - id: keeps/aliases
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: The aliases survive.
  - id: keeps/properties
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: Scalar properties survive with their types.
  - id: keeps/ontology
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: The ontology reference and the entity data survive.
  - id: keeps/entities
    basis: keyword
    section: "§2.1, §7, §13.2"
    source: spec#L111
    fingerprints: [f1830d84929d, 0df2288f35eb]
    statement: Entity references survive.
  - id: keeps/relationships
    basis: keyword
    section: "§2.1, §8, §13.2"
    source: spec#L111
    fingerprints: [e41f5d291d04, 07cd89bd8d0e]
    statement: Relationships survive.
  - id: output/level-2-is-valid
    basis: keyword
    section: §13.2
    source: spec#L1728
    statement: What is written for a Level 2 memory is valid MIF.
