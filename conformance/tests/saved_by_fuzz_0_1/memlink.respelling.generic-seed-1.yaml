version: 1
format: memlink
topic: generated/respelling
cases:
- id: generic-seed-1
  title: Any spelling of a generic file is read
  requirements:
  - generic/reads-notes
  roles:
  - reader
  needs:
  - generic
  op: read
  options:
    plugin: generic
  input:
    name: store
    files:
      ferry.md:
        text: "---\ntitle: a\n---\n\na\n"
        newline: lf
  expect:
    memories:
    - name: a
      body: a
