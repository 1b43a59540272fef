version: 1

errata:
  E1:
    title: Two slashes or three in a source URI
    conflict: >-
      The URI page gives a local store three slashes. The example under Source in the Canonical spec
      has two, which turns the first folder into a host.
    ruling: Both are valid. Two slashes earn a warning.
    proposal: Give the example three slashes.

  E2:
    title: The range of valence
    conflict: The Canonical spec and its schema say 0 to 1. The plugin checklist says -1 to 1.
    ruling: >-
      A Canonical file follows the schema. In a native folder a value out of range is ML101, a
      warning.
    proposal: Give `valence` the range 0 to 1 in the plugin checklist.

  E3:
    title: Which fields are required
    conflict: >-
      The Canonical spec requires two fields. The plugin checklist also marks name, body, kind and
      created_at.
    ruling: A record needs two. A reader maps the others when its source has them.
    proposal: Rename the checklist's column to say that these must be mapped when present.

  E4:
    title: UTC, or any offset
    conflict: >-
      The prose asks for UTC. The schema's date-time takes any offset, and most validators do not
      check formats.
    ruling: >-
      A time that is not RFC 3339 is an error, and an offset other than zero a warning. A native
      time with no offset keeps its wall-clock value.
    proposal: Say whether an offset is allowed, and what a reader does with a time that has none.

  E5:
    title: YAML examples, a JSON schema
    conflict: >-
      No file form is defined. The examples are YAML, in whose version 1.1 a bare time is no string
      and `no` is false.
    ruling: >-
      A JSON or YAML file holds one record or a list. A YAML timestamp with a zone is valid. A
      repeated key, or a value that 1.1 and 1.2 read differently, earns a warning.
    proposal: Define a file as UTF-8 JSON that holds one record or a list.

  E6:
    title: How a checksum is spelled
    conflict: >-
      The spec names SHA-256 and no spelling. The package writes bare hex, its first description has
      a prefix, and the Mem0 page takes Mem0's own hash.
    ruling: >-
      Hex of the body's UTF-8, with or without `sha256:`. A mismatch earns a warning, and a reader
      need not copy Mem0's hash.
    proposal: State the spelling, and remove the row from the Mem0 page.

  E7:
    title: An unknown kind
    conflict: The design principles keep original values. The table of fields falls back to dynamic.
    ruling: Any kind is valid in a record. A plugin may keep it, or fall back and say so.
    proposal: Say that only a writer falls back, with a warning.

  E8:
    title: When two ids are the same
    conflict: >-
      The spec is silent on letter case and on an empty id. The design notes and the validator fold
      case.
    ruling: >-
      An exact repeat is an error. An empty id, or two that differ only in case, earn a warning, and
      a validator may reject the pair.
    proposal: State the comparison in the spec.

  E9:
    title: Where unknown fields go
    conflict: >-
      Rule 5 says `extensions`, and the guide for contributors says `metadata.memlink.original`.
      Keys under a namespace are advised, yet the format pages use flat ones.
    ruling: >-
      A value anywhere in `extensions` passes. One that is only in the snapshot earns a warning, and
      one in neither fails.
    proposal: Name `extensions` as the one place, and correct the guide for contributors.

  E10:
    title: Where relationships go
    conflict: >-
      They are a field of the record, yet the spec stores them under `metadata.memlink` and lets
      writers skip them.
    ruling: >-
      Both places count. A writer may drop them, should say so, and must not call them preserved.
    proposal: Name one place, and report them as lost until writers keep them.

  E11:
    title: The ML codes
    conflict: >-
      The spec lists none, and two planning documents disagree on ML005 to ML009. An empty body is a
      warning in one and a note in the package.
    ruling: >-
      The implementation plan's list holds, with the package's ML402 to ML404. A code is asked only
      of a target that claims codes. An empty body may be either.
    proposal: Put the codes and their severities in the spec.

  E12:
    title: Must a plugin both read and write, and may it raise?
    conflict: >-
      Rules 1 and 2 ask for both, but three built-in plugins only read. Rule 3 forbids raising, and
      the bundled contract test allows it.
    ruling: Readers and writers are judged apart. Rule 3 holds.
    proposal: Make the two roles explicit, and tighten the contract test.

  E13:
    title: Ombre's page and Ombre's files
    conflict: >-
      The page has `bucket_id`, files named by id and no archive. The app writes `id`, puts the name
      in the file name, keeps lists as lists and has an archive folder.
    ruling: >-
      Both keys, any file name, and lists or text with commas are valid. A bucket with no id is an
      error. What only the app shows earns at most a warning.
    proposal: Rewrite the Ombre page from the files that the app really writes.

  E14:
    title: OpenClaw's page and OpenClaw's files
    conflict: >-
      The page describes files with front matter and an index. The app writes plain Markdown with no
      ids.
    ruling: >-
      The dialects are native, structured, daily notes and, from 2.0 on, framed notes. A workspace
      never needs front matter or an id key. Before 2.0, a reader that skips native notes earns only
      a warning.
    proposal: Describe the dialects, and validate a workspace by its own rules.

  E15:
    title: "`metadata.type` or `metadata.domain`"
    conflict: >-
      The OpenClaw page takes the domain from the first. The design notes and the package prefer the
      second.
    ruling: Either may be written, and either may win when both are there.
    proposal: List both on the page, in their order.

  E16:
    title: Archived records
    conflict: >-
      The design notes leave them out of an OpenClaw workspace. The README promises that nothing is
      lost silently.
    ruling: Before 2.0, they may be left out if that is reported.
    proposal: Warn of each record that is left out.

  E17:
    title: Which source URIs are legal
    conflict: >-
      The scheme must be a known format, but none is listed and `claude_export` is no legal scheme.
      Hosts, queries and fragments are reserved.
    ruling: >-
      Any scheme will do. One that differs from the format, a reserved part or an unencoded
      character earns a warning. A NUL, a line break or a missing scheme is an error.
    proposal: Give the URI a grammar, with the scheme of each format.

  E18:
    title: What a round trip must keep
    conflict: >-
      The only rule is that a round trip is semantic. Domains are called hierarchical, yet the
      design notes sort them.
    ruling: >-
      Records are compared by the eight rules in docs/formats/memlink.md. A changed order of
      domains, Unicode form or part of a second earns a warning.
    proposal: Define equivalence in the spec.

  E19:
    title: Options that were planned and not built
    conflict: >-
      The first description and the design notes show a table of losses and options, such as one to
      overwrite, that the package lacks.
    ruling: >-
      The report is read from the API and not from the terminal. No unbuilt option is tested, and to
      replace a user's file earns only a warning.
    proposal: Mark the options that are only planned.

  E20:
    title: Encodings, and files that are not memories
    conflict: >-
      Nothing is said of encodings, byte order marks, line ends, hidden folders or where front
      matter ends.
    ruling: >-
      Files are UTF-8, with or without a mark, in LF or CRLF. Only a line of exactly three dashes
      closes front matter. Hidden folders and a README are passed over.
    proposal: >-
      Require UTF-8, allow LF and CRLF, and say which line closes front matter and which files are
      passed over.

  E21:
    title: Parts of a store that no page maps
    conflict: >-
      The README promises that nothing is lost silently, and rule 5 keeps unknown fields. Neither
      says what becomes of a turn, a line, a file or a list that lies outside every record.
    ruling: A reader may carry such a part or warn of it. To do neither is a silent loss.
    proposal: Add to rule 3 that a reader warns of whatever it does not carry.

  E22:
    title: One id in two scopes
    conflict: >-
      Canonical v1 wants an id to be unique in a dataset. In 2.0 a record is known by its source,
      its scope and its id, and a reader gives two users' records under one id.
    ruling: >-
      In 2.0 an id need only be unique within its source and scope, and a reader leaves it as it is.
      A Canonical file that is checked with no revision is held to Canonical v1.
    proposal: Say in the Canonical spec that a dataset is one scope of one source.
