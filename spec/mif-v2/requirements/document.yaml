version: 1

defaults:
  level: core
  strength: MUST
  basis: schema

requirements:
  # The file
  - id: file/well-formed
    basis: standard
    section: §1
    source: json#section-2
    errata: [E15]
    statement: A document is JSON as RFC 8259 has it.

  - id: file/utf-8
    basis: standard
    section: §1
    source: json#section-8.1
    errata: [E15]
    statement: A file is UTF-8.

  - id: file/no-bom
    strength: SHOULD
    basis: ruling
    section: §1
    source: spec#L28
    errata: [E15]
    statement: A file has no byte order mark.

  - id: file/unique-keys
    strength: SHOULD
    basis: ruling
    section: §1
    source: spec#L28
    errata: [E15]
    statement: No object repeats a key.

  # The envelope
  - id: document/is-object
    section: §1
    source: schema#L6
    fingerprints: [be99049c471a]
    statement: A document is one JSON object.

  - id: document/version-required
    section: §1
    source: schema#L7
    fingerprints: [788d6076e1e4]
    statement: A document has `mif_version`.

  - id: document/version-is-2
    section: §8
    source: schema#L11
    fingerprints: [eb92e2aeccca]
    errata: [E14, E16]
    statement: "`mif_version` is text that starts with `2.`."

  - id: document/version-is-plain
    strength: SHOULD
    basis: ruling
    section: Versioning
    errata: [E16]
    statement: "`mif_version` is numbers with full stops between them."

  - id: document/memories-required
    section: §1
    source: schema#L7
    fingerprints: [788d6076e1e4]
    statement: A document has `memories`.

  - id: document/memories-is-list
    section: §8
    source: schema#L44
    statement: "`memories` is a list."

  - id: document/rest-is-optional
    basis: claim
    section: "§1, §2"
    source: spec#L54
    fingerprints: [1499c5faa5ab, 52bc9e95ed21, ec91fdd9256c, ad470684d3b5]
    statement: A document may have or lack any optional field.

  - id: document/is-open
    basis: keyword
    section: Extensibility
    source: spec#L265
    fingerprints: [7993293f688b, 219cecccf0fc, c09835010880, 25ece2cf0650]
    statement: Any object may have further fields, and the lists of types are open.

  - id: document/other-ids-are-uuids
    strength: SHOULD
    section: §8
    source: spec#L235
    errata: [E3]
    statement: The export's id, and each link to a memory, is a UUID.

  - id: document/other-times-are-times
    strength: SHOULD
    section: §8
    source: spec#L235
    errata: [E3]
    statement: The export's time, and each time in the graph, is an RFC 3339 time.

  - id: generator/shape
    section: §8
    source: schema#L14
    statement: "`generator` is an object with a `name` and a `version`, both text."

  - id: export/shape
    section: §8
    source: schema#L23
    statement: "`export_meta` is an object whose id, time and user are text."

  - id: export/checksum-shape
    section: §8
    source: schema#L29
    errata: [E8, E9]
    statement: A checksum is `sha256:` and hex digits.

  - id: export/checksum-is-whole
    strength: SHOULD
    basis: ruling
    section: §1
    source: spec#L28
    errata: [E8]
    statement: A checksum has 64 digits.

  - id: privacy/shape
    section: §5
    source: schema#L30
    statement: >-
      `privacy` is an object, with true or false in `pii_detected` and a list of texts in
      `redacted_fields`.

  - id: privacy/markers-are-listed
    strength: SHOULD
    basis: keyword
    section: §5
    source: spec#L193
    fingerprints: [e1c7e06e3f7b]
    statement: "The type of each `[REDACTED:type]` marker is in `redacted_fields`."

  - id: extensions/is-object
    section: §4
    source: schema#L54
    fingerprints: [70490054e6e0]
    statement: "`vendor_extensions` is an object."

  # A memory
  - id: memory/is-object
    section: §2
    source: schema#L61
    statement: A memory is an object.

  - id: memory/id-required
    section: §2
    source: schema#L63
    fingerprints: [f2699197875e]
    statement: A memory has an `id`.

  - id: memory/id-is-uuid
    basis: claim
    section: §2
    source: spec#L96
    fingerprints: [f2699197875e]
    errata: [E1, E3]
    statement: A memory's `id` is a UUID.
    fix: >-
      Use a UUID, and keep an id of your own in `external_id`. A validator must check this itself,
      since a schema's `format` asserts nothing.

  - id: memory/id-is-v4
    strength: SHOULD
    basis: ruling
    section: §2
    source: spec#L62
    errata: [E1]
    statement: A memory's `id` is a UUID of version 4.

  - id: memory/ids-are-unique
    strength: SHOULD
    basis: ruling
    section: §2
    source: spec#L62
    errata: [E11]
    statement: No two memories share an id.

  - id: memory/content-required
    section: §2
    source: schema#L63
    fingerprints: [f2699197875e]
    statement: A memory has `content`.

  - id: memory/content-is-text
    section: §2
    source: schema#L70
    fingerprints: [f2699197875e, 0464fb885777]
    statement: "`content` is text."

  - id: memory/created-required
    section: §2
    source: schema#L63
    fingerprints: [f2699197875e]
    statement: A memory has `created_at`.

  - id: memory/created-is-time
    basis: claim
    section: §2
    source: spec#L96
    fingerprints: [f2699197875e]
    errata: [E2, E3]
    statement: "`created_at` is an ISO 8601 time that exists."

  - id: memory/updated-is-time
    basis: claim
    section: §2
    source: spec#L100
    fingerprints: [3a8becd66357]
    errata: [E2, E3]
    statement: "`updated_at` is an ISO 8601 time that exists."

  - id: memory/times-are-rfc-3339
    strength: SHOULD
    section: §8
    source: spec#L235
    errata: [E2]
    statement: A memory's times are RFC 3339, with an offset and in upper case.

  - id: memory/updated-after-created
    strength: SHOULD
    basis: ruling
    section: §2
    source: spec#L62
    errata: [E11]
    statement: "`updated_at` is not before `created_at`."

  - id: memory/type-is-text
    section: §2.1
    source: schema#L74
    statement: "`memory_type` is text."

  - id: memory/type-is-snake-case
    strength: SHOULD
    basis: ruling
    section: §2.1
    source: spec#L106
    fingerprints: [1c970e548e8a]
    errata: [E10]
    statement: "`memory_type` is in lower snake_case."

  - id: memory/tags-are-texts
    section: §8
    source: schema#L87
    statement: "`tags` is a list of texts."

  - id: memory/metadata-is-object
    section: §8
    source: schema#L95
    statement: "`metadata` is an object."

  - id: memory/score-in-range
    strength: SHOULD
    basis: keyword
    section: §2
    source: spec#L62
    fingerprints: [88740049034c]
    errata: [E13]
    statement: "`metadata.score` is a number from 0 to 1."

  - id: memory/source-shape
    section: §8
    source: schema#L161
    statement: "`source` is an object whose type, session and agent are text."

  - id: memory/links-are-texts
    section: §8
    source: schema#L101
    statement: "`parent_id` is text or null, and `related_memory_ids` is a list of texts."

  - id: memory/links-resolve
    strength: SHOULD
    basis: ruling
    section: §2
    source: spec#L62
    errata: [E11]
    statement: A link names a memory of the same document.

  - id: memory/labels-are-texts
    section: §8
    source: schema#L111
    statement: "`agent_id` and `external_id` are text or null."

  - id: memory/version-is-positive
    section: §8
    source: schema#L123
    statement: "`version` is a whole number from 1."

  - id: entities/shape
    section: §2.2
    source: schema#L130
    statement: "`entities` is a list of objects whose name and type are text."

  - id: entities/name-required
    section: §2.2
    source: schema#L132
    statement: An entity has a `name`.

  - id: entities/confidence-in-range
    section: §2.2
    source: schema#L139
    statement: An entity's `confidence` is a number from 0 to 1.

  - id: embeddings/shape
    section: §2.3
    source: schema#L147
    statement: >-
      `embeddings` is an object, with text for the model, a positive size, a list of numbers and
      true or false for `normalized`.

  - id: embeddings/required-fields
    section: §2.3
    source: schema#L158
    fingerprints: [6cd787168344]
    statement: "`embeddings` has `model`, `dimensions` and `vector`."

  - id: embeddings/vector-length
    basis: ruling
    section: §2.3
    source: spec#L138
    fingerprints: [a8f34150ccfa]
    errata: [E4]
    statement: A vector has exactly `dimensions` numbers.

  # The graph
  - id: graph/shape
    section: §3
    source: schema#L170
    statement: "`knowledge_graph` is an object whose entities and relationships are lists."

  - id: graph/is-not-null
    strength: SHOULD
    basis: keyword
    section: §3
    source: spec#L140
    fingerprints: [36833488d6ad]
    errata: [E5]
    statement: A document without a graph leaves the key out.

  - id: graph/entity-shape
    section: §3
    source: schema#L184
    statement: An entity of the graph has an `id` and a `name`, and each field has its type.

  - id: graph/relationship-shape
    section: §3
    source: schema#L204
    statement: >-
      A relationship has an `id`, both ends and a `relation_type`, and each field has its type.

  - id: graph/confidence-in-range
    section: §3
    source: schema#L213
    statement: A relationship's `confidence` is a number from 0 to 1.

  - id: graph/ids-are-unique
    strength: SHOULD
    basis: ruling
    section: §3
    source: spec#L140
    errata: [E11]
    statement: No two entities share an id, nor do two relationships.

  - id: graph/ends-resolve
    strength: SHOULD
    basis: ruling
    section: §3
    source: spec#L140
    errata: [E11]
    statement: Both ends of a relationship are entities of the graph.
