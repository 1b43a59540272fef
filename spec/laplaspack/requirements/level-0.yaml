version: 1

defaults:
  level: "0"
  strength: MUST
  basis: claim

requirements:
  - id: read/lists-contents
    section: §6
    source: spec#L327
    fingerprints: [c2b9a0f159c0, f38743936bd2]
    statement: A reader lists the manifest, the entities, the edges and the thinks.

  - id: read/opens-any-pack
    section: "§2, §6"
    source: spec#L327
    statement: A reader opens a pack whatever its file name, page size, encoding or journal mode.
    fix: "Percent-encode the path in a `file:` URI, where `#`, `?` and `%` have a meaning."

  - id: read/rebuilds-absent-tables
    basis: keyword
    section: §2
    source: spec#L44
    fingerprints: [c47a088be38c]
    errata: [E1]
    statement: A reader rebuilds an absent derived table from the source.

  - id: read/rebuilds-damaged-tables
    section: VERSIONING §5
    source: versioning#L92
    statement: A reader rebuilds an unreadable derived table, as long as the source can be read.

  - id: read/needs-no-accelerator
    basis: keyword
    section: §2.3
    source: spec#L80
    fingerprints: [a37028bd9cd2]
    statement: A reader neither needs an accelerator nor believes one.

  - id: read/rebuilds-when-stale
    basis: ruling
    section: "§5, VERSIONING §5"
    source: versioning#L90
    fingerprints: [0d3e3bb638d9]
    errata: [E3, E4]
    statement: A reader goes by the source when `head_sha` does not match it.

  - id: read/opens-every-version
    section: VERSIONING §0, §3, §5
    source: versioning#L90
    fingerprints: [4aef8fc529cd, a099801857ec, 3529a3558eb1]
    errata: [E2]
    statement: A pack of another format version opens without loss.

  - id: read/ignores-unknown
    section: VERSIONING §2
    source: versioning#L51
    fingerprints: [5d918e80f31f]
    statement: Unknown tables, columns and keys change nothing.

  - id: read/never-changes-the-pack
    section: VERSIONING §2
    source: versioning#L61
    fingerprints: [367ad3bc29d5]
    statement: Opening a pack does not change or upgrade it.

  - id: read/leaves-no-file
    strength: SHOULD
    basis: ruling
    section: §1
    source: spec#L22
    statement: Opening a pack leaves no file beside it.
    fix: Open a pack in WAL mode with `immutable=1` when it has no log.

  - id: read/refuses-corruption
    strength: SHOULD
    section: VERSIONING §5
    statement: A file with neither source nor readable tables is refused.

  - id: fold/newest-wins
    basis: keyword
    section: §3.5
    source: spec#L155
    fingerprints: [6a2eeff599d5, fd8370c5199c]
    errata: [E19]
    statement: Of a think's versions only the newest is current.

  - id: fold/by-host-and-id
    basis: keyword
    section: §3.5
    source: spec#L155
    fingerprints: [6a2eeff599d5]
    statement: Rows are versions of one think only when both host and id are equal.

  - id: fold/tombstones-remove
    basis: keyword
    section: §3.5
    source: spec#L155
    fingerprints: [6a2eeff599d5]
    statement: A think is gone exactly when its newest version is a tombstone.

  - id: fold/compares-instants
    basis: ruling
    section: §3.5
    source: spec#L155
    errata: [E11]
    statement: The newest version is that of the latest instant, however the time is spelled.
    fix: Parse `at` before you compare it.
