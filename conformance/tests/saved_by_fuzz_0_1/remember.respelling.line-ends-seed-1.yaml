version: 1
format: remember
topic: generated/respelling
cases:
- id: line-ends-seed-1
  title: Other line ends change nothing
  requirements:
  - parse/line-ends
  roles:
  - parser
  op: parse
  input:
    name: REMEMBER.md
    text: "## Routing\n1. a4\n"
    newline: crlf
  expect:
    data:
      sections:
      - name: Routing
        body: 1. a4
