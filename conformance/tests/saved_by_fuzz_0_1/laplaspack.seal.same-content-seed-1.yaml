version: 1
format: laplaspack
topic: generated/seal
cases:
- id: same-content-seed-1
  title: A seal outlives a new layout
  requirements:
  - verify/goes-by-content
  roles:
  - verifier
  op: verify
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
      sealed: true
      then: VACUUM
  expect:
    data:
      seal: valid
