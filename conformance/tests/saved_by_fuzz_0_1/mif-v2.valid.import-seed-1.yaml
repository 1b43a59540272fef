version: 1
format: mif-v2
topic: generated/valid
cases:
- id: import-seed-1
  title: A valid document is imported
  requirements:
  - import/takes-optional
  roles:
  - consumer
  op: read
  input:
    name: export.mif.json
    json:
      mif_version: "2.0"
      memories:
      - id: 3f2b8c1e-7a4d-4e5f-9b6a-000000000000
        content: Nine.
        created_at: '2026-03-01T09:30:00Z'
