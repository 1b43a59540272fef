# What only a store is asked, as in 1.x.
version: 1
defaults:
  same_as: mif-1

requirements:
  - id: store/exports-its-own
    source: spec#L1572
    fingerprints: [08e86e4887d5]
  - id: store/keeps-every-memory
    source: spec#L62
  - id: store/keeps-what-it-held
    source: spec#L62
  - id: store/outlasts-a-restart
    source: spec#L62
  - id: store/keeps-id
    source: spec#L175
  - id: store/imports-once
    source: spec#L175
  - id: store/goes-on
  - id: store/keeps-trust-down
    source: spec#L2064
    fingerprints: [a0f2863e1882]
  - id: store/marks-imports
    source: spec#L2064
    fingerprints: [9ecb91eb299a]
  - id: store/keeps-its-bookkeeping
    source: spec#L1077
