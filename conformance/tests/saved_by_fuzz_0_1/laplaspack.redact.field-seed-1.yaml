version: 1
format: laplaspack
topic: generated/redact
cases:
- id: field-seed-1
  title: A withheld value is nowhere in the view
  requirements:
  - redact/withholds
  roles:
  - verifier
  needs:
  - redaction
  op: redact
  output: view.laplaspack
  input:
    name: memory.laplaspack
    build: pack
    with:
      nodes:
        N0:
          id: lp_01JP0000000000000000000000
          type: fact
        Gate:
          code: zebra4471
      links: []
      thinks: []
  options:
    fields:
      code: secret
  expect:
    nowhere:
    - zebra4471
