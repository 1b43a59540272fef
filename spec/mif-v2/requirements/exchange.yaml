version: 1

defaults:
  level: core
  strength: MUST
  basis: ruling

requirements:
  # Core
  - id: output/is-valid
    basis: schema
    section: "§1, §2, §8"
    source: schema#L7
    fingerprints: [788d6076e1e4, f2699197875e, a8f34150ccfa]
    statement: An export is a valid document.

  - id: output/is-plain
    strength: SHOULD
    basis: keyword
    section: "§3, §8"
    source: spec#L140
    fingerprints: [36833488d6ad]
    errata: [E2, E5, E15]
    statement: An export has RFC 3339 times, no null graph and no byte order mark.

  - id: output/redacts
    strength: SHOULD
    basis: keyword
    section: §5
    source: spec#L193
    fingerprints: [e1c7e06e3f7b]
    statement: On request, personal data gives way to markers whose types are listed.

  - id: keeps/content
    basis: loss
    section: §2
    source: spec#L96
    fingerprints: [f2699197875e]
    statement: "`content` is carried unchanged."

  - id: keeps/created
    basis: loss
    section: §2
    source: spec#L96
    fingerprints: [f2699197875e]
    statement: "`created_at` is carried as the same instant."

  - id: keeps/every-memory
    basis: loss
    section: §2
    source: spec#L64
    fingerprints: [1c7de282a4f1]
    statement: Every memory is carried.

  - id: import/takes-minimal
    basis: claim
    section: "§1, §2"
    source: spec#L56
    fingerprints: [1499c5faa5ab, 52bc9e95ed21, af45b5310046]
    statement: A consumer needs no optional field.

  - id: import/takes-optional
    basis: keyword
    section: "§1, §2"
    source: spec#L266
    fingerprints: [1499c5faa5ab, e4db47791277]
    statement: No optional field makes a consumer refuse a document.

  - id: import/takes-any-json
    basis: standard
    section: §1
    source: json#section-2
    errata: [E15]
    statement: A consumer takes any layout of the JSON.

  - id: import/takes-unknown-types
    basis: keyword
    section: "§2.1, §2.2"
    source: spec#L119
    fingerprints: [068046f669ca, de81940a32d2]
    errata: [E10]
    statement: A consumer takes types of memory and of entity that it does not know.

  - id: import/takes-unknown-fields
    basis: keyword
    section: §6
    source: spec#L210
    fingerprints: [13e0c37a5458, f5fbf6b5b8db, 219cecccf0fc]
    errata: [E6]
    statement: A consumer takes fields that it does not know, at any depth.

  - id: import/takes-any-2-x
    strength: SHOULD
    basis: keyword
    section: Versioning
    fingerprints: [a226a1d1f8cf, 7171a1a6d601]
    statement: A consumer takes any 2.x document.

  - id: import/goes-on
    basis: keyword
    section: §6
    source: spec#L209
    fingerprints: [83f68b5010a6]
    errata: [E7]
    statement: One faulty memory does not stop the others.
    fix: Catch the fault of each memory by itself, note it, and go on to the next.

  - id: import/reports-faults
    strength: SHOULD
    basis: keyword
    section: "§6, §8"
    source: spec#L205
    fingerprints: [83f68b5010a6, 3160e8ee14f0]
    errata: [E7]
    statement: A consumer checks what comes in, and says what was wrong with it.
    fix: >-
      Check each memory against the schema and return the faults. Do not fill in a required field in
      silence.

  - id: import/updated-is-created
    strength: SHOULD
    basis: keyword
    section: §2
    source: spec#L62
    fingerprints: [3a8becd66357]
    statement: Without `updated_at`, a memory was last changed when it was created.

  # Round trip
  - id: keeps/memories
    basis: claim
    level: roundtrip
    section: §4
    source: spec#L191
    fingerprints: [1699b55922d7]
    statement: >-
      The export of an import is a valid document, with the same content and creation times.

  - id: keeps/id
    strength: SHOULD
    basis: keyword
    level: roundtrip
    section: §6
    source: spec#L205
    fingerprints: [007523a968ec]
    statement: A memory keeps its id.

  - id: keeps/unknown-type
    basis: keyword
    level: roundtrip
    section: §2.1
    source: spec#L119
    fingerprints: [068046f669ca]
    errata: [E10]
    statement: An unknown type of memory is carried unchanged.

  - id: keeps/unknown-entity-type
    basis: keyword
    level: roundtrip
    section: §2.2
    source: spec#L129
    fingerprints: [de81940a32d2]
    statement: An unknown type of entity is carried unchanged.

  - id: keeps/extensions
    basis: keyword
    level: roundtrip
    section: §4
    source: spec#L191
    fingerprints: [8704589c8411]
    statement: Other vendors' extensions are carried unchanged.

  - id: keeps/unknown-graph-fields
    basis: keyword
    level: roundtrip
    section: §3
    source: spec#L172
    fingerprints: [fdb8e8e89cb9]
    errata: [E6]
    statement: Unknown fields of the graph are carried unchanged.

  - id: keeps/unknown-fields
    strength: SHOULD
    basis: keyword
    level: roundtrip
    section: Extensibility
    fingerprints: [57f2ce72161b]
    errata: [E6]
    statement: Other unknown fields are carried unchanged.

  - id: import/skips-duplicates
    strength: SHOULD
    basis: keyword
    level: roundtrip
    section: §6
    source: spec#L205
    fingerprints: [6b425cd046ea]
    errata: [E17]
    statement: Duplicates are found by their content, not by their id.

  # Lossless
  - id: lossless/ids
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: A memory's ids and labels are carried unchanged.

  - id: lossless/times
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: Times, with their fractions, are carried unchanged.

  - id: lossless/type
    basis: claim
    level: lossless
    section: §2.1
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: A common type of memory is carried unchanged.

  - id: lossless/tags
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: Tags are carried unchanged.

  - id: lossless/metadata
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: Metadata is carried unchanged.

  - id: lossless/entities
    basis: claim
    level: lossless
    section: §2.2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: Entities are carried unchanged.

  - id: lossless/embeddings
    basis: claim
    level: lossless
    section: §2.3
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: Embeddings, to the precision of 32 bits, are carried unchanged.

  - id: lossless/source
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: A memory's source is carried unchanged.

  - id: lossless/links
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: Links between memories are carried unchanged.

  - id: lossless/version
    basis: claim
    level: lossless
    section: §2
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: A memory's version is carried unchanged.

  - id: lossless/graph
    basis: claim
    level: lossless
    section: §3
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: The graph is carried unchanged.

  - id: lossless/export
    basis: claim
    level: lossless
    section: "§1, §5"
    source: readme#L121
    fingerprints: [1699b55922d7]
    statement: The user and the privacy notes of an export are carried unchanged.

  - id: lossless/unknown-fields
    basis: keyword
    level: lossless
    section: Extensibility
    source: readme#L168
    fingerprints: [1699b55922d7]
    errata: [E6]
    statement: Unknown fields, at every depth, are carried unchanged.

  - id: lossless/defaults
    strength: SHOULD
    level: lossless
    section: §2
    source: spec#L62
    errata: [E12]
    statement: No default is added to what was absent, or dropped from what was given.

  - id: lossless/large-integers
    basis: claim
    level: lossless
    section: §4
    source: readme#L121
    errata: [E15]
    statement: An integer past 2^53 keeps its digits.
