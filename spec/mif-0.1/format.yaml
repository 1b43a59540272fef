version: 1
title: Memory Interchange Format 0.1

upstream:
  url: https://github.com/modeled-information-format/MIF
  revision: "0.1.0"
  commit: f58a384caccd0841244293310b942d0f64ac9b65

sources:
  spec: "{url}/blob/{commit}/SPECIFICATION.md"
  schema: "{url}/blob/{commit}/schema/mif.schema.json"
  entity-schema: "{url}/blob/{commit}/schema/definitions/entity-reference.schema.json"
  ontology-schema: "{url}/blob/{commit}/schema/ontology/ontology.schema.json"
  yaml: https://yaml.org/spec/1.2.2/
  json-ld: https://www.w3.org/TR/json-ld11/
  commonmark: https://spec.commonmark.org/0.31.2/

levels:
  "1": Core
  "2": Standard
  "3": Full

cumulative: true

features:
  markdown:
    summary: Single memories in Markdown.
  jsonld:
    summary: Single memories in JSON-LD.
  vault:
    summary: Folders of memories.
  import:
    summary: >-
      The store imports. It comes with that operation. A product without it earns its level as an
      exporter.
    opt_in: true

roles:
  validator:
    summary: Tells valid memories from invalid ones.
    levels: ["1", "2", "3"]
    ops: [validate]
    one_of: [markdown, jsonld]
    fix: >-
      Reject a document that breaks a MUST, and accept every other. A broken SHOULD deserves only a
      warning.

  reader:
    summary: Reads a memory into data.
    levels: ["1", "2", "3"]
    ops: [read]
    optional_ops: [as_of, decay, lineage]
    one_of: [markdown, jsonld]
    fix: Accept this input, and give back the value that it holds.

  writer:
    summary: Writes data as a memory.
    levels: ["1", "2", "3"]
    ops: [write]
    one_of: [markdown, jsonld]
    fix: Write a valid file that holds the value unchanged.

  converter:
    summary: Converts between Markdown and JSON-LD.
    levels: ["1", "2", "3"]
    ops: [convert]
    one_of: [markdown, jsonld]
    fix: Accept this input, and carry the value over unchanged.

  ontology-loader:
    summary: >-
      Checks ontologies and the memories that name them, and may compose traits and export JSON-LD.
    levels: ["2"]
    ops: [validate]
    optional_ops: [compose, export_ontology]
    fix: Apply the ontology schema and the rules of §10.8, and accept all that passes them.

  store:
    summary: Holds memories, and imports and exports them. Its cases delete all its data.
    levels: ["1", "2", "3"]
    ops: [reset, import, export]
    optional_ops: [add]
    one_of: [markdown, jsonld]
    all_of: [import]
    destructive: true
    fix: Keep what was imported, and write it to the export unchanged.

  exporter:
    summary: Holds memories and exports them, but has no import. Its cases delete all its data.
    levels: ["1", "2", "3"]
    ops: [reset, add_memories, export]
    destructive: true
    fix: Export every memory that the product holds, with each of its values unchanged.

operations:
  validate:
    summary: >-
      Accept or reject a `.memory.md` file, a `.memory.json` file, an ontology or a vault's folder.
    inputs: [document]
  read:
    summary: >-
      Give the memory as an object with the keys of 1.x front matter, its links lifted into
      `relationships` and `entities`, and its `content`.
    inputs: [document]
    result:
      type: object
  write:
    summary: Take such an object from a JSON file, and write the memory to `output`.
    inputs: [document]
    options:
      type: object
      required: [to]
      properties:
        to:
          enum: [markdown, jsonld]
  convert:
    summary: Write the memory to `output` in its other form.
    inputs: [document]
    options:
      type: object
      required: [to]
      properties:
        to:
          enum: [markdown, jsonld]
  compose:
    summary: >-
      Give the definition of each field that an ontology's `entity_type` has, those of its traits
      included.
    inputs: [document]
    options:
      type: object
      required: [entity_type]
      properties:
        entity_type:
          type: string
    result:
      type: object
      required: [fields]
      properties:
        fields:
          type: object
  export_ontology:
    summary: Write an ontology to `output` as JSON-LD.
    inputs: [document]
  as_of:
    summary: >-
      Give the ids in a vault that were recorded by `known_at` and held at `true_at`. Either may be
      absent.
    inputs: [document]
    options:
      type: object
      properties:
        known_at:
          type: string
        true_at:
          type: string
    result:
      type: object
      required: [ids]
      properties:
        ids:
          type: array
          items:
            type: string
  decay:
    summary: Give the memory's strength at the time `at`.
    inputs: [document]
    options:
      type: object
      required: [at]
      properties:
        at:
          type: string
    result:
      type: object
      required: [strength]
      properties:
        strength:
          type: number
  lineage:
    summary: Give the ids in a vault that the memory `id` derives from, directly or not.
    inputs: [document]
    options:
      type: object
      required: [id]
      properties:
        id:
          type: string
    result:
      type: object
      required: [ids]
      properties:
        ids:
          type: array
          items:
            type: string
  reset:
    summary: Delete everything in the store.
  import:
    summary: >-
      Take in a vault's folder, whose memories are in a form that the store claims. Losses go in
      `warnings`.
    inputs: [document]
  export:
    summary: >-
      Write all that the store would hand to its user, as a vault's folder at `output`, in either
      form.
  add_memories:
    summary: >-
      Take a JSON file with a list of `memories`, each with the keys of its front matter and
      its body as `content`, and add them by the product's own means.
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
        namespace:
          type: string
