version: 1
format: mif-0.1
topic: generated/answers
cases:
- id: true-at-seed-1
  title: Times are compared as instants
  requirements:
  - temporal/true-at
  roles:
  - reader
  needs:
  - markdown
  - vault
  op: as_of
  input:
    name: memories
    files:
      0-note.memory.md:
        markdown:
          id: 3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a50
          type: semantic
          created: '2026-03-01T09:30:00Z'
          temporal:
            recorded_at: '2026-03-01T00:00:00+00:00'
            valid_from: '2026-03-01T00:00:00+00:00'
            valid_until: '2026-03-01T01:00:00+00:00'
          content: Nine.
  options:
    true_at: '2026-03-01T00:30:00+00:00'
  expect:
    data:
      ids:
      - 3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a50
