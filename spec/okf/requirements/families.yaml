version: 1

defaults:
  level: core
  strength: SHOULD
  basis: keyword
  revisions: 0.2-

requirements:
  - id: families/are-valid
    section: §5, §10, §11
    source: spec#L738
    strength: MUST
    errata: [K12, K13]
    fingerprints: [094a2ddaf1c3, 807709343c1f, 2c3828c73f09]
    statement: A bundle that uses the families as the spec describes them is conformant.

  - id: families/times-are-iso-8601
    section: §5
    fingerprints: [85c6132502d4, ec91fdd9256c]
    statement: Every time is an ISO 8601 time.

  - id: families/times-have-an-offset
    section: §5
    errata: [K8]
    statement: Every time has a time of day and an offset.

  - id: sources/are-a-list
    section: §5.1
    fingerprints: [a461b51f3d53]
    statement: "`sources` is a list of mappings."

  - id: sources/have-a-resource
    section: §5.1
    errata: [K9]
    fingerprints: [5fbc9b03a7e7]
    statement: Each source has a `resource`.

  - id: sources/cited-by-id
    section: §5.1
    fingerprints: [2ea319517dbb]
    statement: A source that the body cites has an `id` of its own.

  - id: sources/signals
    section: §5.1
    errata: [K12]
    fingerprints: [48c51cc23d7b, 978339e96cd2, 434b7a390309, d02e86497aa5, 42f6628b0a68]
    statement: >-
      A source's author is text, its usage count is a count, and a usage window has a start and an
      end.

  - id: trust/generated-has-by
    section: §5.2
    errata: [K9]
    fingerprints: [3c6e8d00fd42]
    statement: "`generated` is a mapping with `by`."

  - id: trust/verified-has-by-and-at
    section: §5.2
    errata: [K9]
    statement: Each event under `verified` is a mapping with `by` and `at`.

  - id: trust/actor-convention
    section: §7
    statement: An actor is `human:ID`, `process:ID` or `PRODUCER/VERSION`.

  - id: lifecycle/status-is-known
    section: §5.4
    statement: A status is `draft`, `stable` or `deprecated`.

  - id: computation/has-runtime
    section: §10.2
    errata: [K9]
    fingerprints: [156b724093c4]
    statement: An Attested Computation has a `runtime`.

  - id: computation/contract
    section: §10.2
    fingerprints: [aa846958f321, 787eace89271, 00410bd54c66]
    statement: >-
      Parameters have a name and a type, and an executor and an attester each have a `resource`.

  - id: computation/is-given-once
    section: §10.3
    errata: [K13]
    fingerprints: [3f9661ddd0c9]
    statement: The computation is either a file or one block of code under its heading.
