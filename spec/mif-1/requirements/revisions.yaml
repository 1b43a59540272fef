# What 1.2 to 1.4.2 added. Each `revisions/` rule only warns, under its older id, unless that
# revision is declared or named.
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
    statement: An entity type's `aliases`, `exemplars` and `negative_examples` are lists of text.

  - id: revisions/edges-are-mirrored
    basis: claim
    level: "2"
    revisions: 1.4-
    section: "§5.3, changelog 1.4.0"
    errata: [E25, E36]
    statement: "Even in a lone file, each relationship stands as a link under `## Relationships`."

  - id: revisions/embedding-has-no-vector
    level: "3"
    revisions: 1.4-
    section: "§11, changelog 1.4.0"
    errata: [E5, E36]
    statement: "`embedding` has neither `quantization` nor an inline `vector`."

  - id: bundle/has-markdown
    strength: SHOULD
    basis: ruling
    revisions: 1.0-1.3
    section: §13.1
    statement: A bundle has `.md` files, and not JSON-LD alone.

  - id: revisions/bundle-is-markdown
    basis: claim
    revisions: 1.4-
    section: "§13.1, changelog 1.4.0"
    statement: A bundle has `.md` files, and not JSON-LD alone.

  - id: revisions/id-is-uuid
    revisions: 1.4.2-
    section: schema 1.4.2
    errata: [E1, E36]
    statement: An id is a UUID, of any version and in either case.

  - id: revisions/memory-type-suffices
    revisions: 1.4-
    section: schema 1.4.2
    errata: [E26, E36]
    statement: "`memoryType` may stand in for `conceptType`."

  - id: container/envelope-shape
    revisions: 1.3-
    section: container schema
    errata: []
    statement: >-
      A container is a `MemoryCorpus` with a profile version and `records`, and keeps all else of
      its own in `extensions`.

  - id: container/context
    revisions: 1.3-
    section: container schema
    errata: []
    statement: A container names the container's context, not a memory's.

  - id: container/record-shape
    revisions: 1.3-
    section: container schema
    errata: []
    statement: >-
      A record is exactly a `kind`, `memory` or `document`, and a `payload` that is valid as that.

  - id: container/lineage-shape
    revisions: 1.3-
    section: container schema
    errata: []
    statement: >-
      A container's provenance names its sources, and each edit has a `transferId` and what it
      `supersedes`.
