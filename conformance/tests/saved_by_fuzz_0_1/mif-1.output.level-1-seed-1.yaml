version: 1
format: mif-1
topic: generated/output
cases:
- id: level-1-seed-1
  title: What is written for Level 1 is valid
  requirements:
  - output/is-valid
  roles:
  - writer
  needs:
  - markdown
  op: write
  options:
    to: markdown
  output: out.md
  expect:
    valid: true
  input:
    name: note.json
    json:
      id: 00000000-0000-4000-8000-000000000000
      type: semantic
      created: '2026-03-01T09:30:00Z'
      content: Nine.
