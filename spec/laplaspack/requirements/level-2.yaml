version: 1

defaults:
  level: "2"
  strength: MUST
  basis: claim

requirements:
  - id: lmd/declarations
    section: "§4.1, grammar"
    source: grammar#L19
    fingerprints: [c74ec43407ec, 402866d55850]
    errata: [E10]
    statement: >-
      A label in double brackets, alone on a line, declares an entity. It may hold anything but
      `]]`.

  - id: lmd/slugs
    section: §3.1
    source: spec#L100
    fingerprints: [d0005e241c83]
    statement: An entity's id is its label in lower case, with `_` for each space.

  - id: lmd/sigils
    section: grammar
    source: grammar#L21
    fingerprints: [44105024491e]
    statement: One of six sigils may precede a label and is no part of it.

  - id: lmd/properties
    section: "§3.2, §4.2"
    source: spec#L280
    fingerprints: [26af0b60604d, 73095ecb8047, 7f711610a2ef, 11877c97a57c]
    statement: "Each `>>key: value` line under a node is a property, whose value is text."

  - id: lmd/prose-is-inert
    section: grammar
    source: grammar#L7
    statement: What matches no rule gives no row.

  - id: lmd/line-ends
    section: grammar
    source: grammar#L77
    errata: [E10]
    statement: LF ends a line, with or without CR, and no other character does.

  - id: lmd/arrows
    section: §4.3
    source: grammar#L34
    fingerprints: [61ee7bed1731, 9a52e12ad9f5]
    errata: [E9]
    statement: An arrow line, with any of three arrows and any role or none, is an edge.

  - id: lmd/link-fields
    section: "§4.2, §4.3"
    source: spec#L289
    fingerprints: [69a4b408da60, a9e0b851f645, bc4cf58830f3, ea94a8d1521b]
    errata: [E9, E22]
    statement: A ref under a causal or containment key is an edge of that role.

  - id: lmd/roles-normalise
    section: §3.3
    source: spec#L139
    fingerprints: [7e53a9193885]
    errata: [E8]
    statement: Another spelling of a causal role is stored as the canonical one.

  - id: lmd/fences
    section: §4.4
    source: spec#L305
    fingerprints: [cd2569ce8297, cd4a545f7e33]
    errata: [E10]
    statement: >-
      `@@` and one of six types opens a think at column 0, and a line of only `@@` closes it.

  - id: lmd/attributes
    section: "§3.4, §4.4"
    source: spec#L306
    fingerprints: [78842c889b1d, 3cb45cae4bec]
    errata: [E10, E18]
    statement: Each attribute of a think reaches its column.

  - id: lmd/think-links
    section: §4.4
    source: spec#L308
    fingerprints: [37039cd01317]
    statement: "`then>` lines and `@[[mentions]]` reach `then_json` and `mentions_json`."

  - id: build/is-a-valid-pack
    basis: keyword
    section: "§2, §5, §6"
    source: spec#L47
    fingerprints: [db2ad517e73f]
    statement: A writer's pack is valid.

  - id: build/keeps-the-source
    section: "§1, §4"
    source: spec#L27
    fingerprints: [9eeaaf007b9f]
    statement: The pack holds the whole source, prose included.

  - id: build/keeps-stable-ids
    basis: keyword
    section: §3.1
    source: spec#L111
    fingerprints: [940eaacc744d]
    errata: [E5]
    statement: A writer takes stable ids from the source and mints none that the source lacks.

  - id: build/keeps-raw-thinks
    section: §3.5
    source: spec#L153
    fingerprints: [312c654a1d73]
    statement: Every version of a think is stored, tombstones too.

  - id: build/stamps
    section: "§3.6, §6"
    source: spec#L163
    fingerprints: [4555815af6dd]
    errata: [E20]
    statement: A build is one commit, and stamps each row with it.

  - id: build/merges-shards
    section: §3.5
    source: spec#L158
    fingerprints: [ca4ab52c0202]
    statement: An entity that several shards declare has the fields of all.

  - id: build/records-head-sha
    strength: SHOULD
    section: "§3.6, §5"
    source: spec#L161
    fingerprints: [d06716a18dfd]
    errata: [E3]
    statement: "`head_sha` is the build's commit, and changes exactly when the source does."

  - id: build/writes-derived-tables
    strength: SHOULD
    basis: keyword
    section: §2.2
    source: spec#L56
    fingerprints: [9b395ddcef0e]
    errata: [E15]
    statement: A writer fills the derived tables, with a layer for each entity.

  - id: build/records-counts
    strength: SHOULD
    basis: ruling
    section: §2.4
    errata: [E20]
    statement: The manifest has the number of entities, of edges and of thinks.

  - id: build/warns-of-plain-refs
    strength: SHOULD
    basis: keyword
    section: §4.2
    source: spec#L278
    fingerprints: [bc8c4cd16765]
    statement: A writer warns of a ref under a key that is no edge role.

  - id: build/refuses-dangling-refs
    strength: SHOULD
    section: §8
    source: spec#L353
    errata: [E23]
    statement: A ref to an undeclared node fails the build.
