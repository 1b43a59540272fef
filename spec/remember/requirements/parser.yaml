version: 1

defaults:
  level: parser
  strength: MUST
  basis: ruling
  section: C3

requirements:
  - id: parse/headings-delimit
    source: spec#L45
    basis: claim
    errata: [R1]
    fingerprints: [3826c82922f1]
    statement: "Each `## Name` line starts a section."
  - id: parse/whole-body
    source: spec#L45
    basis: claim
    errata: [R31]
    statement: A body is every line up to the next section, unchanged.
  - id: parse/deeper-headings-are-body
    source: spec#L108
    basis: claim
    statement: A deeper heading is part of the body.
  - id: parse/lookalikes-are-body
    basis: claim
    source: spec#L108
    errata: [R11, R12]
    statement: Hashes that no Markdown dialect takes for a top-level heading start no section.
  - id: parse/preamble-is-no-section
    basis: claim
    source: spec#L108
    errata: [R15]
    statement: Text before the first section belongs to none.
  - id: parse/names-are-kept
    basis: claim
    source: spec#L111
    errata: [R10, R11, R18, R19]
    statement: A name is given as written, without its padding.
  - id: parse/order-is-kept
    source: spec#L45
    statement: Sections come in the file's order.
  - id: parse/line-ends
    basis: loss
    source: spec#L45
    errata: [R5]
    statement: LF, CRLF and CR end a line, and nothing else does.
  - id: parse/last-line
    basis: loss
    source: spec#L45
    errata: [R9]
    statement: The last line needs no newline.
  - id: parse/empty-is-fine
    basis: claim
    section: "C4, C5"
    source: spec#L47
    errata: [R8]
    statement: A file or a section may be empty.
  - id: parse/utf-8
    basis: loss
    source: spec#L45
    errata: [R17]
    statement: The file is read as UTF-8, whatever the locale.
  - id: parse/front-matter-is-preamble
    source: spec#L45
    errata: [R14]
    statement: Front matter is preamble, and need not be valid YAML.
  - id: parse/fences
    strength: SHOULD
    errata: [R2, R3]
    statement: "A `## ` line inside fenced code starts no section."
  - id: parse/comments
    strength: SHOULD
    errata: [R4, R14]
    statement: "A `## ` line inside a comment or front matter starts no section."
  - id: parse/bom
    strength: SHOULD
    errata: [R6]
    statement: A byte order mark hides no heading.
  - id: parse/repeats
    strength: SHOULD
    errata: [R7]
    statement: A repeated section is kept each time.
  - id: parse/heading-forms
    strength: SHOULD
    errata: [R10, R11, R12, R16]
    statement: "CommonMark's other spellings of a `##` heading count too."
  - id: parse/other-headings-are-body
    strength: SHOULD
    errata: [R13, R15]
    statement: An underlined heading and a level-one heading are body text.
  - id: parse/other-encodings
    strength: MAY
    errata: [R17]
    statement: A file in another text encoding is still read.
  - id: file/is-text
    basis: claim
    source: spec#L45
    errata: [R17]
    statement: A REMEMBER.md is text.
  - id: file/any-markdown-is-valid
    basis: claim
    section: "C4, O3"
    source: spec#L45
    errata: [R19, R25]
    statement: Any Markdown is a valid REMEMBER.md.
  - id: brain/any-note-is-valid
    basis: claim
    section: "G1, G2"
    source: spec#L94
    errata: [R30]
    fingerprints: [004a87b23306]
    statement: A brain's notes need no field and no front matter.
  - id: brain/fields-are-usual
    strength: MAY
    section: G2
    errata: [R30]
    statement: A note's optional fields have the values that upstream's engine writes.
  - id: lint/has-a-reserved-section
    strength: MAY
    section: C4
    statement: The file has a section that engines know.
  - id: lint/file-name-is-exact
    strength: SHOULD
    basis: claim
    section: C1
    fingerprints: [1328718b5730]
    statement: The file is named exactly REMEMBER.md.
  - id: lint/is-utf-8
    strength: SHOULD
    errata: [R17]
    statement: The file is UTF-8.
  - id: lint/no-typo
    strength: SHOULD
    section: C4
    statement: No name is a near miss of a reserved one.
  - id: lint/names-are-spelled-exactly
    strength: SHOULD
    section: C4
    errata: [R18]
    statement: A reserved name has the spec's capitals.
  - id: lint/override-has-a-default
    strength: SHOULD
    section: O2
    errata: [R24]
    statement: An Override names a reserved section.
  - id: lint/override-has-a-body
    strength: SHOULD
    section: O2
    errata: [R22]
    statement: An Override is not empty.
  - id: lint/no-repeated-section
    strength: SHOULD
    errata: [R7]
    statement: A section stands only once.
  - id: lint/no-hidden-heading
    strength: SHOULD
    errata: [R2, R4, R14]
    statement: "No line in a fence, a comment or front matter starts with `## `."
  - id: lint/fences-are-closed
    strength: SHOULD
    errata: [R3]
    statement: Every fence is closed.
  - id: lint/no-bom-before-a-heading
    strength: SHOULD
    errata: [R6]
    statement: No byte order mark stands before a heading.
  - id: lint/headings-are-plain
    strength: SHOULD
    errata: [R10, R11, R12, R16]
    statement: A heading is two hashes, a space and a name, from the first column.
  - id: lint/no-title-inside-a-section
    strength: SHOULD
    errata: [R15]
    statement: No level-one heading stands inside a section.
  - id: lint/reserved-names-are-headings
    strength: SHOULD
    errata: [R11, R13]
    statement: "A reserved name that is meant as a section is written `## Name`."
