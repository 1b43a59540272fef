version: 1
title: memlink Canonical v1
note: >-
  memlink has no conformance levels and no RFC 2119 keywords. These levels are named after its three
  depths of validation, and each strength is a ruling on its schema, its five rules for plugins or
  its documented claims.

upstream:
  url: https://github.com/velnori/memlink
  revision: 1.0.11
  commit: bc578e1451b2d0f54ac53adc0cd7564837fe65ca

revisions: [1.0.11, 2.0.0]

sources:
  rules: "{url}/blob/{commit}/spec/README.md"
  canonical: "{url}/blob/{commit}/spec/canonical-v1.md"
  schema: "{url}/blob/{commit}/spec/canonical-v1.schema.json"
  uri: "{url}/blob/{commit}/spec/source-uri.md"
  plugin: "{url}/blob/{commit}/docs/api/plugin.md"
  formats: "{url}/blob/{commit}/docs/formats"
  plan: "{url}/blob/{commit}/docs/IMPLEMENTATION.md"
  readme: "{url}/blob/{commit}/README.md"
  changelog: "{url}/blob/{commit}/CHANGELOG.md"
  formats-2: "{url}/blob/3e74c76363c8e38c91fab393be868d895fd21d8b/docs/formats"
  package-2: "{url}/blob/3e74c76363c8e38c91fab393be868d895fd21d8b/python/memlink"
  cli-2: "{url}/blob/c369007f0fe741789f3c3659dc92f48f24a0aaa6/docs/guide/cli.md"
  yaml: https://yaml.org/spec/1.2.2/

levels:
  schema: Shape and contract
  semantic: Values and mappings
  roundtrip: Nothing lost silently

cumulative: true

features:
  canonical:
    summary: Files of Canonical records.
  ombre:
    summary: Ombre Brain folders.
  openclaw:
    summary: OpenClaw workspaces. A writer makes the structured dialect.
  openclaw-daily:
    summary: OpenClaw's daily notes, with round-trip comments or, in 2.0, with frames.
  generic:
    summary: Folders of Markdown notes.
  mem0:
    summary: Mem0 exports.
  zep:
    summary: Zep exports.
  chatgpt:
    summary: ChatGPT data exports.
  claude_export:
    summary: Claude data exports.
  stream-summary:
    opt_in: true
    summary: Stream summaries, which have a page from 2.0 on.
  revisions:
    opt_in: true
    summary: The readers and writers of 2.0, when the option `revision` names it.
  custom:
    opt_in: true
    summary: A store of the target's own, whose files the suite does not know.
  ml-codes:
    opt_in: true
    summary: Issues carry ML codes.
  loss-report:
    opt_in: true
    summary: A write gives a list of impacts.
  fail-on-loss:
    opt_in: true
    summary: A conversion can be told to refuse a loss.
  # Capabilities hold for each plugin in the same claim, so make one claim for each plugin.
  emotion:
    opt_in: true
    summary: Valence and arousal survive.
  summary:
    opt_in: true
    summary: A summary survives.
  importance-label:
    opt_in: true
    summary: An importance label survives.
  relationships:
    opt_in: true
    summary: Relationships survive.
  preserve-unknown-fields:
    opt_in: true
    summary: Extensions survive.
  kind-permanent:
    opt_in: true
    summary: The kind permanent survives.
  kind-emotion:
    opt_in: true
    summary: The kind emotion survives.
  kind-any:
    opt_in: true
    summary: Any kind survives.
  long-body:
    opt_in: true
    summary: A body of 100,000 bytes survives.

roles:
  validator:
    summary: Tells sound files and stores from faulty ones.
    levels: [schema, semantic]
    ops: [validate]
    optional_ops: [diagnose]
    one_of: [canonical, ombre, openclaw]
    fix: Reject what breaks a MUST, and accept all else. A broken SHOULD deserves only a warning.

  reader:
    summary: Reads a store into Canonical records.
    levels: [schema, semantic]
    ops: [read]
    optional_ops: [write]
    one_of:
      - ombre
      - openclaw
      - openclaw-daily
      - generic
      - mem0
      - zep
      - chatgpt
      - claude_export
      - stream-summary
      - custom
    fix: Map the value as the format's page says. For what cannot be read, warn and go on.

  writer:
    summary: Writes Canonical records as a store.
    levels: [schema, semantic]
    ops: [write]
    one_of: &writable [ombre, openclaw, openclaw-daily, generic, mem0, zep, custom]
    fix: >-
      Write the value as the format's page says, with a real serializer. For what cannot be written,
      warn and go on.

  converter:
    summary: Writes and reads back, and says what that loses.
    levels: [roundtrip]
    ops: [read, write]
    optional_ops: [convert, diagnose]
    one_of: *writable
    fix: >-
      Carry the value through the write and the read, or name the field in the loss report or in a
      warning.

operations:
  validate:
    summary: Accept or reject a Canonical file or a store's folder, at the depth `level`.
    inputs: [document]
    options: &depth
      type: object
      required: [plugin, level]
      properties:
        plugin:
          type: string
        level:
          enum: [schema, semantic, roundtrip]
        via:
          type: string

  diagnose:
    summary: >-
      List the issues at the depth `level`. A round trip goes through the plugin `via` and back.
    inputs: [document]
    options: *depth
    result:
      type: object
      required: [issues]
      properties:
        issues:
          type: array
          items:
            type: object
            required: [severity]
            properties:
              severity:
                enum: [error, warning, info]

  read:
    summary: >-
      Give the records in a folder as `memories`, with the reply's `warnings`. `not_json` lists the
      types in their metadata that JSON lacks. `rejected` means that the reader raised.
    inputs: [document]
    options: &plugin
      type: object
      required: [plugin]
      properties:
        plugin:
          type: string
    result:
      type: object
      required: [memories]
      properties:
        memories:
          type: array
          items:
            type: object

  write:
    summary: >-
      Take a list of records from a JSON file, and write them to the new folder `output`, or to the
      existing folder `into` when that is given. Give the loss report as `impacts`, with the reply's
      `warnings` and `lost`.
    inputs: [document, into]
    changes: [into]
    options: *plugin
    result: &report
      type: [object, "null"]
      properties:
        refused:
          type: boolean
        impacts:
          type: array
          items:
            type: object
            required: [feature, count, severity]
            properties:
              feature:
                type: string
              count:
                type: integer
              severity:
                enum: [lost, degraded, preserved]
              recoverable:
                type: boolean

  convert:
    summary: >-
      Read a folder with the plugin `from`, and write `output` with `to`. `refused` says that
      `fail_on_loss` stopped it.
    inputs: [document]
    options:
      type: object
      required: [from, to]
      properties:
        from:
          type: string
        to:
          type: string
        fail_on_loss:
          type: boolean
    result: *report
