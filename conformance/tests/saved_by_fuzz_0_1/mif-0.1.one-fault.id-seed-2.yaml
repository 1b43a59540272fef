version: 1
format: mif-0.1
topic: generated/one-fault
cases:
- id: id-seed-2
  title: A fault in `id` is rejected
  requirements:
  - core/type-is-base-type
  roles:
  - validator
  needs:
  - markdown
  op: validate
  input:
    name: note.memory.md
    markdown:
      id: 00000000-0000-4000-8000-00000004d246
      type: semantic
      created: '2026-03-01T09:30:00Z'
      content: Nine.
  twin: {}
  invalid:
    /type: 1.5
