version: 1

defaults:
  level: core
  strength: MUST
  basis: claim

requirements:
  - id: read/every-concept
    section: §2, §3.1
    source: spec#L79
    errata: [K2]
    statement: >-
      A reader gives each concept once, under its path without `.md`, and gives no index or log as
      one.

  - id: read/whole-concept
    section: §4
    source: spec#L155
    basis: loss
    statement: A reader gives the body and the fields that the spec defines, unchanged.

  - id: read/links
    section: §6.1
    source: spec#L441
    fingerprints: [caa762e84e5b, 5ba260fa6ead, 02d6f304bc71]
    statement: >-
      A link that starts with a slash resolves from the bundle's root, and any other from its file's
      folder.

  - id: read/bare-verified
    section: §5.2, §11
    source: spec#L749
    basis: keyword
    revisions: 0.2-
    fingerprints: [2c3828c73f09, 22796101d624]
    statement: A `verified` that is one mapping is read as a list of one.

  - id: read/trust-tier
    section: §5.3
    source: spec#L403
    revisions: 0.2-
    statement: >-
      A concept is human-reviewed if a `human:` actor verified it, machine-confirmed if only others
      did, and else unverified.

  - id: read/status
    section: §5.4
    source: spec#L422
    revisions: 0.2-
    statement: A concept without a status is stable.

  - id: read/staleness
    section: §5.5
    source: spec#L430
    errata: [K8]
    revisions: 0.2-
    statement: A concept is stale from the instant `stale_after` on.

  - id: read/attribution
    section: §5.1
    source: spec#L359
    revisions: 0.2-
    statement: >-
      A footnote is attributed to the source whose `id` is its label, whatever its prose or its
      position.

  - id: read/only-specified-fields
    section: §11
    basis: keyword
    strength: SHOULD
    revisions: 0.2-
    fingerprints: [b5ca5b7a289e]
    statement: Trust and staleness follow from the spec's own fields alone.

  - id: read/last-changed
    section: §5.2, §13.1
    source: spec#L805
    revisions: 0.2-
    statement: A concept's last change is `generated.at`, which supersedes `timestamp`.

  - id: read/legacy-timestamp
    section: §13.1
    basis: keyword
    strength: MAY
    revisions: 0.2-
    fingerprints: [68b69e130e6f]
    statement: Without `generated`, the `timestamp` of 0.1 may stand for the last change.

  - id: read/sources
    section: §13.1
    basis: keyword
    strength: SHOULD
    revisions: 0.2-
    fingerprints: [dce20b954d73]
    statement: A reader gives `sources`, also where a body has the citations of 0.1.

  - id: write/conforms
    section: §11
    source: spec#L738
    basis: keyword
    statement: What a writer writes is a conformant bundle.

  - id: write/no-reserved-names
    section: §3.1
    source: spec#L136
    basis: keyword
    fix: Refuse such a concept, or write it under another name.
    fingerprints: [94cc6335e71f]
    statement: A writer gives no concept the name `index.md` or `log.md`.

  - id: write/keeps-concepts
    section: §4
    source: spec#L155
    basis: loss
    statement: A writer writes every concept under its id, with all its fields and its body.

  - id: write/families
    section: §11
    basis: keyword
    strength: SHOULD
    revisions: 0.2-
    fingerprints: [094a2ddaf1c3]
    statement: A writer spells the families as §5 to §10 have them.

  - id: edit/keeps-the-rest
    section: §4
    source: spec#L155
    basis: loss
    statement: >-
      An editor makes the change, and keeps the body, the spec's other fields and the other files.

  - id: edit/keeps-unknown-keys
    section: §4.1
    basis: keyword
    strength: SHOULD
    fingerprints: [723b193c9c4e, b4cab35efbd8]
    statement: An editor keeps the keys that it does not know.
