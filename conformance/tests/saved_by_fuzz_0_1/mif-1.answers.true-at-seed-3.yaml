version: 1
format: mif-1
topic: generated/answers
cases:
- id: true-at-seed-3
  title: Times are compared as instants
  requirements:
  - temporal/true-at
  roles:
  - reader
  needs:
  - markdown
  - bundle
  op: as_of
  input:
    name: memories
    files:
      0-note.md:
        markdown:
          id: 3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a50
          type: semantic
          created: '2026-03-01T09:30:00Z'
          content: Nine.
          temporal:
            recordedAt: '2026-03-01T17:00:00+10:00'
            validFrom: '2026-03-01T13:00:00+03:00'
            validUntil: '2026-03-01T22:00:00+07:00'
  options:
    true_at: '2026-03-01T05:30:00-03:00'
  expect:
    data:
      ids: []
