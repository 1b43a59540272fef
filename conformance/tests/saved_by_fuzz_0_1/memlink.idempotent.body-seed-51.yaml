version: 1
format: memlink
topic: generated/idempotent
cases:
- id: body-seed-51
  title: Converting a store to its own format keeps a plain body
  requirements:
  - roundtrip/core-survives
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
  - op: convert
    options:
      from: zep
      to: zep
    output: store
    input:
      output_of: 0
  - op: convert
    options:
      from: zep
      to: zep
    output: store
    input:
      output_of: 1
  - op: read
    options:
      plugin: zep
    input:
      output_of: 2
  expect:
    survives:
    - body
  input:
    name: memories.json
    json:
    - schema_version: "1"
      id: 3fa9c1d2e4b7
      name: Ferry times
      body: wa
      created_at: '2026-03-01T09:30:00Z'
      metadata:
        memlink:
          source:
            format: acme
            version: "1.0"
          schema_version: "1"
          original: {}
