version: 1
title: Open Knowledge Format
note: >-
  The spec has no levels, and sections are those of 0.2. Only the three rules of §11 make a bundle
  invalid.

upstream:
  url: https://github.com/GoogleCloudPlatform/knowledge-catalog
  revision: "0.2"
  commit: 62432a095456147ee71e70ac6e4dc0d2dea3ac30

sources:
  spec: "{url}/blob/{commit}/okf/SPEC.md"

revisions: ["0.1", "0.2"]

levels:
  core: Conformant
cumulative: true

features:
  links:
    summary: A reader gives each concept's `links`.
  attribution:
    summary: A reader gives each concept's `attributions`.
  trust:
    summary: A reader gives each concept's tier as `trust`.
  status:
    summary: A reader gives each concept's `status`.
  staleness:
    summary: A reader says in `stale` whether each concept is stale at the instant `now`.
  last-changed:
    summary: A reader gives each concept's `last_changed`.
  index:
    summary: A writer makes an `index.md`.

roles:
  validator:
    summary: Tells conformant bundles from others.
    levels: [core]
    ops: [validate]
    fix: Reject a bundle for the three rules of §11, and only warn of anything else.

  reader:
    summary: Gives a bundle's concepts, and answers a consumer's questions about them.
    levels: [core]
    ops: [read]
    fix: Read every `.md` file but `index.md` and `log.md`, and ask only that it has a `type`.

  writer:
    summary: Writes concepts as a new bundle.
    levels: [core]
    ops: [write]
    fix: Write the front matter with a YAML library, and the body as it is.

  editor:
    summary: Changes one field of one concept in a bundle.
    levels: [core]
    ops: [edit]
    fix: Change the one key, and write all else back as it was read.

operations:
  validate:
    summary: Accept or reject a bundle.
    inputs: [document]
  read:
    summary: >-
      Give the bundle's concepts in any order. Staleness is judged at the instant `now`, where given.
    inputs: [document]
    options:
      type: object
      additionalProperties: false
      properties:
        now:
          type: string
    result:
      type: object
      required: [concepts]
      properties:
        concepts:
          type: array
          items:
            type: object
            required: [id, fields, body]
            properties:
              id:
                type: string
              fields:
                type: object
              body:
                type: string
              links:
                type: array
                items:
                  type: string
              attributions:
                type: object
              trust:
                type: string
              status:
                type: string
              stale:
                type: boolean
              last_changed:
                type: [string, "null"]
  write:
    summary: >-
      Write the `concepts` of a JSON file, each with an `id`, `fields` and a `body`, as a bundle at
      the output path.
    inputs: [document]
  edit:
    summary: >-
      Write a copy of the bundle to the output path, in which the concept `id` has the new `title`.
    inputs: [document]
    options:
      type: object
      required: [id, title]
      additionalProperties: false
      properties:
        id:
          type: string
        title:
          type: string
