version: 1
format: laplaspack
topic: generated/fold
cases:
- id: row-order-seed-1
  title: The fold ignores the order of rows
  requirements:
  - fold/newest-wins
  roles:
  - reader
  op: read
  needs:
  - fold
  input:
    name: memory.laplaspack
    build: pack
    with:
      nodes:
        Pier: {}
        Quay: {}
      thinks:
      - host: Pier
        id: t1
        at: '2026-03-01T00:00:00Z'
        body: Version 0
  expect:
    thinks:
    - host: Pier
      id: t1
      at: '2026-03-01T00:00:00Z'
      body: Version 0
