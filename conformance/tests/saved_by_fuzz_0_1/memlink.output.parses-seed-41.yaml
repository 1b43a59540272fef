version: 1
format: memlink
topic: generated/output
cases:
- id: parses-seed-41
  title: An ordinary parser reads what is written
  requirements:
  - write/output-parses
  roles:
  - writer
  needs:
  - zep
  op: write
  options:
    plugin: zep
  output: store
  input:
    name: memories.json
    json:
    - schema_version: "1"
      id: 3fa9c1d2e4b7
      name: Ferry times
      body: The ferry leaves at nine.
      created_at: '2026-03-01T09:30:00Z'
      metadata:
        memlink:
          source:
            format: acme
            version: "1.0"
          schema_version: "1"
          original: {}
  expect:
    native_keys: {}
