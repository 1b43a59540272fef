version: 1
format: mif-v2
topic: generated/one-fault
cases:
- id: memories-seed-2
  title: A fault in `memories` is rejected
  requirements:
  - memory/content-is-text
  roles:
  - validator
  op: validate
  input:
    name: export.mif.json
    json:
      mif_version: "2.0"
      memories:
      - id: 3f2b8c1e-7a4d-4e5f-9b6a-000000000000
        content: wq
        created_at: '2026-03-01T09:30:00Z'
  twin: {}
  invalid:
    /memories/0/content: -1
