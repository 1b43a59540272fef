version: 1

defaults:
  level: semantic
  strength: SHOULD
  basis: claim
  section: Implementation plan

requirements:
  - id: versions/are-additive
    strength: MUST
    level: schema
    section: Versioning Policy
    source: canonical#L151
    fingerprints:
      - 9ce1fed12a02
      - f340940a78ee
      - 8f859b8cf083
      - decc74636860
      - 35529db5219d
      - 6a374bc795ee
    statement: Version 1 only ever gains optional fields.
    untested: It binds the spec's editors, not an implementation.

  - id: versions/are-declared
    level: schema
    section: Versioning Policy
    fingerprints: [1b7da0a8f288, 9b0cf145b85a]
    statement: A writer declares the range of versions that it supports.
    untested: There is one version, so the range changes no behaviour.

  - id: issues/unknown-domain
    errata: [E11]
    statement: An unknown domain is ML103.
    untested: No list of known domains exists.

  - id: issues/input-and-output
    errata: [E11]
    statement: A file that is missing, forbidden or changed meanwhile is ML200, ML201 or ML300.
    untested: A case is a set of files, which cannot hold a permission or a race.

  - id: issues/id-conflict
    errata: [E19]
    statement: An id that the target already has is ML302.
    untested: The options that it belongs to were never built.

  - id: report/other-capabilities
    level: roundtrip
    section: Plugin API
    statement: Declared attachments, lifetimes and embeddings survive.
    untested: Canonical has no field for them.
