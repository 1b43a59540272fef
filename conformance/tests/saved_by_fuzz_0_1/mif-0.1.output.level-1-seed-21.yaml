version: 1
format: mif-0.1
topic: generated/output
cases:
- id: level-1-seed-21
  title: What is written for Level 1 is valid
  requirements:
  - output/is-valid
  roles:
  - converter
  needs:
  - markdown
  - jsonld
  op: convert
  options:
    to: jsonld
  output: out.memory.json
  expect:
    valid: true
  input:
    name: note.memory.md
    markdown:
      id: 00000000-0000-4000-8000-000000000000
      type: semantic
      created: '2026-03-01T09:30:00Z'
      content: Nine.
