version: 1
format: memlink
topic: generated/round-trip
cases:
- id: body-seed-51
  title: '`body` comes back, or its loss is reported'
  requirements:
  - keeps/body
  roles:
  - converter
  needs:
  - zep
  steps:
  - op: write
    options:
      plugin: zep
    output: store
    input: shared
  - op: read
    options:
      plugin: zep
    input:
      output_of: 0
  input:
    name: memories.json
    json:
    - schema_version: "1"
      id: 3fa9c1d2e4b7
      name: Ferry times
      body: a
      created_at: '2026-03-01T09:30:00Z'
      metadata:
        memlink:
          source:
            format: acme
            version: "1.0"
          schema_version: "1"
          original: {}
  expect:
    accounted:
    - body
