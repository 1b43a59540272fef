# Statements that look like rules to `memconform spec coverage`, and are none.
version: 1
statements:
  - reason: It gives the format's motives, or defines a word.
    fingerprints:
      - 1d9a94a10165
      - 3420d66efae9
      - 60e2f30f42ae
      - 0893cd73757b
      - 5383e6cdcc8d
      - a94162d1d2fc
      - 3229c95cf9d1
  - reason: It is about the spec's own revisions.
    fingerprints: [2e25954df9b5, e993c1755e6d, 896f8636a3a0, 6d80c589ac5f]
