version: 1

defaults:
  level: "0"
  strength: MUST
  basis: claim

requirements:
  - id: container/opens
    basis: keyword
    section: §2
    source: spec#L42
    fingerprints: [0884c3ab4399, 012294c55b19]
    errata: [E24]
    statement: A pack is a sound SQLite database that opens read-only.

  - id: container/is-one-file
    strength: SHOULD
    basis: ruling
    section: §1
    source: spec#L22
    fingerprints: [083ff4baa78c]
    statement: A pack is not in WAL mode, which needs files beside it.

  - id: tables/canonical-exist
    basis: keyword
    section: §2.1
    source: spec#L47
    fingerprints: [44f45807797e]
    errata: [E1]
    statement: "`manifest`, `lmd_source` and `commits` exist, with all their columns."

  - id: tables/keys-hold
    basis: schema
    section: §2.1
    source: spec#L50
    errata: [E1]
    statement: Each canonical row has a key of its own, and each shard has content.

  - id: tables/are-tables
    basis: ruling
    section: §2
    source: spec#L43
    errata: [E1]
    statement: No view, trigger or virtual table stands in for a table.

  - id: tables/are-readable
    basis: ruling
    section: §2
    source: spec#L42
    errata: [E1]
    statement: Each table can be read, and its text is well encoded.

  - id: tables/derived-exist
    strength: SHOULD
    basis: keyword
    section: §2.2
    source: spec#L56
    fingerprints: [9b395ddcef0e]
    errata: [E1, E2, E21]
    statement: The four derived tables exist with all their columns.

  - id: tables/accelerators-are-optional
    basis: keyword
    section: §2.3
    source: spec#L79
    fingerprints: [aae735511dee, 3954e9c94506]
    statement: A pack is valid with or without accelerators, whatever they hold.

  - id: tables/extensions-are-allowed
    section: "§2, VERSIONING §2"
    source: versioning#L48
    fingerprints: [300cd73e5bb2, fa6d29266ffc]
    statement: Further tables, columns and manifest keys leave a pack valid.

  - id: manifest/version-is-current
    strength: SHOULD
    section: "§2.4, VERSIONING §5"
    source: spec#L82
    fingerprints: [3cde38c771c9, 5b2037dad755]
    errata: [E2]
    statement: "`format_version` is 3."

  - id: manifest/has-head-sha
    strength: SHOULD
    section: §2.4
    source: spec#L82
    fingerprints: [b38720da4353]
    errata: [E3, E21]
    statement: The manifest has a `head_sha`.

  - id: manifest/is-fresh
    strength: SHOULD
    section: §5
    source: spec#L313
    fingerprints: [52a06a22107a]
    errata: [E3]
    statement: "`head_sha` is the hash of the source."

  - id: manifest/counts-match
    strength: SHOULD
    section: §2.4
    source: spec#L82
    fingerprints: [c0b1fdd3be44]
    errata: [E20]
    statement: The counts in the manifest are those of the rows.

  - id: identity/id-is-slug
    section: §3.1
    source: spec#L100
    fingerprints: [8aad5788faee, d0005e241c83]
    statement: An entity has a label, and an id of its own that is the label's slug.

  - id: identity/is-authored
    basis: keyword
    section: §3.1
    source: spec#L111
    fingerprints: [940eaacc744d]
    errata: [E5]
    statement: A `stable_id` is the one that the source gives to that node.

  - id: identity/has-stable-id
    strength: SHOULD
    section: §3.1
    source: spec#L96
    fingerprints: [a3818a5cb3ec]
    errata: [E5]
    statement: Each node has a stable id.

  - id: identity/is-ulid
    strength: SHOULD
    section: §3.1
    source: spec#L96
    errata: [E5, E21]
    statement: A stable id is `lp_` and a ULID.

  - id: identity/is-unambiguous
    strength: SHOULD
    basis: ruling
    section: §3.1
    source: spec#L96
    errata: [E23]
    statement: A stable id or a slug names one node, and a node has one stable id.

  - id: rows/fields-are-an-object
    section: §3.2
    source: spec#L120
    fingerprints: [028b12237c1f, "122027249956"]
    statement: "`fields_json` is a JSON object."

  - id: rows/layer
    strength: SHOULD
    section: §3.1
    source: spec#L96
    fingerprints: [029a023d21a6]
    errata: [E15]
    statement: An entity's layer is `subject` or `knowing`.

  - id: rows/edge-kind
    section: §3.3
    source: spec#L130
    fingerprints: [dba1c568cf57, a277361c408b, f6a274242952]
    statement: >-
      The six causal roles, in their canonical spelling, have the kind `knowing`. Every other role
      has `subject`.

  - id: rows/think-type
    section: §3.4
    source: spec#L145
    fingerprints: [2e3dd3dcf584]
    statement: A think has one of the six types.

  - id: rows/lists-are-json
    strength: SHOULD
    section: §3.4
    source: spec#L142
    statement: "`mentions_json` and `then_json` are JSON arrays."

  - id: provenance/has-commit
    strength: SHOULD
    section: §3.6
    source: spec#L161
    fingerprints: [d06716a18dfd]
    errata: [E20]
    statement: The build is a dated commit, and a sole commit is the head.

  - id: provenance/rows-are-stamped
    strength: SHOULD
    section: §3.6
    source: spec#L161
    fingerprints: [4555815af6dd]
    errata: [E20]
    statement: Each entity, edge and think names its commit and its time.

  - id: rebuild/source-is-present
    section: "§1, §5"
    source: spec#L27
    fingerprints: [c885cbe72936]
    statement: A pack that has entities has their source.

  - id: rebuild/entities
    basis: keyword
    section: §5
    source: spec#L315
    fingerprints: [0c0c214722b8]
    errata: [E4, E15]
    statement: The entities of a current pack are those of its source.

  - id: rebuild/edges
    basis: keyword
    section: §5
    source: spec#L315
    fingerprints: [0c0c214722b8]
    errata: [E4, E6, E9]
    statement: The edges of a current pack are those of its source.

  - id: rebuild/thinks
    basis: keyword
    section: §5
    source: spec#L315
    fingerprints: [0c0c214722b8]
    errata: [E4, E18]
    statement: The thinks of a current pack are those of its source.

  - id: rebuild/spelling-is-free
    section: §5
    source: spec#L316
    errata: [E6, E9, E22]
    statement: Rows that give the same recall are equally valid.

  - id: rebuild/is-up-to-date
    strength: SHOULD
    basis: ruling
    section: §5
    source: spec#L313
    errata: [E4]
    statement: The tables agree with the source even where no hash ties them to it.

  - id: source/is-utf-8
    basis: ruling
    section: §4
    source: spec#L261
    statement: An LMD file is UTF-8 text.

  - id: source/any-text-is-valid
    section: "§4, grammar"
    source: grammar#L7
    fingerprints: [bd578c8070d9]
    statement: Any text is valid LMD.

  - id: source/no-near-miss
    strength: SHOULD
    basis: ruling
    section: grammar
    statement: No line of prose looks like a property, a node, a link or a think.

  - id: source/keys-are-unique
    strength: SHOULD
    basis: ruling
    section: §3.2
    source: spec#L118
    errata: [E22]
    statement: Within a shard, no value of a node is hidden by a later one under the same key.

  - id: source/refs-resolve
    strength: SHOULD
    section: §8
    source: spec#L353
    errata: [E6, E23]
    statement: The ends of a link and the host of a think are declared.

  - id: source/refs-are-links
    strength: SHOULD
    section: §4.2
    source: spec#L278
    errata: [E9]
    statement: A ref stands only under a key that makes it an edge.

  - id: source/roles-are-direct
    strength: SHOULD
    basis: ruling
    section: §3.3
    source: spec#L126
    errata: [E8]
    statement: No link has an inverse role.

  - id: source/is-acyclic
    strength: SHOULD
    section: §3.3
    source: spec#L126
    errata: [E20]
    statement: The directed causal edges form no cycle.

  - id: source/thinks-have-hosts
    strength: SHOULD
    section: §3.4
    source: spec#L142
    fingerprints: [e58c3b1593ca]
    statement: A think has a host.

  - id: source/attributes-follow-grammar
    strength: SHOULD
    section: grammar
    errata: [E10]
    statement: "`by=` starts with `@`, `at=` is a date and time, and `due=` is a date."

  - id: seal/matches
    level: "3"
    section: §3.7
    source: spec#L182
    fingerprints: [08ee34a8f285]
    errata: [E12]
    statement: A seal, if there is one, verifies.

  - id: seal/scheme-is-known
    level: "3"
    strength: SHOULD
    section: "§2.4, §3.7"
    source: spec#L82
    fingerprints: [9c5a74608eea, 6fa25afe0fe7]
    errata: [E13]
    statement: A seal is Ed25519 over digest v1.

  - id: seal/covers-every-table
    level: "3"
    strength: SHOULD
    basis: ruling
    section: §3.7
    source: spec#L170
    errata: [E12]
    statement: A sealed pack holds nothing that neither is signed nor follows from what is.

  - id: merged/has-merge-commit
    level: merge
    section: §3.9
    source: spec#L243
    fingerprints: [a9f5bc886c8b]
    statement: A merged pack has a commit with two parents.

  - id: merged/keeps-conflicts
    level: merge
    basis: keyword
    section: §3.9
    source: spec#L230
    fingerprints: [a5d0f2f7b49d]
    errata: [E16]
    statement: >-
      Where the sources of a merged pack disagree, `_conflicts` has the losing value, its origin and
      its time.

  - id: merged/later-won
    level: merge
    section: §3.9
    source: spec#L228
    fingerprints: [a5d0f2f7b49d]
    errata: [E11]
    statement: No losing value is later than the row that won.
