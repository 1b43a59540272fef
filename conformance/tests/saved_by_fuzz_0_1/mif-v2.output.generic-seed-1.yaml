version: 1
format: mif-v2
topic: generated/output
cases:
- id: generic-seed-1
  title: An import from generic is valid
  requirements:
  - adapters/output-is-valid
  roles:
  - generic-adapter
  op: convert
  options:
    from: generic
    to: shodh
  output: out.mif.json
  expect:
    valid: true
  input:
    name: export.json
    json:
    - content: a
      timestamp: '1950-01-02T00:00:00Z'
