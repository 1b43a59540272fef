version: 1
format: laplaspack
topic: generated/respelling
cases:
- id: lmd-seed-1
  title: Other arrows and line ends change nothing
  requirements:
  - lmd/arrows
  roles:
  - writer
  op: build
  output: memory.laplaspack
  input:
    name: notes.lmd
    text: "A wa\n\n## N0\n[[N0]]\n>>id: lp_01JP0000000000000000000000\n>>type: fact\n"
    newline: lf
  expect:
    labels:
    - N0
    entities:
      N0:
        id: n0
        fields: {}
        stable_id: lp_01JP0000000000000000000000
        type: fact
    edges: []
    thinks: []
