# Statements that look like rules to `memconform spec coverage`, and are none.
version: 1
statements:
  - reason: It states a goal of the design, and asks nothing of a file or a tool.
    fingerprints: [a0c150d17da2, d65713db7242, 3fa7f5f0bab4, 779a465eb46c]
  - reason: It introduces a list or a table whose entries have requirements.
    fingerprints: [cd4bfaa45ed2, 074be145829c, 21267647e3e0]
