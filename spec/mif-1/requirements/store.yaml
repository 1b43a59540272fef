# What only a store is asked. For the fields, it answers to the same `keeps` as a converter.
version: 1

defaults:
  level: "1"
  strength: MUST
  basis: ruling
  section: "Definitions, §13.1"

requirements:
  - id: store/exports-its-own
    basis: keyword
    source: spec#L1725
    fingerprints: [08e86e4887d5, 9f9e25b517cf]
    statement: A memory that the store made itself is exported as valid MIF.
    fix: Export every memory, each with an id, a type, a creation time and its content.

  - id: store/keeps-every-memory
    basis: loss
    source: spec#L98
    statement: Every memory of an import is exported, unless the import was refused.
    fix: >-
      Go on after a faulty file, and export every page of the results. Do not report success for a
      batch that was cut short.

  - id: store/keeps-what-it-held
    basis: loss
    source: spec#L98
    statement: An import leaves the store's other memories as they were.
    fix: Add an import to what the store holds. Do not replace it.

  - id: store/outlasts-a-restart
    basis: loss
    source: spec#L98
    statement: What was imported is still exported after a restart.
    fix: Commit an import before answering it.

  - id: store/keeps-id
    strength: SHOULD
    section: §4.1
    source: spec#L205
    statement: An imported memory keeps its id.
    fix: >-
      Keep the imported id beside the store's own, and export it. Links from outside the export rely
      on it.

  - id: store/imports-once
    strength: SHOULD
    section: §4.1
    source: spec#L205
    statement: A memory that is imported twice is held once.
    fix: Look the id up before adding a memory.

  - id: store/goes-on
    strength: SHOULD
    statement: One faulty memory does not stop the others.
    fix: Catch the fault of each file by itself, report it, and go on to the next.

  - id: store/keeps-trust-down
    strength: SHOULD
    basis: keyword
    level: "3"
    section: §18.3
    source: spec#L2011
    fingerprints: [a0f2863e1882]
    statement: An import does not raise a memory's trust level.
    fix: Keep the imported `trustLevel`, or lower it.

  - id: store/marks-imports
    strength: SHOULD
    basis: keyword
    level: "3"
    section: §18.3
    source: spec#L2011
    fingerprints: [9ecb91eb299a]
    statement: An imported memory that names no source is marked `external_import`.
    fix: Set `provenance.sourceType` to `external_import` where an import gives none.

  - id: store/keeps-its-bookkeeping
    strength: MAY
    level: "3"
    section: "§9, §18.3"
    source: spec#L1173
    statement: >-
      What a store may stamp (the times of change, recording and access, the source and its trust)
      survives too.
