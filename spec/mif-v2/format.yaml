version: 1
title: Memory Interchange Format v2 (shodh, mif-tools)
note: The spec defines no levels. The levels core, roundtrip and lossless are this suite's own.

upstream:
  url: https://github.com/varun29ankuS/mif-spec
  revision: "2.0"
  commit: 2162e8e031b61223c61464913cd6ae16ec2f5349

sources:
  spec: "{url}/blob/{commit}/spec/mif-v2.md"
  schema: "{url}/blob/{commit}/schema/mif-v2.schema.json"
  adapters: "{url}/blob/{commit}/docs/adapters.md"
  readme: "{url}/blob/{commit}/README.md"
  json: https://www.rfc-editor.org/rfc/rfc8259

levels:
  core: Core
  roundtrip: Round trip
  lossless: Lossless

cumulative: true
features:
  import:
    summary: >-
      The store imports. It comes with that operation. A product without it earns its level as an
      exporter.
    opt_in: true

roles:
  validator:
    summary: Tells valid documents from invalid ones.
    levels: [core]
    ops: [validate]
    fix: >-
      Reject a document that breaks a MUST, and accept every other. A broken SHOULD deserves only a
      warning.
  producer:
    summary: Exports memories as a document.
    levels: [core, roundtrip, lossless]
    ops: [write]
    optional_ops: [redact]
    fix: Write a valid document that holds the value unchanged.
  consumer:
    summary: Imports a document and, above core, exports it again.
    levels: [core, roundtrip, lossless]
    ops: [read, roundtrip]
    optional_ops: [deduplicate]
    fix: Accept this document, and give back the value that it holds.
  shodh-adapter: &adapter
    summary: Recognises native documents, and imports shodh v1.
    levels: [core]
    ops: [convert]
    optional_ops: [detect]
    fix: Accept this input, and carry the value over as the adapter's documentation says.
  mem0-adapter:
    <<: *adapter
    summary: Converts to and from mem0's lists.
  crewai-adapter:
    <<: *adapter
    summary: Converts to and from CrewAI's long-term memory.
  langchain-adapter:
    <<: *adapter
    summary: Converts to and from LangChain's and LangMem's items.
  generic-adapter:
    <<: *adapter
    summary: Converts to and from plain JSON lists.
  markdown-adapter:
    <<: *adapter
    summary: Converts to and from Markdown with front matter.
  custom-adapter:
    <<: *adapter
    summary: Converts to and from a format of its own, which the requests call `custom`.
    fix: Read back what the adapter itself wrote, with the value unchanged.
  store:
    summary: Holds memories, and imports and exports them. Its cases delete all its data.
    levels: [core, roundtrip, lossless]
    ops: [reset, import, export]
    optional_ops: [add]
    all_of: [import]
    destructive: true
    fix: Keep what was imported, and write it to the export unchanged.
  exporter:
    summary: Holds memories and exports them, but has no import. Its cases delete all its data.
    levels: [core, roundtrip, lossless]
    ops: [reset, add_memories, export]
    destructive: true
    fix: Export every memory that the product holds, with each of its values unchanged.

operations:
  validate:
    summary: Accept or reject a document.
    inputs: [document]
  write:
    summary: >-
      Take a JSON file with a document's fields, `mif_version` aside, and export them to `output`.
    inputs: [document]
  redact:
    summary: The same as `write`, with personal data redacted.
    inputs: [document]
  read:
    summary: >-
      Import a document, and give what was taken in under MIF's own names. Faults go in `warnings`.
    inputs: [document]
    result:
      type: object
      required: [memories]
      properties:
        memories:
          type: array
  roundtrip:
    summary: Import a document, and export it to `output`.
    inputs: [document]
  deduplicate:
    summary: The same as `roundtrip`, with duplicates skipped.
    inputs: [document]
  detect:
    summary: Give the id of the adapter that recognises the input, or null.
    inputs: [document]
    result:
      type: object
      required: [format]
      properties:
        format:
          type: [string, "null"]
  convert:
    summary: >-
      Read the input with the adapter `from`, and write `output` with the adapter `to`. Losses go in
      `warnings`.
    inputs: [document]
    options:
      type: object
      required: [from, to]
      properties:
        from:
          enum: [auto, shodh, mem0, crewai, langchain, generic, markdown, custom]
        to:
          enum: [shodh, mem0, crewai, langchain, generic, markdown, custom]
  reset:
    summary: Delete everything in the store.
  import:
    summary: >-
      Take in a document, and give the import result of §6 if there is one. Losses go in `warnings`.
    inputs: [document]
  export:
    summary: Write all that the store would hand to its user, as a document at `output`.
  add_memories:
    summary: >-
      Take a JSON file with a list of `memories`, and any graph or extensions beside them, and
      add them by the product's own means.
    inputs: [document]
  add:
    summary: >-
      Put a memory with this `content`, word for word, into the store by the store's own means.
    options:
      type: object
      required: [content]
      properties:
        content:
          type: string
