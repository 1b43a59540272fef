version: 1

defaults:
  level: "1"
  strength: MUST
  basis: schema

requirements:
  # The file
  - id: file/well-formed
    basis: keyword
    section: §13.1
    source: spec#L1725
    fingerprints: [5ed3597ee4d6, f72f63fb78c5]
    statement: >-
      A memory is one JSON object, or Markdown whose front matter is a closed, well-formed YAML
      mapping.

  - id: file/front-matter
    basis: claim
    section: §5.1
    source: spec#L117
    statement: A Markdown memory starts with front matter.

  - id: file/utf-8
    basis: ruling
    section: §3.1
    source: spec#L149
    errata: [E11]
    statement: A file is UTF-8.

  - id: file/line-ends
    basis: standard
    section: §2.2
    source: commonmark#line-ending
    errata: [E11]
    statement: Lines may end in LF or CRLF, and the last needs no end.

  - id: file/unique-keys
    basis: standard
    section: §13.1
    source: json-ld#json-ld-grammar
    errata: [E10]
    statement: No object repeats a key.
    fix: >-
      Keep one of the two. A validator needs a parser that reports repeats; most keep the last in
      silence.

  - id: file/finite-numbers
    basis: ruling
    section: §2.1
    source: spec#L111
    statement: Front matter holds no NaN or infinity, which JSON cannot express.

  - id: file/jsonld-is-not-md
    basis: keyword
    section: §6
    source: spec#L676
    fingerprints: [7a580c2002ac, b0043a683147, d4d959d35435, b0842175ddb9]
    statement: JSON-LD is never named `.md`.

  - id: file/no-bom
    strength: SHOULD
    basis: ruling
    section: §3.1
    source: spec#L149
    errata: [E11]
    statement: A file has no byte order mark.

  - id: file/yaml-unambiguous
    strength: SHOULD
    basis: ruling
    section: §2.2
    source: spec#L113
    errata: [E10]
    statement: Front matter reads the same in YAML 1.1 and 1.2.

  - id: file/any-name
    basis: keyword
    section: §3.2
    source: spec#L172
    fingerprints: [dd62c99ef701, 8922a190dc6c, ac08106357b6, 95ec729a1377]
    statement: A file may be named after its id or in words.

  # The four required fields
  - id: core/minimal-is-valid
    basis: keyword
    section: §4.1
    source: spec#L1724
    fingerprints:
      - 46a5931c2052
      - dc576d50e615
      - b5de1941b50d
      - 0b506bb1008e
      - 0fff3ce134ab
      - 0ddfde5658ab
    statement: An id, a type, content and a creation time are all that a memory needs.

  - id: core/id-required
    basis: keyword
    section: §4.1
    source: spec#L211
    fingerprints: [c530116fd190, 15c147b9e289]
    statement: A memory has an id.

  - id: core/id-is-urn
    section: "§15.1, schema"
    source: schema#L25
    fingerprints: [fdd69f23e60b]
    statement: "An id is text, which JSON-LD prefixes with `urn:mif:`."

  - id: core/id-is-uuid
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §4.1
    errata: [E1]
    fingerprints: [aec93154d2a1]
    statement: An id is a UUID.

  - id: core/id-is-bare
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §15.1
    errata: [E28]
    statement: "The `id` in front matter has no `urn:mif:` prefix."

  - id: core/type-required
    basis: keyword
    section: §4.1
    source: spec#L213
    fingerprints: [713aec809f90, 03113abfe2b4]
    statement: A memory has a type.

  - id: core/type-is-base-type
    section: §4.2
    source: schema#L35
    fingerprints: [257dcee4254b, 001bce1ea4e8]
    statement: The type is `semantic`, `episodic` or `procedural`.

  - id: core/concept-type-key
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §15.1
    errata: [E26]
    statement: JSON-LD gives the type as `conceptType`.

  - id: core/content-required
    basis: keyword
    section: §4.1
    source: spec#L212
    fingerprints: [3329ff65a0bf, f9f1f85a4c89]
    statement: A memory has content that is not empty.

  - id: core/content-is-the-body
    strength: SHOULD
    basis: ruling
    section: §15.1
    source: spec#L1788
    errata: [E34]
    statement: Front matter has no `content` key.

  - id: core/created-required
    basis: keyword
    section: §4.1
    source: spec#L214
    fingerprints: [8042281a3d0b, 0d4f6b577d93]
    statement: A memory has a creation time.

  - id: core/created-is-date-time
    section: "§4.1, schema"
    source: schema#L58
    errata: [E3]
    statement: "`created` is a real date with a time of day."

  - id: core/times-are-rfc-3339
    strength: SHOULD
    basis: ruling
    section: "§5.2, schema"
    source: spec#L392
    errata: [E3]
    statement: Times are written as RFC 3339, with a zone.

  - id: core/plain-time-keys
    strength: SHOULD
    basis: ruling
    section: §6.2
    source: spec#L706
    errata: [E2]
    statement: "The time keys have no `dc:` prefix."

  - id: core/plain-front-matter-keys
    revisions: 1.0-1.3
    strength: SHOULD
    basis: ruling
    section: §5.2
    errata: [E34]
    statement: Front matter uses `id` and `type`, not JSON-LD's keys.

  - id: core/timestamp-is-date-time
    section: "§15.1, schema"
    source: schema#L40
    errata: [E30]
    statement: "`timestamp`, where given, is a date-time."

  - id: core/description-is-text
    section: "§15.1, schema"
    source: schema#L45
    statement: "`description`, where given, is text."

  - id: core/unknown-keys-are-valid
    section: OKF 1.2
    source: schema#L8
    errata: [E31]
    statement: A memory may have keys that the spec does not define.

  - id: core/higher-levels-are-valid
    basis: keyword
    section: §13
    source: spec#L205
    fingerprints: [ef8d0222353e, 5ee1f8f692c2]
    statement: A Level 1 implementation takes files that use the features of Levels 2 and 3.

  - id: core/no-wiki-links
    revisions: 1.1-
    strength: SHOULD
    basis: ruling
    section: §13.1
    errata: [E32]
    statement: The body uses Markdown links, not wiki-links.

  # JSON-LD
  - id: jsonld/context-required
    section: "§2.3, schema"
    source: schema#L7
    fingerprints: [7b5f8f40f263]
    statement: JSON-LD has an `@context`.

  - id: jsonld/context-shape
    section: schema
    source: schema#L9
    statement: "`@context` is a URI, an object, or a list of those."

  - id: jsonld/context-by-url
    strength: SHOULD
    basis: ruling
    section: §14.2
    source: spec#L1770
    fingerprints: [3db24bebdc1c]
    errata: [E27, E14]
    statement: "`@context` names MIF's context by its URL."

  - id: jsonld/type-is-concept
    section: schema
    source: schema#L17
    fingerprints: [44811aaa1648]
    statement: "`@type` is `Concept`, a list that holds it, or the older `Memory`."

  - id: jsonld/expands
    basis: keyword
    section: §2.3
    source: spec#L129
    fingerprints: [d5dd3e152dce, 26c933e40302]
    statement: The JSON form is valid JSON-LD 1.1.
    fix: Run a JSON-LD processor on the document; the JSON Schema cannot see this.

  - id: jsonld/free-form-data-expands
    strength: SHOULD
    basis: ruling
    section: §2.3
    source: spec#L127
    errata: [E33]
    statement: Free-form data does not use `id` or `type` in a way that stops a JSON-LD processor.

  # Bundles
  - id: bundle/tree-is-valid
    basis: claim
    section: Abstract, OKF 1.1
    source: okf#L27
    fingerprints: [725a174bc0ad, 89853fa93526, db06d1ec2110, 007c7c39fd9e, b7f90e451eed]
    statement: >-
      Any tree of concept files is a bundle, with or without an index, a log and other kinds of
      file.

  - id: bundle/concepts-have-type
    basis: claim
    section: OKF 1.2, 3.1
    source: okf#L29
    fingerprints: [ed738fe2b79c, d716b742e5df, 95d99da4688c]
    errata: [E24, E34]
    statement: >-
      Every `.md` file in a bundle, `index.md` and `log.md` aside, has front matter with a `type`.

  - id: bundle/reserved-names
    basis: keyword
    section: OKF 1.3, 3.2
    source: okf#L33
    fingerprints: [6c95f26268de, e2b3aa0fd793, 5dee47ee285b]
    statement: No memory is named `index.md` or `log.md`, at any depth.
    fix: >-
      Rename the memory. A validator must look inside these files, or such a memory is skipped in
      silence.

  - id: bundle/edges-are-mirrored
    basis: claim
    section: "§5.3, OKF 3.3"
    source: okf#L77
    fingerprints:
      - 58ef85ed3c3b
      - 942cabd0bf88
      - 21fcb9bd53ba
      - b6ce53203825
      - b8694583161f
      - 1840e403735f
      - aee6345d83d2
    errata: [E25]
    statement: "In a bundle, each relationship also stands as a link under `## Relationships`."
    fix: >-
      Give each edge a line `- type [text](target)`. A validator must parse the body as CommonMark,
      and allow a prefix in the type.

  - id: bundle/body-edges-are-declared
    strength: SHOULD
    basis: ruling
    section: OKF 3.3
    errata: [E25]
    statement: "Each link under `## Relationships` has an entry in the front matter."

  - id: bundle/broken-links-are-tolerated
    basis: claim
    section: OKF 1.6, 3.4
    source: okf#L40
    fingerprints: [0eaa4d811a48, f6041eae3613]
    errata: [E29]
    statement: A link that leads nowhere never makes a bundle invalid.

  - id: bundle/links-resolve
    strength: SHOULD
    basis: ruling
    section: OKF 1.6
    statement: Links point at files of the bundle.

  - id: bundle/ids-are-unique
    basis: claim
    section: §4.1
    source: spec#L211
    errata: [E1]
    statement: Two different memories do not share an id.

  - id: bundle/no-copies
    strength: SHOULD
    basis: ruling
    section: §4.1
    source: spec#L205
    errata: [E1]
    statement: A memory stands in a bundle only once in each form.

  - id: bundle/projection-is-current
    strength: SHOULD
    basis: ruling
    section: §6
    source: spec#L672
    fingerprints: [b3f6b75ae2d2, cef2d8f25ec4]
    statement: A JSON-LD file says the same as its Markdown source.

  - id: bundle/readme-is-not-a-concept
    revisions: 1.0-1.4.0
    strength: SHOULD
    basis: ruling
    section: "§3.3, OKF 1.1"
    errata: [E24]
    statement: A bundle's own documentation is in `index.md`, not in a README without front matter.

  - id: bundle/sources-come-first
    strength: SHOULD
    basis: ruling
    section: §8.2
    source: spec#L1070
    errata: [E12]
    fingerprints: [e4f6809c4019]
    statement: A memory is not older than one that it derives from or supersedes.

  - id: bundle/declares-level
    strength: SHOULD
    basis: keyword
    section: §13.4
    source: spec#L1747
    fingerprints: [7611741d95c2]
    statement: "`.mif/config.yaml` declares a level that covers the features in use."

  # Reading, writing and converting
  - id: keeps/id
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    fingerprints:
      - 579b3a81e707
      - 6b6e7e7897b9
      - 3bfde71fbe2f
      - e6a635fb854d
      - 9376228dff93
      - c4705483bba4
    statement: The id survives.

  - id: keeps/type
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: The type survives.

  - id: keeps/created
    basis: keyword
    section: "§2.1, §15"
    source: spec#L111
    statement: The creation time survives as the same instant.

  - id: keeps/content
    basis: keyword
    section: "§15.1, §15.2"
    source: spec#L111
    fingerprints: [6b7928ef0627, f1a5d357bbc3, 6e25608092e7]
    errata: [E11]
    statement: The content survives word for word.

  - id: keeps/indentation
    basis: claim
    section: §15.1
    source: spec#L1791
    errata: [E11]
    statement: The first line of the content keeps its indentation.
    fix: Trim only blank lines. Stripping spaces turns a leading code block into a paragraph.

  - id: keeps/unknown-keys
    strength: SHOULD
    basis: ruling
    section: "§15.1, OKF 1.2"
    source: spec#L1788
    errata: [E31]
    statement: Keys that the spec does not define survive.

  - id: keeps/whole-values
    basis: keyword
    section: "§2.1, §15.1"
    source: spec#L111
    errata: [E31]
    statement: A key that the spec does not define, if it is kept at all, keeps its whole value.
    fix: Carry the value unchanged, or name the key in a warning.

  - id: conversion/keeps-unknown-keys
    basis: keyword
    section: "§2.1, §15.1"
    source: spec#L111
    errata: [E31]
    statement: Conversion is lossless, so it also keeps the keys that the spec does not define.

  - id: output/is-valid
    basis: keyword
    section: §13.1
    source: spec#L1725
    statement: What is written for a Level 1 memory is valid MIF.

  - id: output/key-mapping
    basis: claim
    section: "§15.1, §15.2"
    source: spec#L1788
    fingerprints: [2fae96f930e4, "089479442655"]
    statement: >-
      `id` and `type` in Markdown are `@id` (with `urn:mif:`) and `conceptType` in JSON-LD.

  - id: output/derived-fields
    strength: MAY
    basis: ruling
    section: §15.1
    source: spec#L1788
    fingerprints: [72d7edd22f0e]
    errata: [E30]
    statement: Conversion to JSON-LD adds `timestamp`, and `description` from a summary.

  - id: output/quotes-ambiguous-text
    strength: SHOULD
    basis: ruling
    section: §2.2
    source: spec#L113
    errata: [E10]
    statement: Text that YAML could take for a number or a boolean is written in quotes.

  - id: input/yaml-styles
    basis: standard
    section: §2.2
    source: yaml#chapter-7-flow-style-productions
    statement: "Front matter may use any YAML style: flow, block, quoted, commented or anchored."

  - id: input/tolerated-spellings
    strength: SHOULD
    basis: ruling
    section: "§6.2, §15"
    source: spec#L706
    errata: [E1, E2, E10, E11, E26, E28]
    statement: The spellings that the errata tolerate are read with their plain meaning.
