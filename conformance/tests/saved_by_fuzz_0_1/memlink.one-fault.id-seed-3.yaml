version: 1
format: memlink
topic: generated/one-fault
cases:
- id: id-seed-3
  title: A fault in `id` is rejected
  requirements:
  - record/id-is-text
  roles:
  - validator
  needs:
  - canonical
  op: validate
  options:
    plugin: canonical
    level: schema
  input:
    name: memory.json
    json:
      schema_version: "1"
      id: ê
      name: Ferry times
      body: The ferry leaves at nine.
      created_at: '2026-03-01T09:30:00Z'
  twin: {}
  invalid:
    /id: true
