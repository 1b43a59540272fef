# What 1.2 to 1.4.2 added. Each `revisions/` rule applies only when its revision is declared or named.
version: 1

defaults:
  level: "1"
  strength: MUST
  basis: schema
  errata: [E36]

requirements:
  - id: ontologies/example-lists
    strength: SHOULD
    basis: ruling
    level: "2"
    revisions: 1.0-1.1
    section: changelog 1.2.0
    statement: An entity type's `aliases`, `exemplars` and `negative_examples` are lists of text.

  - id: revisions/example-lists-are-texts
    basis: claim
    level: "2"
    revisions: 1.2-
    section: changelog 1.2.0
    source: changelog-1.4
    statement: An entity type's `aliases`, `exemplars` and `negative_examples` are lists of text.

  - id: revisions/edges-are-mirrored
    basis: keyword
    level: "2"
    revisions: 1.4-
    section: "§5.3, changelog 1.4.0"
    source: spec-1.4#53-relationship-syntax
    errata: [E25, E36]
    fingerprints: [4cb6d6e746bd]
    statement: "Even in a lone file, each relationship stands as a link under `## Relationships`."

  - id: revisions/embedding-has-no-vector
    level: "3"
    revisions: 1.4-
    section: "§11, changelog 1.4.0"
    source: schema-1.4
    errata: [E5, E36]
    statement: "`embedding` has neither `quantization` nor an inline `vector`."

  - id: bundle/has-markdown
    strength: SHOULD
    basis: ruling
    revisions: 1.0-1.3
    section: §13.1
    statement: A bundle has `.md` files, and not JSON-LD alone.

  - id: revisions/bundle-is-markdown
    basis: keyword
    revisions: 1.4-
    section: "§13.1, changelog 1.4.0"
    source: spec-1.4#131-level-1-core-required-for-conformance
    fingerprints: [839a047bb481]
    statement: A bundle has `.md` files, and not JSON-LD alone.

  - id: revisions/id-is-uuid
    revisions: 1.4-
    section: §6.1, §13.1, schema 1.4.0
    source: schema-1.4
    errata: [E1, E36]
    statement: An id is a UUID, of any version and in either case, with no prefix in front matter.

  - id: revisions/memory-type-suffices
    revisions: 1.4-
    section: schema 1.4.2
    source: schema-1.4
    errata: [E26, E36]
    statement: "`memoryType` may stand in for `conceptType`."

  - id: revisions/concept-urn-has-uuid
    basis: keyword
    level: "2"
    revisions: 1.4-
    section: §6.1
    source: spec-1.4#61-structure
    fingerprints: [96576dfac8a8, 5ba7b67e6a25, 7bdaffd6c7f0]
    errata: [E29, E36, E39]
    statement: >-
      A URN that names a memory is `urn:mif:` and a UUID. Those of entities, agents, activities,
      conversations and vectors have a prefix of their own.
    fix: Name a memory of the bundle by its path, and any other as `urn:mif:` and its UUID.

  - id: revisions/target-in-bundle-is-path
    strength: SHOULD
    basis: keyword
    level: "2"
    revisions: 1.4-
    section: §5.3, §8.4
    fingerprints: [402982ac5012, 4fa3761df995, 53c1e9cca92b]
    statement: A relationship names a memory of the same bundle by its path, and not by its URN.

  - id: revisions/target-is-path-or-urn
    strength: SHOULD
    basis: claim
    level: "2"
    revisions: 1.4-
    section: §8.5
    statement: "A relationship's target is the path of a `.md` file or a `urn:mif:` identifier."

  - id: revisions/type-is-a-token
    level: "2"
    revisions: 1.4-
    section: §8.1.1, schema 1.4.0
    source: schema-1.4
    fingerprints: [ffe1145e6b7b]
    errata: [E29, E36]
    statement: A relationship's type is the kebab-case token, and not the name in PascalCase.

  - id: revisions/mirror-is-exact
    basis: keyword
    revisions: 1.4-
    section: §5.3, OKF 3.3
    source: spec-1.4#53-relationship-syntax
    fingerprints: [d9e3b24dfacd]
    errata: [E25, E36]
    statement: >-
      Each relationship has a link of its own, which spells its type and its target as the front
      matter does.

  - id: revisions/mirror-line-is-plain
    basis: claim
    revisions: 1.4-
    section: §5.3, §8.4, OKF 3.3
    source: spec-1.4#53-relationship-syntax
    errata: [E25, E36]
    statement: >-
      A line that mirrors a relationship is `- type [text](target)`, with no other bullet, no
      emphasis, no title and no remark.

  - id: revisions/times-are-not-dates
    level: "2"
    revisions: 1.4-
    section: §4.1, §5.6.4, §9.1, schema 1.4.2
    source: schema-1.4
    errata: [E3, E36]
    statement: A field of the type DateTime has a time of day.

  - id: revisions/has-no-legacy-notes
    basis: claim
    revisions: 1.4-
    section: §3.1, §3.3, changelog 1.0.0
    source: spec-1.4#33-directory-structure
    errata: [E14, E36]
    statement: A bundle holds no `.memory.md` file of MIF 0.1.
    fix: Convert it with `memref mif migrate`, or move it out of the bundle.

  - id: revisions/created-is-plain
    revisions: 1.4-
    section: §6.2, schema 1.4.0
    source: schema-1.4
    errata: [E2, E36]
    statement: "`dc:created` does not stand in for `created`."

  - id: revisions/front-matter-is-plain
    basis: keyword
    revisions: 1.4-
    section: §13.1
    source: spec-1.4#131-level-1-core-required-for-conformance
    errata: [E34, E36]
    statement: Front matter has `id` and `type`. JSON-LD's keys do not stand in for them.

  - id: revisions/readme-is-a-concept
    basis: claim
    revisions: 1.4.1-
    section: §3.3
    source: spec-1.4#33-directory-structure
    fingerprints: [3f6a1aaa33a0, bf2edbfed36a]
    errata: [E24, E36]
    statement: A README.md at a bundle's root needs a concept's front matter.
    fix: Rename it to index.md.

  - id: revisions/jsonld-is-kept-outside
    strength: SHOULD
    basis: keyword
    revisions: 1.4-
    section: §3.2, §3.3
    fingerprints: [ffccb57bb692, d86d176ebf52]
    statement: A bundle holds no JSON-LD projections of memories.

  - id: revisions/concepts-are-in-type-folders
    strength: SHOULD
    basis: keyword
    revisions: 1.4-
    section: §3.3
    fingerprints: [f18713a1dc38, f68078aaf6fb]
    statement: A memory lies in the folder of its base type or below it, whatever its namespace.

  - id: revisions/key-casing
    strength: SHOULD
    basis: claim
    revisions: 1.4-
    section: §3.3
    fingerprints: [9245265da6ff, b5c1aeb89c5c]
    statement: The configuration's keys are snake_case, and those of front matter are camelCase.

  - id: revisions/supports-markdown
    basis: keyword
    revisions: 1.4-
    section: §2.1, §13.1
    source: spec-1.4#21-dual-representation
    fingerprints: [a2dcde56db0e]
    statement: An implementation supports Markdown. JSON-LD is optional.
    untested: A claim that names such a revision and lacks `markdown` is refused before any case.

  - id: container/envelope-shape
    revisions: 1.3-
    section: container schema
    source: container-schema
    errata: []
    statement: >-
      A container is a `MemoryCorpus` with a profile version and `records`, and keeps all else of
      its own in `extensions`.

  - id: container/context
    revisions: 1.3-
    section: container schema
    source: container-schema
    errata: []
    statement: A container names the container's context, not a memory's.

  - id: container/record-shape
    revisions: 1.3-
    section: container schema
    source: container-schema
    errata: []
    statement: >-
      A record is exactly a `kind`, `memory` or `document`, and a `payload` that is valid as that.

  - id: container/lineage-shape
    revisions: 1.3-
    section: container schema
    source: container-schema
    errata: []
    statement: >-
      A container's provenance names its sources, and each edit has a `transferId` and what it
      `supersedes`.
