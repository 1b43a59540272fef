# What only an exporter is asked. For the fields, it answers to the same requirements as a store.
version: 1

requirements:
  - id: exporter/ids-are-steady
    level: "1"
    strength: SHOULD
    basis: ruling
    section: §4.1
    source: spec#L205
    statement: A memory has the same id in each export.
    fix: Give a memory its id when it is stored, or derive the id from the store's own key.
