# Statements that look like rules to `memconform spec coverage`, and are none.
version: 1
statements:
  - reason: It sums the format up, or gives the reason for a rule that stands elsewhere.
    fingerprints: [deb2a3693a28, 8fbe3a9fc9c9]
  - reason: It introduces a list whose items have requirements.
    fingerprints: [b6ff2ec3f7d1]
