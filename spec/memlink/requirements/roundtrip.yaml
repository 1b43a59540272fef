version: 1

defaults:
  level: roundtrip
  strength: MUST
  basis: claim
  section: README
  errata: [E18]

requirements:
  # The report is complete: one requirement for each field
  - id: keeps/id
    source: readme#L79
    fingerprints: [6f5506fc71d0, b5d59cc0b7fe]
    statement: An id comes back, or a warning gives the old one and the new.
  - id: keeps/name
    source: readme#L79
    statement: A name comes back, or its loss is reported.
  - id: keeps/summary
    source: readme#L79
    statement: A summary comes back, or its loss is reported.
  - id: keeps/body
    source: readme#L79
    statement: A body comes back, or its loss is reported.
  - id: keeps/kind
    source: readme#L79
    statement: A kind comes back, or its loss is reported.
  - id: keeps/status
    source: readme#L79
    errata: [E16]
    fingerprints: [db79571f1cbf]
    statement: A status comes back, or its loss is reported.
  - id: keeps/tags
    source: readme#L79
    fingerprints: [47ac20097030]
    statement: A set of tags comes back, or its loss is reported.
  - id: keeps/domains
    source: readme#L79
    statement: A set of domains comes back, or its loss is reported.
  - id: keeps/created-at
    source: readme#L79
    statement: A creation time comes back, or its loss is reported.
  - id: keeps/updated-at
    source: readme#L79
    fingerprints: [7069caf5fe84]
    statement: A time of update comes back, or its loss is reported.
  - id: keeps/valence
    source: readme#L79
    fingerprints: [5b25623ea372, 7465bf59cbae]
    statement: A valence comes back, or its loss is reported.
  - id: keeps/arousal
    source: readme#L79
    fingerprints: [8eb21e7a021d]
    statement: An arousal comes back, or its loss is reported.
  - id: keeps/importance-score
    source: readme#L79
    fingerprints: [387ebcb00a23]
    statement: An importance score comes back, or its loss is reported.
  - id: keeps/importance-label
    source: readme#L79
    statement: An importance label comes back, or its loss is reported.
  - id: keeps/pinned
    source: readme#L79
    fingerprints: [ec36274d4e1a]
    statement: A pin comes back, or its loss is reported.
  - id: keeps/extensions
    source: readme#L79
    statement: Each extension comes back, or its loss is reported.
  - id: keeps/relationships
    strength: SHOULD
    section: Relationship
    errata: [E10]
    fingerprints: [8ef1321f1090, f3ba2dc90239]
    statement: Relationships come back, or their loss is reported.
  - id: keeps/whole-relationships
    section: Relationship
    source: readme#L79
    errata: [E10]
    statement: A plugin that carries relationships carries them all, or reports the loss.
  - id: keeps/fine-detail
    strength: SHOULD
    basis: ruling
    fingerprints: [448caf56d47c]
    statement: >-
      The order of domains, a text's Unicode form and a part of a second do not change unreported.
  # Round trips
  - id: roundtrip/core-survives
    section: Design Principles
    source: canonical#L19
    fingerprints: ["173f68526836"]
    statement: A plain body comes back. To report its loss is not enough.
  - id: roundtrip/records-stay-distinct
    section: Design notes
    source: readme#L10
    statement: No record is lost, merged or doubled unreported.
    fix: Give each id a file or an entry of its own, and read every entry back.
  - id: roundtrip/native-keys
    source: readme#L114
    statement: >-
      After a conversion to another store and back, each native key has its value, or its loss was
      reported.
  - id: roundtrip/structured-is-lossless
    section: "OpenClaw: Output Modes"
    source: formats/openclaw.md#L15
    fingerprints: [e060448617b8]
    statement: A bucket's mapped keys survive a trip through structured OpenClaw.
  - id: roundtrip/losses-are-found
    section: Implementation plan
    source: changelog#L254
    errata: [E11]
    statement: >-
      Round-trip validation gives ML400 to ML404 for what the trip loses, and no error when it loses
      nothing.
  # The loss report
  - id: report/is-truthful
    source: readme#L79
    errata: [E10]
    statement: What the report calls preserved or recoverable comes back.
    fix: Make the report by reading the output back.
  - id: report/capabilities-hold
    revisions: "1.0-1.9" # in 2.0, capabilities are only hints
    section: "Plugin API: Capabilities"
    source: plugin#L31
    fingerprints:
      - 2a6ffb4d1377
      - 42f07e07be8c
      - f7e4f00d7532
      - 1846e25350da
      - 859bec8bf347
      - e431c734f8a1
      - 177a5722d422
      - 6c6382a87754
    statement: >-
      Each declared capability and each supported kind survives. A default is a declaration.
    fix: Carry the field, or declare that the plugin cannot.
  - id: report/is-exact
    revisions: "1.0-1.9"
    strength: SHOULD
    errata: [E19]
    statement: What the report calls lost is lost, from as many records as it says.
  - id: report/gates
    section: Changelog 0.3.0
    source: changelog#L127
    errata: [E19]
    statement: >-
      Told to fail on loss, a conversion that would lose a field refuses and writes nothing.
  - id: report/lets-lossless-pass
    strength: SHOULD
    section: Changelog 0.3.0
    errata: [E19]
    statement: Told to fail on loss, a conversion that loses nothing goes ahead.
