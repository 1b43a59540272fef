version: 1
format: mif-v2
topic: generated/round-trip
cases:
- id: mem0-content-seed-1
  title: Content comes back from mem0
  requirements:
  - adapters/content-returns
  roles:
  - mem0-adapter
  steps:
  - op: convert
    options:
      from: shodh
      to: mem0
    output: out.json
    input: shared
  - op: convert
    options:
      from: mem0
      to: shodh
    output: out.mif.json
    input:
      output_of: 0
  input:
    name: export.mif.json
    json:
      mif_version: "2.0"
      memories:
      - id: 3f2b8c1e-7a4d-4e5f-9b6a-000000000000
        content: a
        created_at: '2026-03-01T09:30:00Z'
  expect:
    texts:
    - a
