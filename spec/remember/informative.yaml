# Statements that look like rules to `memconform spec coverage`, and are none.
version: 1
statements:
  - reason: It describes a skill of one engine.
    fingerprints: [5871a7281c10]
