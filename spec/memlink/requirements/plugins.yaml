version: 1

defaults:
  level: semantic
  strength: MUST
  basis: claim

requirements:
  # The contract
  - id: read/never-raises
    level: schema
    section: Rule 3
    source: rules#L29
    errata: [E12]
    fingerprints: [bf98b21d3f8d, af09a06cbfbd, c3033dd6eaec]
    statement: A reader does not raise on malformed input.
    fix: Catch the failure for each file and each record, decoding included, and add a warning.

  - id: read/warns
    level: schema
    section: Rule 3
    source: rules#L29
    statement: A reader warns of each file or record that it cannot read.

  - id: read/keeps-good-records
    level: schema
    section: Rule 3
    source: plugin#L62
    statement: A bad file or record does not cost the good ones.

  - id: read/stamps-version
    level: schema
    section: Rules 1 and 4
    source: rules#L30
    fingerprints: [a043ddd4f65d, 6662b7b632ee]
    statement: 'A reader takes a folder, and gives records whose version is "1".'

  - id: read/records-are-valid
    level: schema
    basis: schema
    section: Overview
    source: schema#L7
    fingerprints: [45cb4d813223, 03b84c2e9021, 3a4ed59602cc]
    statement: What a reader gives is valid Canonical, with only JSON in its metadata.

  - id: read/is-deterministic
    level: schema
    section: Plugin checklist
    source: plugin#L49
    fingerprints: [234b87937555]
    statement: The same files give the same records, ids included.

  - id: read/line-ends
    basis: standard
    level: schema
    section: Rule 1
    source: yaml#54-line-break-characters
    errata: [E20]
    statement: A reader takes LF and CRLF.

  - id: read/takes-a-bom
    level: schema
    strength: SHOULD
    basis: ruling
    section: Rule 1
    errata: [E20]
    statement: A reader takes a byte order mark.

  - id: read/keeps-unknown-fields
    section: Rule 5
    source: rules#L31
    errata: [E9]
    fingerprints: [528022a1facf, ca7c62920f68]
    statement: A reader keeps a key that it does not know in `extensions`.

  - id: read/sound-provenance
    strength: SHOULD
    basis: ruling
    section: "Source, Other"
    errata: [E1, E6, E17]
    statement: >-
      A record that was read has a checksum of its own body, a source that names its format and its
      file, and a well-formed URI, if it has them.

  - id: read/real-stores
    strength: SHOULD
    basis: ruling
    section: Format pages
    errata: [E13, E14]
    statement: A reader takes a store as the real app writes it.

  - id: write/takes-any-record
    level: schema
    section: Rule 2
    source: rules#L28
    errata: [E3, E7]
    fingerprints: [cd16456a17c5]
    statement: A writer takes any list of valid records.

  - id: write/survives-a-bad-record
    revisions: "1.0-1.9"
    level: schema
    section: Plugin checklist
    source: plugin#L62
    fingerprints: [c6837bf24cac]
    statement: A record that cannot be written does not stop the others.
    fix: Catch the failure for each record, and return it as a warning.

  - id: write/stays-inside
    level: schema
    section: Rule 2
    source: rules#L28
    statement: A writer makes no file outside its target folder.
    fix: Percent-encode every value that becomes part of a path.

  - id: write/output-parses
    level: schema
    section: Format pages
    source: formats/generic.md#L41
    statement: An ordinary parser reads what was written, whatever text the record held.
    fix: Write front matter with a YAML library.

  - id: write/spares-user-files
    level: schema
    strength: SHOULD
    basis: ruling
    section: Design notes
    errata: [E19]
    statement: A writer does not destroy what a user has in the target folder.

  # Native to Canonical
  - id: ombre/reads-id
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L18
    errata: [E13]
    fingerprints: [da801846d569]
    statement: "`bucket_id` or `id` is the id."

  - id: ombre/reads-text
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L19
    errata: [E20]
    fingerprints: [2f8155dc8ed8, 3cdebc4ebd61, 9b33352d0579, 53fb45c59f9f]
    statement: The name and the content are the name and the body.

  - id: ombre/reads-kind
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L21
    fingerprints: [145e76042fff, 5ed2196ec3ec]
    statement: The type is the kind, and `feel` is `emotion`.

  - id: ombre/reads-labels
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L22
    errata: [E13]
    fingerprints: [6d15ace7f2c5, 2961d3ecc28b]
    statement: "`domain` and `tags` are the domains and the tags."

  - id: ombre/reads-scores
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L24
    fingerprints: [8791e1b7e800, 243afe6fe9d8, "895b46976085"]
    statement: Importance, valence and arousal keep their values.

  - id: ombre/reads-created
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L27
    errata: [E3, E4]
    fingerprints: [b977cbdb5ec0, 5b5873d83383]
    statement: "`created` is the creation time."

  - id: ombre/reads-pinned
    section: "Ombre: Field Mapping"
    source: formats/ombre.md#L28
    fingerprints: [2df4854a075b]
    statement: "`pinned` keeps its value."

  - id: openclaw/reads-structured
    section: "OpenClaw: Field Mapping"
    source: formats/openclaw.md#L25
    errata: [E15]
    fingerprints: [581287eb2c08, eda7656cb80b, 0a996319f3fb, 93a5fd212066, 9358421c5c44]
    statement: A structured file gives its id, name, summary, body, domain, tags and importance.

  # The changelog promises a section's name, domains, tags and body, but not a record for each.
  - id: openclaw/reads-daily-notes
    revisions: "1.0-1.9"
    basis: loss
    section: Changelog 1.0.4 to 1.0.6
    source: changelog#L83
    errata: [E14]
    statement: >-
      Each section of a daily note is a record, with the fields in its comment and none of the
      markup in its body.

  - id: openclaw/reads-dreams
    revisions: "1.0-1.9"
    section: Changelog 1.0.2, 1.0.3 and 1.0.7
    source: changelog#L99
    errata: [E14]
    statement: >-
      Each section of DREAMS.md that has a comment or a valence is a record of the kind emotion.

  - id: generic/reads-notes
    section: "Generic: Reading"
    source: formats/generic.md#L22
    fingerprints:
      - 467d03064a76
      - 7220dc133c08
      - edcc55a8f1e2
      - fe6658a8543e
      - 1c79b01736ab
      - 22bfc700ca58
      - 937365e5d03f
    statement: A note gives its title, tags, category, date and body, with or without front matter.

  - id: mem0/reads-export
    section: "Mem0: Field Mapping"
    source: formats/mem0.md#L19
    errata: [E6]
    fingerprints:
      - 37241c1830fc
      - 5f5b67a0aa7d
      - e51186c724db
      - 411bd67c9abb
      - 4a2d20205506
      - fda5fe59c7fb
      - 103398e0c526
      - 983c02bcf6aa
      - a54c1ba48415
      - 4cf9be8ea56f
    statement: >-
      An export, wrapped or bare, gives each memory's id, text, categories, times, metadata and
      user.

  - id: zep/reads-export
    section: "Zep: Read"
    source: formats/zep.md#L24
    fingerprints:
      - d50e9f5cb65c
      - cca66ddfafc4
      - 4c478bf2ba27
      - 52fe22c0613e
      - c14f1a1a2f46
      - efadc37cdfdd
      - 72220766c1a7
    statement: >-
      An export in any of its shapes gives each fact's uuid, text, times, metadata and session.

  - id: chatgpt/reads-export
    section: "ChatGPT: Field Mapping"
    source: formats/chatgpt.md#L20
    fingerprints:
      - e2a33122f379
      - 6e92c8865f96
      - d13a2640a404
      - 28d9f07091f3
      - 1cddbd5311b7
      - 13a56e836109
      - f84befd40da8
    statement: >-
      A conversation gives its id, a cut title, its times, and the user's and the assistant's turns
      in order.

  - id: claude/reads-export
    section: "Claude: Field Mapping"
    source: formats/claude_export.md#L20
    fingerprints: [7d3ccd366e0a, c3961fcc2865, ca42aa0ad340, e7a1a0dd1ae8, a0060cbea662]
    statement: >-
      A conversation gives its uuid, a cut name, its times, and the human's and the assistant's
      turns.

  # Canonical to native
  - id: ombre/writes-buckets
    section: "Ombre: Storage"
    source: formats/ombre.md#L32
    errata: [E13]
    fingerprints: [c161f137df40]
    statement: A record is a bucket under its type and domain, with each mapped key.

  - id: ombre/writes-lists
    strength: SHOULD
    basis: ruling
    section: "Ombre: Storage"
    errata: [E13]
    statement: Tags and domains are written as lists, which the app relies on.

  - id: openclaw/writes-structured
    section: "OpenClaw: Storage"
    source: formats/openclaw.md#L15
    errata: [E15]
    fingerprints: [902f8208e820]
    statement: A record is a file named by its id, with each mapped key, and is listed in the index.

  - id: openclaw/writes-daily-notes
    section: "OpenClaw: Output Modes"
    source: formats/openclaw.md#L14
    fingerprints: [284cbe4cb207]
    statement: >-
      Records are grouped by day, with permanent ones in MEMORY.md and, before 2.0, emotions in
      DREAMS.md.

  - id: generic/writes-notes
    section: "Generic: Writing"
    source: formats/generic.md#L39
    fingerprints:
      - a834fa24784c
      - f9fd02a8d7aa
      - 6c5766e93c3d
      - 5d32dc2b6938
      - 956be609bf6b
      - e4bb95196ffd
      - 2baa4205b061
      - eac10a8f8cd7
      - e0c87a2d5d0f
      - 859c6e3f8180
      - 4c3150cb0da8
      - 7c429295f9a1
      - 60cbe651a5c8
    statement: A record is a note in `notes/`, with each mapped key and its extensions.

  - id: mem0/writes-export
    section: "Mem0: Field Mapping"
    source: formats/mem0.md#L19
    statement: Records are the `results` of `memories.json`, with each mapped key.

  - id: zep/writes-export
    section: "Zep: Write"
    source: formats/zep.md#L35
    fingerprints: [1349a5a61b25, c1306ff0f962, 54e9356edd3f, 2ea7ebc427b9, 5ae66c19604d]
    statement: Records are the `facts` of `facts.json`, with each mapped key.
