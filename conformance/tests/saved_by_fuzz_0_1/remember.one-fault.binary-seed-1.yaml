version: 1
format: remember
topic: generated/one-fault
cases:
- id: binary-seed-1
  title: Binary data is rejected
  requirements:
  - file/is-text
  roles:
  - validator
  op: validate
  twin:
    name: REMEMBER.md
    text: "a\n"
  invalid:
    name: REMEMBER.md
    hex: "890001000002"
