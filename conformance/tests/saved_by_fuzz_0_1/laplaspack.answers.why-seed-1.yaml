version: 1
format: laplaspack
topic: generated/answers
cases:
- id: why-seed-1
  title: The walk gives exactly the ancestors
  requirements:
  - why/is-transitive
  roles:
  - consumer
  op: why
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
      links: []
      thinks: []
  options:
    id: lp_01JP0000000000000000000000
  expect:
    cards: []
