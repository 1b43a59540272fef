# What 0.1 has in common with 1.x. Each row takes what it does not give from the requirement of its
# id there.
version: 1
defaults:
  same_as: mif-1

requirements:
  - id: file/well-formed
    source: spec#L1572
    fingerprints: [5ed3597ee4d6, f72f63fb78c5]
  - id: file/front-matter
    source: spec#L83
    fingerprints: [8afabf7801fb]
  - id: file/utf-8
    source: spec#L121
  - id: file/line-ends
    source: commonmark#line-ending
  - id: file/unique-keys
    source: json-ld#json-ld-grammar
  - id: file/finite-numbers
    source: spec#L75
  - id: file/no-bom
    source: spec#L121
  - id: file/yaml-unambiguous
    source: spec#L77
  - id: file/any-name
    source: spec#L143
    fingerprints: [dd62c99ef701, 8922a190dc6c]
  - id: core/minimal-is-valid
    source: spec#L1571
    fingerprints: [46a5931c2052, dc576d50e615, b5de1941b50d, 0b506bb1008e, 0fff3ce134ab]
  - id: core/id-required
    source: spec#L181
    fingerprints: [c530116fd190]
  - id: core/id-is-urn
    section: "§6.1, schema"
    source: schema#L24
    fingerprints: [fdd69f23e60b]
  - id: core/id-is-uuid
    source: spec#L175
  - id: core/id-is-bare
    section: §15.3
    source: spec#L1770
    errata: []
  - id: core/type-required
    source: spec#L183
    fingerprints: [713aec809f90]
  - id: core/type-is-base-type
    source: schema#L29
  - id: core/content-required
    source: spec#L182
    fingerprints: [3329ff65a0bf]
  - id: core/created-required
    source: spec#L184
    fingerprints: [8042281a3d0b]
  - id: core/created-is-date-time
    source: schema#L43
  - id: core/times-are-rfc-3339
    source: spec#L301
  - id: core/plain-time-keys
    source: spec#L618
  - id: core/unknown-keys-are-valid
    section: "Abstract, schema"
    source: schema#L8
    errata: []
  - id: core/higher-levels-are-valid
    source: spec#L175
    fingerprints: [ef8d0222353e, 5ee1f8f692c2]
  - id: jsonld/context-required
    source: schema#L7
    fingerprints: [7b5f8f40f263]
  - id: jsonld/context-shape
    source: schema#L9
  - id: jsonld/context-by-url
    section: §14.1
    source: spec#L1611
    errata: [E14, E22]
  - id: jsonld/expands
    source: spec#L103
    fingerprints: [d5dd3e152dce, 26c933e40302]
  - id: jsonld/free-form-data-expands
    source: spec#L101
  - id: bundle/declares-level
    source: spec#L1594
    fingerprints: [7611741d95c2]
  - id: keeps/id
    source: spec#L75
    fingerprints: [579b3a81e707]
  - id: keeps/type
    source: spec#L75
  - id: keeps/created
    source: spec#L75
  - id: keeps/content
    source: spec#L75
    fingerprints: [d406d518a30c, 67b72cbc4939, 3b9b6b185753]
    errata: [E11, E17]
  - id: keeps/indentation
    basis: loss
    source: spec#L1759
  - id: keeps/unknown-keys
    section: Abstract
    errata: []
  - id: keeps/whole-values
    section: "§2.1, §15"
    source: spec#L75
    errata: []
  - id: conversion/keeps-unknown-keys
    section: §2.1
    source: spec#L75
    errata: []
  - id: output/is-valid
    source: spec#L1572
  - id: output/quotes-ambiguous-text
    source: spec#L77
  - id: input/yaml-styles
    source: yaml#chapter-7-flow-style-productions
    fingerprints: [956db95be484]
  - id: input/tolerated-spellings
    source: spec#L618
    errata: [E1, E2, E10, E11, E19, E21]
  - id: standard/modified-is-date-time
    source: schema#L48
  - id: standard/modified-not-before-created
    source: spec#L175
  - id: standard/title-is-text
    source: schema#L39
  - id: standard/tags-are-texts
    source: schema#L66
    fingerprints: [fc67d2d6d4cf]
  - id: standard/aliases-are-texts
    source: schema#L71
  - id: namespace/is-path
    source: schema#L61
    fingerprints: [44791f43a4bc]
    errata: [E4, E22]
  - id: namespace/no-plus
    source: spec#L1227
  - id: namespace/local-is-not-exported
    source: spec#L1179
    fingerprints: [d00ccd0a6c41]
  - id: ontology/reference-is-object
    source: schema#L438
    fingerprints: [c81b2452c6f0]
  - id: ontology/id-required
    source: spec#L254
    fingerprints: [5f309782e301]
  - id: ontology/id-is-kebab
    source: schema#L446
  - id: ontology/version-is-semver
    source: schema#L451
    fingerprints: [5bffbbee765d]
  - id: ontology/uri-is-uri
    source: schema#L456
    fingerprints: [3d034ed1a450]
  - id: ontology/reference-type
    source: schema#L443
  - id: ontology/reference-is-closed
    source: schema#L462
  - id: entity-data/is-object
    source: schema#L464
  - id: entity-data/name-required
    source: schema#L467
  - id: entity-data/type-is-kebab
    source: schema#L473
  - id: entity-data/id-is-text
    source: schema#L478
  - id: entities/is-list
    source: schema#L76
    fingerprints: [b008aaa3a745]
  - id: entities/reference-type
    section: §7.5
    source: entity-schema#L7
    basis: schema
  - id: entities/urn-required
    section: §7.5
    source: entity-schema#L12
    basis: schema
  - id: entities/urn-prefix
    section: "§7.5, schema"
    source: entity-schema#L17
  - id: entities/type-is-core-or-custom
    source: entity-schema#L25
  - id: entities/custom-type-is-kebab
    source: spec#L810
    fingerprints: [d574a6d6cff2]
  - id: entities/labels-are-text
    section: "§7.5, schema"
    source: entity-schema#L39
  - id: entities/reference-is-closed
    source: entity-schema#L48
  - id: relationships/is-list
    source: schema#L81
    fingerprints: [187c5748bccc]
  - id: relationships/type-required
    source: schema#L234
    fingerprints: [dd760a40522a]
  - id: relationships/strength-in-range
    source: schema#L273
    fingerprints: [d31ee0ae7c80]
  - id: relationships/metadata-is-object
    source: schema#L279
    fingerprints: [bdde99ee7c8c]
  - id: keeps/modified
    source: spec#L75
  - id: keeps/namespace
    source: spec#L75
  - id: keeps/title
    source: spec#L75
    fingerprints: [3c0cb27af0da]
  - id: keeps/tags
    source: spec#L75
    fingerprints: [1043f02c3f56]
  - id: keeps/aliases
    source: spec#L75
    fingerprints: [e8ffcae37e69]
  - id: keeps/ontology
    source: spec#L75
  - id: keeps/entities
    source: spec#L75
    fingerprints: [f1830d84929d, 0df2288f35eb]
    errata: [E17]
    statement: The name, type and role of each entity survive.
  - id: keeps/relationships
    source: spec#L75
    fingerprints: [e41f5d291d04, 07cd89bd8d0e]
    errata: [E17]
    statement: The type and the target of each relationship survive.
  - id: output/level-2-is-valid
    source: spec#L1575
  - id: temporal/is-object
    source: schema#L286
    fingerprints: [61dd35a15584]
  - id: temporal/block-type
    source: schema#L289
  - id: temporal/is-closed
    source: schema#L372
    statement: "`temporal` has no other keys."
  - id: temporal/window-is-date-times
    source: schema#L292
    fingerprints: [95bfde5baa72, a75e35a72473]
  - id: temporal/window-is-ordered
    source: spec#L1084
  - id: temporal/recorded-is-date-time
    source: schema#L300
    fingerprints: [c42750541cd8]
  - id: temporal/ttl-is-duration
    source: spec#L1091
    fingerprints: [9af05100478e]
  - id: temporal/access-count-is-natural
    source: schema#L339
    fingerprints: [4d5e2a8e9d26]
  - id: temporal/last-access-is-date-time
    source: schema#L343
    fingerprints: [bcf130e0efe5]
  - id: temporal/known-at
    source: spec#L1081
    fingerprints: [3202e29c4dd0]
  - id: temporal/true-at
    source: spec#L1082
    fingerprints: [b5792e2dbf1c]
  - id: decay/is-object
    source: schema#L309
    fingerprints: [a2813a071af8]
  - id: decay/model-is-known
    source: schema#L312
  - id: decay/half-life-is-duration
    source: schema#L316
  - id: decay/strength-in-range
    source: schema#L320
  - id: decay/reinforced-is-date-time
    source: schema#L331
  - id: decay/history-shape
    source: schema#L347
  - id: decay/none
    source: spec#L1100
    fingerprints: [2e6d703fe40d]
  - id: decay/linear
    source: spec#L1101
    fingerprints: [0020555d384b]
  - id: decay/exponential
    source: spec#L1096
    fingerprints: [02a17fa740dc]
  - id: decay/step
    source: spec#L1103
    fingerprints: [037d94ef4969]
  - id: provenance/is-object
    source: schema#L374
    fingerprints: [456c809e858e]
  - id: provenance/source-type-is-known
    source: schema#L380
  - id: provenance/trust-level-is-known
    source: schema#L395
    fingerprints: [627fb490c469]
  - id: provenance/confidence-in-range
    source: schema#L390
  - id: provenance/confidence-fits-source
    source: spec#L1528
  - id: provenance/lineage
    source: spec#L973
    statement: A derivation chain follows `DerivedFrom` edges and `derived_from` to its end.
  - id: embedding/is-object
    source: schema#L409
    fingerprints: [9e526f49f952]
  - id: embedding/block-type
    source: schema#L412
  - id: embedding/is-closed
    source: schema#L436
  - id: embedding/no-prose-only-fields
    source: spec#L1476
  - id: embedding/labels-are-text
    source: schema#L415
  - id: embedding/dimensions-are-positive
    source: schema#L421
  - id: embedding/normalized-is-boolean
    source: schema#L432
  - id: citations/is-list
    section: "§5.5.1, schema"
    source: schema#L98
    fingerprints: [7a9c7ef659d6, 00dd25009d3a, 6a10166c7b11]
  - id: citations/block-type
    section: "§15.4, schema"
    source: schema#L129
    basis: schema
    statement: In JSON-LD a citation has the `@type` `Citation`.
  - id: citations/required-fields
    section: §5.5.2
    source: spec#L421
    fingerprints: [377590d4a91c, 02bbef4847c3, 8a06a743b25d, d208fe4902bb, c5aa6d45a0fe]
  - id: citations/title-not-empty
    section: §5.5.7
    source: spec#L519
    fingerprints: [65ca5f887503]
  - id: citations/url-is-uri
    section: §5.5.7
    source: spec#L520
    fingerprints: [30c330160e5e]
  - id: citations/vocabulary-is-valid
    section: "§5.5.3, §5.5.4, §5.5.6"
    source: spec#L510
    fingerprints: [622ab3aa5469, 2a242b8d5f46, 8a8b7b41ec8b]
  - id: citations/type-is-known
    section: §5.5.7
    source: spec#L510
    fingerprints: [0562ce7de49d]
  - id: citations/role-is-known
    section: §5.5.7
    source: spec#L510
    fingerprints: [3a07817e3a85]
  - id: citations/author-shape
    section: §5.5.7
    source: spec#L510
    fingerprints: [4031a3474a75, f17493a8d4fa]
  - id: citations/dates-are-dates
    section: §5.5.7
    source: spec#L510
    fingerprints: [71491b684b26, 01a4f44c02ee, 2f9a2b5e82ee, f46537586ac5]
  - id: citations/relevance-in-range
    section: §5.5.7
    source: spec#L510
    fingerprints: [a53625837af9, fb7a54411b28]
  - id: citations/note-is-text
    section: "§5.5.2, schema"
    source: schema#L221
    fingerprints: [b32142a6bbd0]
  - id: citations/note-is-short
    section: §5.5.7
    source: spec#L510
    fingerprints: [725e096752c9]
  - id: citations/is-closed
    source: schema#L227
  - id: citations/section-has-entries
    section: §5.5.5
    source: spec#L473
    fingerprints: [46e0eda57c22, f1bbd2da516c]
  - id: compression/summary-is-short-text
    source: spec#L584
    fingerprints: [b7999b8970c9, b8cd5eefdd0a, 45ef1bc7a925]
  - id: compression/time-is-date-time
    source: spec#L585
    fingerprints: [f51d21428909, 572ae9d2e64f, f15c67166550]
    errata: []
  - id: compression/time-key-is-camel-case
    section: §14.2
    source: spec#L1617
    errata: []
    statement: JSON-LD calls the time of compression `compressedAt`.
  - id: extensions/is-object
    source: schema#L118
    fingerprints: [bfc44551d238, 6c4547f88adf]
  - id: keeps/temporal
    source: spec#L75
  - id: keeps/decay
    source: spec#L75
  - id: keeps/provenance
    source: spec#L75
    statement: Provenance survives.
  - id: keeps/embedding
    source: spec#L75
  - id: keeps/citations
    source: spec#L75
    fingerprints: [85989b42e754, c29038a474bc, 672b802cb66a, 79114bddee15]
  - id: keeps/compression
    source: spec#L75
    fingerprints: [6fa8e3aeb5b9]
  - id: keeps/extensions
    source: spec#L75
  - id: output/level-3-is-valid
    source: spec#L1583
  - id: service/exports-respect-access
    source: spec#L2056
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
    source: ontology-schema#L7
    fingerprints: [4932d0dc93b0]
  - id: ontologies/header-shape
    source: ontology-schema#L8
  - id: ontologies/namespace-shape
    source: ontology-schema#L111
    fingerprints: [cb758dd0c4c3]
  - id: ontologies/entity-type-shape
    source: ontology-schema#L137
    fingerprints: [026051fbaa3e, dc28f12435f6]
  - id: ontologies/field-shape
    source: ontology-schema#L317
  - id: ontologies/trait-shape
    source: ontology-schema#L183
  - id: ontologies/relationship-shape
    source: ontology-schema#L213
  - id: ontologies/discovery-shape
    source: ontology-schema#L70
    fingerprints: [a58449f02f34]
  - id: ontologies/parents-are-at-hand
    source: spec#L1392
  - id: ontologies/export-expands
    source: spec#L103
  - id: ontologies/export-keeps-names
    source: spec#L1320
    fingerprints: [dd14d50f558c]
  - id: ontologies/later-sources-override
    source: spec#L1400
    fingerprints: [9761e64bea55, ced29b6e0b46]
  - id: ontologies/search-path
    fingerprints: [b51dc89989d9, 7ff90d226ea5, c01d4d8a9db8, e808770a95c8]
  - id: traits/are-inherited
    source: spec#L1404
    fingerprints: [12fdf0884983, 4991eca1187f]
  - id: traits/diamond-is-no-conflict
    source: spec#L1431
    fingerprints: [8053b63a0360]
  - id: traits/child-wins
    source: spec#L1433
    fingerprints: [0db73fd1b712]
  - id: traits/entity-wins
    source: spec#L1434
    fingerprints: [b54a85e66e77, 5c9b4384e593]
  - id: traits/do-not-conflict
    source: spec#L1432
    fingerprints: [cacd1de50faa, 4816089b86bb, 086ec35061f4]
  - id: traits/do-not-overlap
    source: spec#L1402
  - id: traits/are-defined
    source: spec#L1402
  - id: traits/overrides-are-documented
    fingerprints: [f927741fca0e]
  - id: ontology/id-matches-definition
    source: spec#L267
    fingerprints: [f0746dd1a380]
  - id: ontology/terms-are-known
    source: spec#L248
  - id: ontology/entity-fits-its-type
    source: spec#L217
