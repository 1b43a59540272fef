# What only a store is asked, as in 1.x.
version: 1
defaults:
  same_as: mif-1

requirements:
  - id: store/exports-its-own
    fingerprints: [08e86e4887d5]
  - id: store/keeps-every-memory
  - id: store/keeps-what-it-held
  - id: store/outlasts-a-restart
  - id: store/keeps-id
  - id: store/imports-once
  - id: store/goes-on
  - id: store/keeps-trust-down
    fingerprints: [a0f2863e1882]
  - id: store/marks-imports
    fingerprints: [9ecb91eb299a]
  - id: store/keeps-its-bookkeeping
