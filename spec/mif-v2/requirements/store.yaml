# What only a store is asked. For the rest, it answers to the same requirements as a consumer.
version: 1

defaults:
  level: core
  strength: MUST
  basis: ruling
  section: "§6, §7"

requirements:
  - id: store/exports-its-own
    basis: schema
    source: schema#L7
    statement: A memory that the store made itself is exported in a valid document.
    fix: Export every memory, each with a UUID, a creation time and its content.

  - id: store/keeps-what-it-held
    basis: loss
    source: spec#L205
    statement: An import leaves the store's other memories as they were.
    fix: Add an import to what the store holds. Do not replace it.

  - id: store/outlasts-a-restart
    basis: loss
    source: spec#L205
    statement: What was imported is still exported after a restart.
    fix: Commit an import before answering it.

  - id: store/counts-an-import
    strength: SHOULD
    level: roundtrip
    section: §6
    source: spec#L205
    fingerprints: [9ffc45042ee4]
    statement: >-
      The import result counts the memories that were taken in and the duplicates that were skipped.
    fix: Give `memories_imported` and `duplicates_skipped` as the result of an import.
