version: 1

defaults:
  level: merge
  strength: MUST
  basis: claim
  section: §3.9

requirements:
  - id: merge/unifies-by-stable-id
    source: spec#L222
    fingerprints: [df37d01dafbe, d14e1861a1f7]
    statement: Rows are one node exactly when they share a stable id.

  - id: merge/refuses-collisions
    source: spec#L224
    basis: keyword
    fingerprints: [d14e1861a1f7]
    errata: [E17]
    statement: >-
      Equal slugs without a shared stable id fail the merge, which names them and writes nothing.

  - id: merge/later-wins
    source: spec#L228
    fingerprints: [a5d0f2f7b49d]
    errata: [E11]
    statement: Of two values for a field the later commit's wins.

  - id: merge/keeps-losers
    source: spec#L230
    basis: keyword
    fingerprints: [a5d0f2f7b49d]
    errata: [E16]
    statement: >-
      Each losing value is under `_conflicts` with its origin and time, also after a further merge.

  - id: merge/keeps-old-labels
    source: spec#L232
    fingerprints: [a5d0f2f7b49d]
    statement: The newer label wins, and the older is kept in `aka`.

  - id: merge/unites-edges
    source: spec#L239
    fingerprints: [32a63993edd5]
    statement: The edges are the set union, under the labels that won.

  - id: merge/unites-thinks
    source: spec#L240
    fingerprints: [32a63993edd5]
    statement: The thinks are the union of the raw rows.

  - id: merge/records-provenance
    source: spec#L243
    fingerprints: [a9f5bc886c8b, 03c49bd8e5c6]
    statement: >-
      All commits stay, a new one has both heads as parents, and the manifest has `merged_from`.

  - id: merge/voids-the-seal
    source: spec#L246
    basis: keyword
    fingerprints: [5b8a12491cf2]
    statement: No seal of an input is valid on the result.

  - id: merge/is-a-valid-pack
    basis: keyword
    section: "§2, §3.9, §5"
    source: spec#L315
    fingerprints: [9df89f6239de]
    errata: [E16]
    statement: The result is a valid pack with the source of both.

  - id: merge/ignores-order
    source: spec#L210
    fingerprints: [df37d01dafbe]
    statement: The result is the same whichever pack comes first.

  - id: merge/keeps-unknown
    section: VERSIONING §2
    source: versioning#L51
    fingerprints: [5d918e80f31f]
    statement: Unknown tables, columns and manifest keys survive.

  - id: merge/stamps-agree
    strength: SHOULD
    basis: ruling
    section: "§3.6, §3.9"
    errata: [E20]
    statement: Each row of the result names one of its commits, and has that commit's time.

  - id: merge/materializes
    source: spec#L201
    strength: MAY
    basis: keyword
    fingerprints: [77d48670629c]
    statement: A losing claim can become a node that contradicts the winner.

  - id: sign/follows-digest-v1
    level: seal
    section: §3.7
    source: spec#L176
    fingerprints: [e6411b71d606, b3197b1b3b3f]
    errata: [E12, E13]
    statement: Sealing writes the four keys with a signature over digest v1.

  - id: sign/changes-nothing-else
    level: seal
    section: "§3.7, VERSIONING §2"
    source: versioning#L51
    statement: Sealing leaves all other content as it is.

  - id: address/parts
    level: address
    section: HUB
    source: hub#L17
    statement: An address has a publisher, a slug, and optionally a version and a stable id.

  - id: address/refuses-others
    level: address
    section: HUB
    source: hub#L17
    statement: What has another shape is no address.
