version: 1

defaults:
  level: "1"
  strength: MUST
  basis: claim

requirements:
  - id: why/follows-each-role
    section: "§3.3, §6"
    source: spec#L130
    fingerprints: [dd99ce1afd24, 44cbaff74056]
    errata: [E7]
    statement: The walk follows each directed causal role towards the ancestor.

  - id: why/follows-nothing-else
    section: "§3.3, RECALL §7"
    source: spec#L130
    fingerprints: [de3b69956089]
    errata: [E7]
    statement: The walk gives no descendant and follows no subject edge.

  - id: why/is-transitive
    section: RECALL §3
    source: recall#L66
    fingerprints: [44cbaff74056]
    errata: [E6, E7]
    statement: The walk gives each ancestor once, however it is reached.

  - id: why/stops-at-depth
    section: RECALL §3
    source: recall#L66
    errata: [E7]
    statement: The walk goes as deep as it is asked to.

  - id: find/locates
    section: RECALL §3
    source: recall#L64
    fingerprints: [7d8f2051860f, 2508cf1b0c2b]
    statement: "`find` gives the node that has a word in its label or fields."

  - id: expand/opens-the-node
    section: RECALL §3
    source: recall#L65
    fingerprints: [de68311f4672]
    statement: "`expand` gives all of a node's properties, edges and current thinks."

  - id: match/filters-exactly
    section: RECALL §3, §7
    source: recall#L67
    fingerprints: [b3a3b8f368cd, 4d273f8b7bc5]
    statement: "`match` gives exactly the nodes that pass all its filters."

  - id: recall/is-bounded
    section: RECALL §1, §6
    source: recall#L25
    fingerprints: [c21a51773599, fb4bc633f602]
    statement: An answer keeps to `k` or `limit`, and is never the source.

  - id: recall/cards-have-handles
    section: RECALL §1, §2
    source: recall#L28
    fingerprints: [43d7510a73c4, d27448bf5c83, ed133e0a3a25, 70b93d4c2638]
    statement: A card has the node's stable id, label, type and provenance.

  - id: recall/is-repeatable
    section: RECALL §1, §6
    source: recall#L23
    fingerprints: [2a6fb5bed865, 49776aee602b]
    statement: The same call gives the same cards, and changes nothing.

  - id: recall/serves-any-pack
    basis: keyword
    section: "§2, VERSIONING §4"
    source: spec#L44
    fingerprints: [683ebc30fa7b, c768820537e3]
    statement: Recall works on old packs and without derived tables.
