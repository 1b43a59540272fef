# What 0.1 has in common with 1.x. Each row takes what it does not give from the requirement of its
# id there.
version: 1
defaults:
  same_as: mif-1

requirements:
  - id: file/well-formed
    fingerprints: [5ed3597ee4d6, f72f63fb78c5]
  - id: file/front-matter
    fingerprints: [8afabf7801fb]
  - id: file/utf-8
  - id: file/line-ends
  - id: file/unique-keys
  - id: file/finite-numbers
  - id: file/no-bom
  - id: file/yaml-unambiguous
  - id: file/any-name
    fingerprints: [dd62c99ef701, 8922a190dc6c]
  - id: core/minimal-is-valid
    fingerprints: [46a5931c2052, dc576d50e615, b5de1941b50d, 0b506bb1008e, 0fff3ce134ab]
  - id: core/id-required
    fingerprints: [c530116fd190]
  - id: core/id-is-urn
    section: "§6.1, schema"
    fingerprints: [fdd69f23e60b]
  - id: core/id-is-uuid
  - id: core/id-is-bare
    section: §15.3
    errata: []
  - id: core/type-required
    fingerprints: [713aec809f90]
  - id: core/type-is-base-type
  - id: core/content-required
    fingerprints: [3329ff65a0bf]
  - id: core/created-required
    fingerprints: [8042281a3d0b]
  - id: core/created-is-date-time
  - id: core/times-are-rfc-3339
  - id: core/plain-time-keys
  - id: core/unknown-keys-are-valid
    section: "Abstract, schema"
    errata: []
  - id: core/higher-levels-are-valid
    fingerprints: [ef8d0222353e, 5ee1f8f692c2]
  - id: jsonld/context-required
    fingerprints: [7b5f8f40f263]
  - id: jsonld/context-shape
  - id: jsonld/context-by-url
    section: §14.1
    errata: [E14, E22]
  - id: jsonld/expands
    fingerprints: [d5dd3e152dce, 26c933e40302]
  - id: jsonld/free-form-data-expands
  - id: bundle/declares-level
    fingerprints: [7611741d95c2]
  - id: keeps/id
    fingerprints: [579b3a81e707]
  - id: keeps/type
  - id: keeps/created
  - id: keeps/content
    fingerprints: [d406d518a30c, 67b72cbc4939, 3b9b6b185753]
    errata: [E11, E17]
  - id: keeps/indentation
  - id: keeps/unknown-keys
    section: Abstract
    errata: []
  - id: keeps/whole-values
    section: "§2.1, §15"
    errata: []
  - id: conversion/keeps-unknown-keys
    section: §2.1
    errata: []
  - id: output/is-valid
  - id: output/quotes-ambiguous-text
  - id: input/yaml-styles
    fingerprints: [956db95be484]
  - id: input/tolerated-spellings
    errata: [E1, E2, E10, E11, E19, E21]
  - id: standard/modified-is-date-time
  - id: standard/modified-not-before-created
  - id: standard/title-is-text
  - id: standard/tags-are-texts
    fingerprints: [fc67d2d6d4cf]
  - id: standard/aliases-are-texts
  - id: namespace/is-path
    fingerprints: [44791f43a4bc]
    errata: [E4, E22]
  - id: namespace/no-plus
  - id: namespace/local-is-not-exported
    fingerprints: [d00ccd0a6c41]
  - id: ontology/reference-is-object
    fingerprints: [c81b2452c6f0]
  - id: ontology/id-required
    fingerprints: [5f309782e301]
  - id: ontology/id-is-kebab
  - id: ontology/version-is-semver
    fingerprints: [5bffbbee765d]
  - id: ontology/uri-is-uri
    fingerprints: [3d034ed1a450]
  - id: ontology/reference-type
  - id: ontology/reference-is-closed
  - id: entity-data/is-object
  - id: entity-data/name-required
  - id: entity-data/type-is-kebab
  - id: entity-data/id-is-text
  - id: entities/is-list
    fingerprints: [b008aaa3a745]
  - id: entities/reference-type
    section: §7.5
    basis: schema
  - id: entities/urn-required
    section: §7.5
    basis: schema
  - id: entities/urn-prefix
    section: "§7.5, schema"
  - id: entities/type-is-core-or-custom
  - id: entities/custom-type-is-kebab
    fingerprints: [d574a6d6cff2]
  - id: entities/labels-are-text
    section: "§7.5, schema"
  - id: entities/reference-is-closed
  - id: relationships/is-list
    fingerprints: [187c5748bccc]
  - id: relationships/type-required
    fingerprints: [dd760a40522a]
  - id: relationships/strength-in-range
    fingerprints: [d31ee0ae7c80]
  - id: relationships/metadata-is-object
    fingerprints: [bdde99ee7c8c]
  - id: keeps/modified
  - id: keeps/namespace
  - id: keeps/title
    fingerprints: [3c0cb27af0da]
  - id: keeps/tags
    fingerprints: [1043f02c3f56]
  - id: keeps/aliases
    fingerprints: [e8ffcae37e69]
  - id: keeps/ontology
  - id: keeps/entities
    fingerprints: [f1830d84929d, 0df2288f35eb]
    errata: [E17]
    statement: The name, type and role of each entity survive.
  - id: keeps/relationships
    fingerprints: [e41f5d291d04, 07cd89bd8d0e]
    errata: [E17]
    statement: The type and the target of each relationship survive.
  - id: output/level-2-is-valid
  - id: temporal/is-object
    fingerprints: [61dd35a15584]
  - id: temporal/block-type
  - id: temporal/is-closed
    statement: "`temporal` has no other keys."
  - id: temporal/window-is-date-times
    fingerprints: [95bfde5baa72, a75e35a72473]
  - id: temporal/window-is-ordered
  - id: temporal/recorded-is-date-time
    fingerprints: [c42750541cd8]
  - id: temporal/ttl-is-duration
    fingerprints: [9af05100478e]
  - id: temporal/access-count-is-natural
    fingerprints: [4d5e2a8e9d26]
  - id: temporal/last-access-is-date-time
    fingerprints: [bcf130e0efe5]
  - id: temporal/known-at
    fingerprints: [3202e29c4dd0]
  - id: temporal/true-at
    fingerprints: [b5792e2dbf1c]
  - id: decay/is-object
    fingerprints: [a2813a071af8]
  - id: decay/model-is-known
  - id: decay/half-life-is-duration
  - id: decay/strength-in-range
  - id: decay/reinforced-is-date-time
  - id: decay/history-shape
  - id: decay/none
    fingerprints: [2e6d703fe40d]
  - id: decay/linear
    fingerprints: [0020555d384b]
  - id: decay/exponential
    fingerprints: [02a17fa740dc]
  - id: decay/step
    fingerprints: [037d94ef4969]
  - id: provenance/is-object
    fingerprints: [456c809e858e]
  - id: provenance/source-type-is-known
  - id: provenance/trust-level-is-known
    fingerprints: [627fb490c469]
  - id: provenance/confidence-in-range
  - id: provenance/confidence-fits-source
  - id: provenance/lineage
    statement: A derivation chain follows `DerivedFrom` edges and `derived_from` to its end.
  - id: embedding/is-object
    fingerprints: [9e526f49f952]
  - id: embedding/block-type
  - id: embedding/is-closed
  - id: embedding/no-prose-only-fields
  - id: embedding/labels-are-text
  - id: embedding/dimensions-are-positive
  - id: embedding/normalized-is-boolean
  - id: citations/is-list
    section: "§5.5.1, schema"
    fingerprints: [7a9c7ef659d6, 00dd25009d3a, 6a10166c7b11]
  - id: citations/block-type
    section: "§15.4, schema"
    basis: schema
    statement: In JSON-LD a citation has the `@type` `Citation`.
  - id: citations/required-fields
    section: §5.5.2
    fingerprints: [377590d4a91c, 02bbef4847c3, 8a06a743b25d, d208fe4902bb, c5aa6d45a0fe]
  - id: citations/title-not-empty
    section: §5.5.7
    fingerprints: [65ca5f887503]
  - id: citations/url-is-uri
    section: §5.5.7
    fingerprints: [30c330160e5e]
  - id: citations/vocabulary-is-valid
    section: "§5.5.3, §5.5.4, §5.5.6"
    fingerprints: [622ab3aa5469, 2a242b8d5f46, 8a8b7b41ec8b]
  - id: citations/type-is-known
    section: §5.5.7
    fingerprints: [0562ce7de49d]
  - id: citations/role-is-known
    section: §5.5.7
    fingerprints: [3a07817e3a85]
  - id: citations/author-shape
    section: §5.5.7
    fingerprints: [4031a3474a75, f17493a8d4fa]
  - id: citations/dates-are-dates
    section: §5.5.7
    fingerprints: [71491b684b26, 01a4f44c02ee, 2f9a2b5e82ee, f46537586ac5]
  - id: citations/relevance-in-range
    section: §5.5.7
    fingerprints: [a53625837af9, fb7a54411b28]
  - id: citations/note-is-text
    section: "§5.5.2, schema"
    fingerprints: [b32142a6bbd0]
  - id: citations/note-is-short
    section: §5.5.7
    fingerprints: [725e096752c9]
  - id: citations/is-closed
  - id: citations/section-has-entries
    section: §5.5.5
    fingerprints: [46e0eda57c22, f1bbd2da516c]
  - id: compression/summary-is-short-text
    fingerprints: [b7999b8970c9, b8cd5eefdd0a, 45ef1bc7a925]
  - id: compression/time-is-date-time
    fingerprints: [f51d21428909, 572ae9d2e64f, f15c67166550]
    errata: []
  - id: compression/time-key-is-camel-case
    section: §14.2
    errata: []
    statement: JSON-LD calls the time of compression `compressedAt`.
  - id: extensions/is-object
    fingerprints: [bfc44551d238, 6c4547f88adf]
  - id: keeps/temporal
  - id: keeps/decay
  - id: keeps/provenance
    statement: Provenance survives.
  - id: keeps/embedding
  - id: keeps/citations
    fingerprints: [85989b42e754, c29038a474bc, 672b802cb66a, 79114bddee15]
  - id: keeps/compression
    fingerprints: [6fa8e3aeb5b9]
  - id: keeps/extensions
  - id: output/level-3-is-valid
  - id: service/exports-respect-access
    fingerprints: [2e366d413c09, b0ed7c75bb9d]
  - id: service/encrypts-at-rest
    fingerprints: [a157f2ad740e]
  - id: service/isolates-namespaces
    fingerprints: [a6ccf7336ae7]
  - id: service/checks-integrity
    fingerprints: [7516a7afdadb, 72b7a3166072]
  - id: namespace/inherits
    fingerprints: [0bc4077ceeb3]
  - id: decay/is-tuned
    fingerprints: [766b25cdc3ba, e99ecbf08cde, 1976b4e2c4cd, d4ac98479eb5]
  - id: compression/replaces-content
    fingerprints: [1296972de855, 99a4525d9ed7]
  - id: ontologies/is-mapping
    fingerprints: [4932d0dc93b0]
  - id: ontologies/header-shape
  - id: ontologies/namespace-shape
    fingerprints: [cb758dd0c4c3]
  - id: ontologies/entity-type-shape
    fingerprints: [026051fbaa3e, dc28f12435f6]
  - id: ontologies/field-shape
  - id: ontologies/trait-shape
  - id: ontologies/relationship-shape
  - id: ontologies/discovery-shape
    fingerprints: [a58449f02f34]
  - id: ontologies/parents-are-at-hand
  - id: ontologies/export-expands
  - id: ontologies/export-keeps-names
    fingerprints: [dd14d50f558c]
  - id: ontologies/later-sources-override
    fingerprints: [9761e64bea55, ced29b6e0b46]
  - id: ontologies/search-path
    fingerprints: [b51dc89989d9, 7ff90d226ea5, c01d4d8a9db8, e808770a95c8]
  - id: traits/are-inherited
    fingerprints: [12fdf0884983, 4991eca1187f]
  - id: traits/diamond-is-no-conflict
    fingerprints: [8053b63a0360]
  - id: traits/child-wins
    fingerprints: [0db73fd1b712]
  - id: traits/entity-wins
    fingerprints: [b54a85e66e77, 5c9b4384e593]
  - id: traits/do-not-conflict
    fingerprints: [cacd1de50faa, 4816089b86bb, 086ec35061f4]
  - id: traits/do-not-overlap
  - id: traits/are-defined
  - id: traits/overrides-are-documented
    fingerprints: [f927741fca0e]
  - id: ontology/id-matches-definition
    fingerprints: [f0746dd1a380]
  - id: ontology/terms-are-known
  - id: ontology/entity-fits-its-type
