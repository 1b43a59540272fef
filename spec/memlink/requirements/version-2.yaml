# What memlink 2.0 adds. It keeps Canonical v1, and changes the stores and the readers.
version: 1

defaults:
  level: semantic
  strength: MUST
  basis: claim
  revisions: 2.0-

requirements:
  # Documents
  - id: frames/are-whole
    level: schema
    section: "OpenClaw (2.0): the record frame"
    source: package-2/openclaw_records.py#L41
    errata: [E14]
    statement: >-
      After its header, a framed note has only records and line feeds. Each record is a comment of
      version "1" and a payload of the length that it states (ML004).
    fix: Export the note again. A record's text cannot be edited without its comment.

  - id: archive/is-well-formed
    level: schema
    basis: schema
    section: The archive's schema (2.0)
    source: package-2/resources/memlink-archive-v1.schema.json
    statement: >-
      An archive is of version "1", and each entry has a path, a hash and a valid record.

  - id: archive/hides-no-text
    level: schema
    section: "The package (2.0): `recover_archive`"
    source: package-2/reading.py
    statement: An entry whose hash is current has the text that its file has.

  - id: archive/names-its-records
    level: schema
    section: "The package (2.0): `recover_archive`"
    source: package-2/reading.py
    statement: An entry whose hash is current names a record in its file that no other entry names.

  - id: archive/is-current
    level: schema
    strength: SHOULD
    section: "CLI (2.0): Receipt and restore"
    source: cli-2#receipt-and-restore
    statement: Each entry has the hash of its file as it is now.

  - id: export/has-its-shape
    level: schema
    section: "Mem0, Zep"
    source: formats-2/mem0.md#L3
    statement: >-
      A Mem0 or Zep file is a list of records, bare or under its key, and each has an id and a text
      (ML004).

  - id: identity/is-scoped
    section: "Mem0 (2.0)"
    source: formats-2/mem0.md#L5
    errata: [E22]
    statement: Records that share an id are distinct when their user, agent, run or session differs.

  # Readers
  - id: frames/are-read
    section: "OpenClaw (2.0)"
    source: formats-2/openclaw.md#L11
    statement: >-
      Each frame is a record, with the fields in its comment. Headings, rules and comments in its
      body are text.

  - id: openclaw/reads-plain-notes
    section: "OpenClaw (2.0)"
    source: formats-2/openclaw.md#L3
    statement: >-
      MEMORY.md and each plain note under `memory/` is a record whose id is its path. DREAMS.md and
      USER.md are not read unless that is asked for.

  - id: archive/restores
    section: "CLI (2.0): Receipt and restore"
    source: cli-2#receipt-and-restore
    statement: >-
      A reader gives the archived record while its file is unchanged. Otherwise it warns, and gives
      what the file has.

  - id: zep/reads-results-and-sessions
    section: "Zep (2.0)"
    source: formats-2/zep.md#L3
    statement: >-
      Records may stand under `results`, a session gives its summary, and a session id at the top
      of the file holds for each record.

  - id: chatgpt/reads-the-active-branch
    section: "ChatGPT (2.0)"
    source: formats-2/chatgpt.md#L3
    statement: The body has only the turns on the path to `current_node`.

  - id: stream-summary/reads-notes
    section: Stream summary
    source: formats-2/stream-summary.md#L3
    statement: A note that names the schema gives its id, title, body, status, tags and time.

  # Writers
  - id: frames/are-written
    section: "OpenClaw (2.0)"
    source: formats-2/openclaw.md#L11
    statement: >-
      Daily notes are framed. A record that is not permanent goes by its day in UTC, or else to
      `memory/undated.md`.

  - id: archive/keeps-every-field
    level: roundtrip
    section: "CLI (2.0): Receipt and restore"
    source: cli-2#receipt-and-restore
    statement: A writer leaves a valid archive, with which each field of a record comes back.
