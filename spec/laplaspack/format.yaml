version: 1
title: laplaspack v3 and LMD
note: >-
  Levels 0 to 3 are the spec's, and each stands alone. `seal`, `merge` and `address` are our names
  for what it puts in no level. A bare § is a section of SPEC.md.

upstream:
  url: https://github.com/AnYejun/laplaspack
  revision: v3 draft (2026-07-06)
  commit: df64063

sources:
  spec: "{url}/blob/{commit}/SPEC.md"
  recall: "{url}/blob/{commit}/RECALL.md"
  versioning: "{url}/blob/{commit}/VERSIONING.md"
  grammar: "{url}/blob/{commit}/LMD_GRAMMAR.ebnf"
  hub: "{url}/blob/{commit}/HUB.md"

levels:
  "0": Reader
  "1": Recall
  "2": Writer
  "3": Trust
  seal: Seals a pack
  merge: Merges by declared identity
  address: Parses hub addresses

cumulative: false

features:
  fold:
    summary: "`read` gives the current thinks, not the raw rows."
  cards:
    summary: It has all four core operators, with their options, and answers with whole cards.
  shards:
    summary: "`build` takes a folder, and makes a shard of each file."
  redaction:
    summary: It writes partial views.
  materialize:
    summary: It can make a node of a losing claim.
    opt_in: true

roles:
  validator:
    summary: Accepts or rejects a pack or an LMD file.
    levels: ["0", "3", merge]
    ops: [validate]
    fix: Reject what breaks a MUST, and accept the rest.

  reader:
    summary: Lists what a pack holds.
    levels: ["0"]
    ops: [read]
    fix: >-
      Read the derived tables by column name, and parse `lmd_source` when they are absent or stale.

  consumer:
    summary: Answers the recall operators.
    levels: ["1"]
    ops: [find, expand, why, match]
    all_of: [cards]
    fix: Answer with exactly the nodes that the operator names.

  writer:
    summary: Builds a pack from LMD.
    levels: ["2"]
    ops: [build]
    fix: Follow LMD_GRAMMAR.ebnf, and treat what matches no rule as prose.

  verifier:
    summary: Verifies seals, and withholds what is not open.
    levels: ["3"]
    ops: [verify, redact]
    all_of: [redaction]
    fix: Follow digest v1 as erratum E12 spells it out.

  signer:
    summary: Seals a pack.
    levels: [seal]
    ops: [seal]
    fix: Sign the 32 bytes of digest v1, and change only the four seal keys.

  merger:
    summary: Does the class-2 merge.
    levels: [merge]
    ops: [merge]
    fix: Follow the six steps of §3.9.

  resolver:
    summary: Splits a `laplas://` address.
    levels: [address]
    ops: [address]
    fix: Take a publisher and a slug, then an optional integer version, then an optional stable id.

operations:
  validate:
    summary: Accept or reject a pack or an LMD file.
    inputs: [document]
  read:
    summary: >-
      Give the manifest, entities, edges and thinks. An edge's end or a think's host may be a label,
      a slug or a stable id.
    inputs: [document]
    result:
      type: object
      required: [manifest, entities, edges, thinks]
      properties:
        manifest:
          type: object
        entities:
          type: array
          items:
            type: object
            required: [id, label]
            properties:
              id:
                type: string
              label:
                type: string
              stable_id: &text-or-null
                type: [string, "null"]
              fields:
                type: [object, "null"]
        edges:
          type: array
          items:
            type: object
            required: [src, dst, role, kind]
            properties:
              src:
                type: string
              dst:
                type: string
        thinks:
          type: array
          items:
            type: object
            required: [host, type, body]
            properties:
              host: *text-or-null
              body: *text-or-null
              author: *text-or-null
              mentions:
                type: [array, "null"]
  find:
    summary: Give the best `k` cards for a query.
    inputs: [document]
    options:
      type: object
      required: [query]
      properties:
        query:
          type: string
        k:
          type: integer
    result: &cards
      type: object
      required: [cards]
      properties:
        cards:
          type: array
          items:
            type: object
            required: [label]
            properties:
              label:
                type: string
              stubs:
                type: array
                items:
                  type: object
  expand:
    summary: >-
      Give the whole card of the node with this stable id or slug. Its current thinks go under
      `thinks`, or are further cards.
    inputs: [document]
    options:
      type: object
      required: [id]
      properties:
        id:
          type: string
    result: *cards
  why:
    summary: Give a card for each causal ancestor of the node with this stable id or slug.
    inputs: [document]
    options:
      type: object
      required: [id]
      properties:
        id:
          type: string
        depth:
          type: integer
    result: *cards
  match:
    summary: Give the cards that pass every filter.
    inputs: [document]
    options:
      type: object
      properties:
        type:
          type: string
        role:
          type: string
        target_type:
          type: string
        limit:
          type: integer
    result: *cards
  build:
    summary: >-
      Build a pack from an LMD file, or from a folder of them. Warnings go in the reply's
      `warnings`.
    inputs: [document]
  verify:
    summary: >-
      Say whether the seal is valid. One of an unknown scheme is invalid. When the signature matches
      but the pack holds more than it covers, the answer may be `partial`.
    inputs: [document]
    result:
      type: object
      required: [seal]
      properties:
        seal:
          enum: [valid, partial, invalid, unsigned]
  redact:
    summary: >-
      Write a partial view. `fields` gives the tier of each field by key, and `thinks` that of all
      think bodies.
    inputs: [document]
    options:
      type: object
      properties:
        fields:
          type: object
          additionalProperties: &tier
            enum: [open, masked, secret]
        thinks: *tier
  seal:
    summary: Seal the pack in place. `key` holds the 32 bytes of an Ed25519 private key in hex.
    inputs: [document, key]
    changes: [document]
  merge:
    summary: Merge two packs. A refusal's `message` is the error that a user would see.
    inputs: [document, other]
    options:
      type: object
      properties:
        materialize:
          type: boolean
  address:
    summary: Give the parts of an address. A part that is not there is null.
    options:
      type: object
      required: [address]
      properties:
        address:
          type: string
    result:
      type: object
      required: [publisher, slug, version, stable_id]
