version: 1

defaults:
  level: "1"
  strength: SHOULD
  basis: claim

requirements:
  - id: recall/navigational-operators
    section: RECALL §4, §5, §7
    errata: [E18, E19]
    fingerprints:
      - fb1381dfddf9
      - 717c2e642065
      - 4db9223ea70b
      - a4b1415cf9b3
      - 2014f3f1aab8
      - 1d073170a0bf
      - "4053744872e8"
      - 780c8c14eb2d
      - f7be02cb4642
    statement: An interactive consumer has the five further operators and `route_recall`.
    untested: >-
      They are in no level of SPEC.md, and their results are ranked or rest on undefined terms.

  - id: recall/flags-and-layers
    section: RECALL §2, §3
    errata: [E15, E18]
    statement: Cards have flags and a layer, and `match` filters by them and by endeavor.
    untested: The spec defines none of them.

  - id: recall/renders-text
    section: RECALL §2
    fingerprints: [c6da126b39a6]
    statement: Only a rendered briefing reaches a model.
    untested: What a host gives its model cannot be seen from outside.

  - id: manifest/names-dense-model
    level: "0"
    section: §2.4
    fingerprints: [cdb8a2911e83]
    statement: "`dense_model` names the model behind the embeddings."
    untested: Accelerators are never authoritative, and a vector does not show its model.

  - id: versioning/releases-keep-the-pledge
    level: "0"
    strength: MUST
    section: VERSIONING §0, §2
    source: versioning#L15
    fingerprints: [1309b00ca2e1, 5401f6a41cff, ed2106d2cceb, ba84c7c43e3a]
    statement: No future release makes an older pack unreadable.
    untested: It binds the spec's maintainers and not an implementation of this revision.

  - id: merge/mounts
    level: merge
    strength: MAY
    section: §3.9
    fingerprints: [94de27e599e2, c3dc92894b41]
    statement: Packs can be read side by side (class 1).
    untested: Mounting has no defined result, and its isolation is an open question upstream.

  - id: merge/judges-identity
    level: merge
    strength: MAY
    section: "§3.9, §7"
    fingerprints: [6087a54b00c0, 35a71d7db109]
    statement: A model can propose which nodes are the same (class 3).
    untested: It is a draft upstream, needs a model, and has no format for its alias map.

  - id: hub/serves-packs
    level: address
    strength: MAY
    section: HUB
    statement: A hub publishes, fetches, grants and mounts packs.
    untested: The service is a draft upstream, with no public implementation.
