version: 1
format: remember
topic: generated/round-trip
cases:
- id: rules-seed-1
  title: All of a section reaches the model
  requirements:
  - engine/whole-section
  roles:
  - engine
  op: resolve
  inputs:
    global:
      name: root
      files: {}
    project:
      name: root
      files:
        REMEMBER.md: "## Capture Rules\naa\n"
  expect:
    holds:
    - aa
