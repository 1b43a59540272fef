version: 1
format: remember
topic: generated/merge
cases:
- id: appends-seed-1
  title: A merge loses no rule
  requirements:
  - engine/appends
  roles:
  - engine
  op: resolve
  needs:
  - defaults
  inputs:
    global:
      name: root
      files: {}
    project:
      name: root
      files:
        REMEMBER.md: "## Capture Rules\nMARK-1\n"
    defaults:
      name: REMEMBER.md
      text: "## Capture Rules\nMARK-0\n"
  expect:
    markers:
      Capture Rules:
      - MARK-0
      - MARK-1
    gone: []
