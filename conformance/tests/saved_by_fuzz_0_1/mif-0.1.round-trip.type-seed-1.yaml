version: 1
format: mif-0.1
topic: generated/round-trip
cases:
- id: type-seed-1
  title: The field `type` keeps its meaning
  requirements:
  - keeps/type
  roles:
  - reader
  needs:
  - markdown
  op: read
  input:
    name: note.memory.md
    markdown:
      id: 3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b
      type: semantic
      created: '2026-03-01T09:30:00Z'
      content: Nine.
  expect:
    data:
      type: semantic
