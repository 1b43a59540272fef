# Statements that look like rules to `memconform spec coverage`, and are none.
version: 1
statements:
  - reason: It is an example of the rule before it.
    fingerprints: [68876144dde7]
  - reason: It introduces a table whose rows have requirements.
    fingerprints: [258c54fe0424]
  - reason: It warns of a limit of one plugin, and asks nothing of another.
    fingerprints: [a366d4de25f2]
