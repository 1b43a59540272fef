version: 1

defaults:
  level: engine
  strength: MUST
  basis: claim

requirements:
  - id: engine/finds-global
    section: "C1, C2"
    source: spec#L44
    fingerprints: [1e451023a11d]
    statement: The REMEMBER.md at the brain's root applies.

  - id: engine/finds-project
    section: "C1, C2"
    source: spec#L44
    errata: [R28]
    fingerprints: [1e451023a11d, 744478f03bc2]
    statement: The REMEMBER.md at the project's root applies.

  - id: engine/reads-only-the-file
    section: "C1, C2"
    source: spec#L43
    errata: [R28]
    fingerprints: [1328718b5730]
    statement: A file of another name or in another place gives no rules.

  - id: engine/empty-means-defaults
    section: "C4, C5"
    source: spec#L47
    fingerprints: [2c808a3dfa25]
    statement: An empty file gives the same rules as no file.

  - id: engine/whole-section
    section: "C3, C8"
    source: spec#L45
    errata: [R31]
    statement: All of a section reaches the model, unchanged.
    fix: >-
      Take a body up to the next `## ` line or the end of the file. In a multi-line regular
      expression, `$` stops at the first line's end.

  - id: engine/every-reserved-section
    section: C4
    source: spec#L53
    errata: [R19]
    fingerprints:
      - 33d2b746294c
      - 80b29831193e
      - 74c469f83884
      - fbfa94ebedab
      - abc2422627fa
      - 01bcd0f1ed6f
      - edc890a2c236
      - "533261541e62"
      - 8097a32e684b
    statement: Each of the eight reserved sections reaches the model.

  - id: engine/ignores-unknown
    basis: keyword
    section: "C6, O3"
    source: spec#L48
    errata: [R23, R24, R25]
    fingerprints: [764296ab3fba, 28f81c9e2de4, 2db65c2bcba9]
    statement: A section that the engine does not know causes no error and changes no other.

  - id: engine/never-changes-the-file
    basis: keyword
    section: C7
    source: spec#L49
    errata: [R27]
    fingerprints: [c11f3c309772]
    statement: The engine never changes a REMEMBER.md, neither its bytes nor its mtime.

  - id: engine/appends
    section: O1
    source: spec#L78
    errata: [R26, R29]
    fingerprints: [9452e536b322]
    statement: A section is added after the default of its name.

  - id: engine/overrides
    section: O2
    source: spec#L82
    errata: [R22]
    fingerprints: [247077ff0996]
    statement: "`## Override: Name` replaces the default of that name, and no other."

  - id: engine/cascade
    section: C8
    source: spec#L50
    errata: [R20, R29]
    fingerprints: [eb13ee1beac4]
    statement: The defaults come first, then the global file, then the project's.

  - id: engine/project-override-wins
    section: "C8, O2"
    source: spec#L50
    errata: [R21]
    statement: Of two Overrides, the project's wins.

  - id: engine/mixed-overrides
    strength: SHOULD
    basis: ruling
    section: "C8, O2"
    errata: [R21]
    statement: An Override clears all below it, and plain sections are then added.

  - id: engine/ignores-case
    strength: SHOULD
    basis: ruling
    section: "O1, O2"
    errata: [R18]
    statement: Names are matched in any letter case.

  - id: engine/accepts-any-brain
    section: "G1, G2"
    source: spec#L94
    errata: [R30]
    fingerprints: [004a87b23306]
    statement: A brain whose notes lack the optional fields causes no error.

  - id: engine/brain-is-markdown
    section: G1
    source: spec#L93
    fingerprints: [dfadfa64a489]
    statement: What the engine stores is plain Markdown.
    untested: An engine stores notes through a model, and the suite runs none.

  - id: engine/evolution-is-reversible
    section: G3
    source: spec#L95
    fingerprints: [5545c3414630]
    statement: Any evolution of the brain can be audited and undone.
    untested: The spec gives no format for the log and no operation to undo.

  - id: engine/asks-consent
    section: G4
    source: spec#L96
    fingerprints: [5f26ae2370e7]
    statement: Nothing leaves the machine without consent.
    untested: Consent cannot be seen from outside.

  - id: engine/model-obeys
    strength: SHOULD
    section: C8
    statement: The model follows the user's rules.
    untested: That needs a model. The cases show only that the text reaches it.

  - id: engine/own-sections-are-prefixed
    strength: MAY
    section: Adopting REMEMBER.md
    errata: [R25]
    fingerprints: [1ccbbf42e80c]
    statement: An engine's own sections start with `x-` or use the Override form.
    untested: An engine may emit free text, in which its own sections cannot be told from prose.

  - id: versions/only-add-names
    section: Versioning
    source: spec#L147
    fingerprints: [2fed844599f1, 5b4f2bf45b32]
    statement: >-
      A file names no version, and a later version of the spec never takes a section name away.
    untested: It binds the spec's editors, not an implementation.
