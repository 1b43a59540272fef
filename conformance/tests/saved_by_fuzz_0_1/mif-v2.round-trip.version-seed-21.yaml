version: 1
format: mif-v2
topic: generated/round-trip
cases:
- id: version-seed-21
  title: The field `version` keeps its meaning
  requirements:
  - lossless/version
  roles:
  - consumer
  op: roundtrip
  output: out.mif.json
  input:
    name: export.mif.json
    json:
      mif_version: "2.0"
      memories:
      - id: 3f2b8c1e-7a4d-4e5f-9b6a-000000000000
        content: Nine.
        created_at: '2026-03-01T09:30:00Z'
        version: 2
  expect:
    data:
      memories:
      - version: 2
