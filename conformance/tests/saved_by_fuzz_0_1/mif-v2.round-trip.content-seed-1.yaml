version: 1
format: mif-v2
topic: generated/round-trip
cases:
- id: content-seed-1
  title: The field `content` keeps its meaning
  requirements:
  - keeps/content
  roles:
  - producer
  op: write
  output: out.mif.json
  input:
    name: memories.json
    json:
      memories:
      - id: 3f2b8c1e-7a4d-4e5f-9b6a-000000000000
        content: ""
        created_at: '2026-03-01T09:30:00Z'
  expect:
    data:
      memories:
      - content: ""
