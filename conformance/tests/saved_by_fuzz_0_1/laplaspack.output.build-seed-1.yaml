version: 1
format: laplaspack
topic: generated/output
cases:
- id: build-seed-1
  title: A built pack is valid
  requirements:
  - build/is-a-valid-pack
  roles:
  - writer
  op: build
  output: memory.laplaspack
  input:
    name: notes.lmd
    text: "## N0\n[[N0]]\n>>id: lp_01JP0000000000000000000000\n>>type: fact\n"
  expect:
    valid: true
