version: 1
format: laplaspack
topic: generated/one-fault
cases:
- id: rebuild-edges-seed-1
  title: A pack with one fault is rejected
  requirements:
  - rebuild/edges
  roles:
  - validator
  op: validate
  input:
    name: memory.laplaspack
    build: pack
    with:
      nodes:
        N0:
          id: lp_01JP0000000000000000000000
          type: fact
        N1:
          id: lp_01JP0000000000000000000001
          type: fact
      links:
      - - N0
        - derived-from
        - N1
      thinks:
      - host: N0
        id: t9
        at: '2026-03-01T10:00:00Z'
        body: Mend it.
  twin: {}
  invalid:
    /sql: DELETE FROM edges WHERE rowid = 1
