version: 1

defaults:
  level: schema
  strength: MUST
  basis: schema

requirements:
  # Any file
  - id: file/well-formed
    basis: claim
    section: Implementation plan
    source: plan#L801
    errata: [E5, E20]
    statement: JSON, YAML and front matter are well-formed (ML004).

  - id: file/utf-8
    basis: ruling
    section: Canonical v1
    source: canonical#L11
    errata: [E20]
    statement: A file is UTF-8 (ML202).

  - id: file/as-saved
    basis: standard
    section: Canonical v1
    source: yaml#54-line-break-characters
    errata: [E20]
    statement: Lines may end in LF or CRLF, and the last needs no end.

  - id: file/tolerates-clutter
    strength: SHOULD
    basis: ruling
    section: Canonical v1
    errata: [E20]
    statement: A byte order mark, a hidden folder or a README does not make a store invalid.

  - id: file/unique-keys
    strength: SHOULD
    basis: ruling
    section: Canonical v1
    errata: [E5]
    statement: No object repeats a key.

  - id: file/yaml-unambiguous
    strength: SHOULD
    basis: ruling
    section: Canonical v1
    errata: [E5]
    statement: YAML reads the same in versions 1.1 and 1.2.

  # A Canonical record
  - id: record/is-object
    section: Schema
    source: schema#L6
    errata: [E5]
    statement: A file holds one record, which is an object, or a list of them.

  - id: record/minimal-is-valid
    section: Required Fields
    source: schema#L7
    errata: [E3]
    statement: A version and an id are all that a record needs.

  - id: record/is-open
    basis: claim
    section: Design Principles
    source: canonical#L18
    errata: [E7]
    fingerprints: [8ff9d1de6e3c, 4c3aa3864f89, 2ba5f57c346a, 9c53f023e889, cc68d158f0e4]
    statement: >-
      Any kind, any type of relationship and any further key is valid, and so is every optional
      field.

  - id: record/version-required
    section: Required Fields
    source: schema#L7
    fingerprints: [bcde8750e13a]
    statement: A record has a `schema_version` (ML005).

  - id: record/version-is-1
    section: Required Fields
    source: schema#L9
    fingerprints: [10a745c59c33]
    statement: The version is the text "1".

  - id: record/id-required
    section: Required Fields
    source: schema#L7
    fingerprints: [4906b20fb1be]
    statement: A record has an id (ML002).

  - id: record/id-is-text
    section: Required Fields
    source: schema#L13
    statement: An id is text.

  - id: record/texts-are-text
    section: Optional Fields
    source: schema#L17
    fingerprints: [7b02e74be896, 425c2c0bdcdc, 4b01770e36c7, c3723a47fe58]
    statement: A name, summary, body, importance label or checksum is text or null.

  - id: record/kind-is-text
    section: Classification
    source: schema#L38
    fingerprints: [f8fe786b2323]
    statement: A kind is text, and never null.

  - id: record/status-is-known
    section: Classification
    source: schema#L43
    fingerprints: [a4e16b27f378]
    statement: The status is `active` or `archived`.

  - id: record/labels-are-lists
    section: Metadata
    source: schema#L48
    fingerprints: [9c434ec9c207, 44aaea334844]
    statement: Tags and domains are lists of text.

  - id: record/time-is-rfc-3339
    basis: standard
    section: Metadata
    source: canonical#L57
    errata: [E4, E5]
    fingerprints: [5962e0bd5a1c, 3c3c8a0ed791]
    statement: A time is RFC 3339 or null (ML001).

  - id: record/scores-are-numbers
    section: "Emotion, Importance"
    source: schema#L68
    fingerprints: [38161b5c70a8]
    statement: Valence, arousal and the importance score are numbers or null.

  - id: record/pinned-is-boolean
    section: Other
    source: schema#L86
    fingerprints: [134fd6c9421b]
    statement: "`pinned` is true or false."

  - id: record/layers-are-objects
    section: Extension Layers
    source: schema#L94
    fingerprints: [95a8ee07ae23, 98080382a6a2]
    statement: "`metadata` and `extensions` are objects."

  - id: record/relationships-shape
    section: Relationship
    source: schema#L104
    errata: [E10]
    fingerprints: [e775eb640f3f, 7ecc3b32f9be, 2919a4e69af6]
    statement: >-
      Each relationship has a target and a type as text, and may have a number as its weight.

  - id: record/json-values
    basis: claim
    section: JSON Value Constraint
    source: canonical#L142
    fingerprints: [e48503326eb5, 8c680057177e, 0dcfaa127ea5, e08cb90108f5]
    statement: Outside its extensions, a record holds only JSON values.

  - id: source/shape
    section: Source
    source: schema#L21
    fingerprints: [aff6351ead1f]
    statement: A source has a format and a path as text, and may have a URI.

  - id: source/uri-is-one-line
    basis: claim
    section: "Source URI: Encoding"
    source: uri#L22
    errata: [E17]
    fingerprints: [7682493fa6c6]
    statement: A URI holds no NUL and no line break (ML010).
    fix: "Test the raw text: URL parsers drop line breaks."

  - id: source/uri-has-scheme-and-path
    basis: claim
    section: "Source URI: Structure"
    source: uri#L11
    errata: [E17]
    fingerprints: [744a0be810e3, 975a3798dbed]
    statement: A URI has a scheme and a path (ML010).

  - id: source/uri-is-local
    strength: SHOULD
    basis: ruling
    section: "Source URI: Structure"
    errata: [E1]
    fingerprints: [046a667a6e67]
    statement: A local store's URI has three slashes.

  - id: source/uri-names-the-format
    strength: SHOULD
    basis: ruling
    section: "Source URI: Structure"
    errata: [E17]
    statement: A URI's scheme is the source's format.

  - id: source/uri-has-no-reserved-part
    strength: SHOULD
    basis: ruling
    section: "Source URI: Structure"
    errata: [E17]
    fingerprints: [8f5c8da985cc, b6c4e46493cc]
    statement: A URI has no query and no fragment.

  - id: source/uri-is-encoded
    strength: SHOULD
    basis: ruling
    section: "Source URI: Encoding"
    errata: [E17]
    fingerprints: [b58a9122aa23, d4b6ec3ab7f5]
    statement: A URI's path segments are percent-encoded.

  # Native folders
  - id: bucket/folder-is-valid
    basis: claim
    section: "Ombre: Storage"
    source: formats/ombre.md#L32
    errata: [E13]
    statement: A folder of buckets is valid as the format's page or the app writes it.

  - id: bucket/id-required
    basis: claim
    section: Implementation plan
    source: plan#L808
    errata: [E13]
    statement: A bucket has an `id` or a `bucket_id` (ML002).

  - id: workspace/is-valid
    basis: claim
    section: "OpenClaw: Storage"
    source: formats/openclaw.md#L14
    errata: [E14]
    statement: An OpenClaw workspace is valid in each of its dialects.
    fix: Do not ask a workspace for an id key or front matter. Its ids are its file names.

  - id: workspace/comment-is-json
    strength: SHOULD
    basis: ruling
    section: Changelog 1.0.4
    errata: [E14]
    statement: A round-trip comment holds a JSON object with an id.

  - id: workspace/index-resolves
    strength: SHOULD
    basis: ruling
    section: "OpenClaw: Storage"
    statement: Each file that the index lists exists (ML200).

  - id: issues/schema-codes
    basis: ruling
    section: Implementation plan
    source: plan#L65
    errata: [E11]
    statement: A missing id is the error ML002, and malformed front matter the error ML004.

  # Values
  - id: values/edges-are-valid
    level: semantic
    section: "Emotion, Importance"
    source: schema#L68
    statement: The ends of each range are valid, and an importance score has no range.

  - id: values/emotion-in-range
    level: semantic
    section: Emotion
    source: schema#L68
    errata: [E2]
    fingerprints: [4877f62e389d, 85120050c91f]
    statement: A record's valence and arousal are from 0 to 1 (ML101).

  - id: dataset/ids-are-unique
    basis: claim
    level: semantic
    section: Required Fields
    source: canonical#L26
    errata: [E8]
    statement: No two records of a dataset have one id (ML003).

  - id: dataset/ids-differ-beyond-case
    level: semantic
    strength: SHOULD
    basis: ruling
    section: Design notes
    errata: [E8]
    statement: No two ids differ only in letter case (ML003).

  - id: values/id-is-not-empty
    level: semantic
    strength: SHOULD
    basis: ruling
    section: Required Fields
    errata: [E8]
    statement: An id is not empty.

  - id: values/time-is-utc
    level: semantic
    strength: SHOULD
    basis: ruling
    section: Metadata
    errata: [E4]
    statement: A record's times are in UTC.

  - id: values/checksum-matches
    level: semantic
    strength: SHOULD
    basis: ruling
    section: Other
    errata: [E6]
    fingerprints: [cbdb6758d180]
    statement: A checksum is the SHA-256 of the body.

  - id: values/native-time-is-iso-8601
    level: semantic
    strength: SHOULD
    basis: claim
    section: Implementation plan
    statement: A time in front matter is ISO 8601 (ML001).

  - id: values/native-emotion-in-range
    level: semantic
    strength: SHOULD
    basis: claim
    section: Implementation plan
    errata: [E2]
    statement: Valence and arousal in front matter are from 0 to 1 (ML101).

  - id: values/importance-in-range
    level: semantic
    strength: SHOULD
    basis: claim
    section: "Ombre: Field Mapping"
    statement: A bucket's importance is from 1 to 10.

  - id: values/native-types
    level: semantic
    strength: SHOULD
    basis: ruling
    section: "Ombre: Field Mapping"
    statement: A mapped key in front matter has a value that its Canonical field can take.

  - id: values/body-is-not-empty
    level: semantic
    strength: MAY
    basis: claim
    section: Implementation plan
    errata: [E11]
    statement: A memory without text is noted (ML100).

  - id: values/kind-is-known
    level: semantic
    strength: MAY
    basis: claim
    section: Implementation plan
    errata: [E7]
    statement: A type that Ombre does not have is noted (ML102).

  - id: issues/warnings-do-not-reject
    basis: ruling
    level: semantic
    section: Implementation plan
    source: plan#L73
    errata: [E2]
    statement: A store that earns only warnings is valid.

  - id: issues/are-reported
    level: semantic
    basis: claim
    section: Implementation plan
    source: plan#L802
    errata: [E11]
    statement: A time that is not one and an emotion out of range are each reported.

  - id: issues/none-on-sound-values
    level: semantic
    basis: ruling
    section: Implementation plan
    source: plan#L802
    errata: [E4]
    statement: Sound times and values earn no warning and no ML code.

  - id: issues/semantic-codes
    basis: ruling
    level: semantic
    section: Implementation plan
    source: plan#L65
    errata: [E11]
    statement: >-
      A repeated id is the error ML003. A bad time is the warning ML001, an emotion out of range the
      warning ML101, and an empty body ML100.
