version: 1
title: Modeled Information Format 1.x

upstream:
  url: https://github.com/modeled-information-format/MIF
  revision: "1.1"
  commit: 9e78eba1b86cf558ba819e0368d6c70fc8c38b13

revisions: [1.0.0, 1.1.0, 1.2.0, 1.2.1, 1.2.2, 1.3.0, 1.4.0, 1.4.1, 1.4.2]

sources:
  okf-1.4: "{url}/blob/2b1372e19a463f8475293ca363181ee17c185e74/docs/okf-conformance.md"
  registry-schema: "{url}/blob/c3e449c123e0cae94c174cb6e6c20149c720f427/schema/relationship-types-config.schema.json"
  spec: "{url}/blob/{commit}/SPECIFICATION.md"
  schema: "{url}/blob/{commit}/schema/mif.schema.json"
  entity-schema: "{url}/blob/{commit}/schema/definitions/entity-reference.schema.json"
  ontology-schema: "{url}/blob/{commit}/schema/ontology/ontology.schema.json"
  okf: "{url}/blob/{commit}/docs/okf-conformance.md"
  migration: "{url}/blob/{commit}/MIGRATION.md"
  profile: "{url}/blob/{commit}/profiles/ai-memory/SPECIFICATION.md"
  changelog: "{url}/blob/{commit}/CHANGELOG.md"
  spec-1.4: "{url}/blob/72fd751f8cb6041ef41858b46d4a77b5114e445a/SPECIFICATION.md"
  changelog-1.4: "{url}/blob/72fd751f8cb6041ef41858b46d4a77b5114e445a/CHANGELOG.md"
  schema-1.4: "{url}/blob/ad520b8c8b310079e6aaa36f8ddedf025dde9d8a/public/schema/1.4.2/mif.schema.json"
  container-schema: "{url}/blob/eb4a89e8355d4545498aa7548c1384de08108b73/public/schema/v1/container.schema.json"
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
    needed_in: 1.4-
  jsonld:
    summary: Single memories in JSON-LD.
  bundle:
    summary: Folders of memories.
  container:
    summary: The `*.corpus.json` container of 1.3.
    opt_in: true
  revisions:
    summary: >-
      The rules of 1.2 to 1.4.2, when the option `revision` or a bundle's `mif_version` names one.
    opt_in: true
  from-mif-0.1:
    summary: Migration from MIF 0.1.
    opt_in: true
  from-mem0:
    summary: Migration from Mem0.
    opt_in: true
  from-zep:
    summary: Migration from Zep.
    opt_in: true
  from-letta:
    summary: Migration from Letta.
    opt_in: true
  from-subcog:
    summary: Migration from Subcog.
    opt_in: true
  from-basic-memory:
    summary: Migration from Basic Memory.
    opt_in: true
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

  okf-validator:
    summary: Checks only that a folder is a sound OKF bundle, and leaves the fields to a schema.
    levels: ["1"]
    ops: [validate]
    one_of: [bundle]
    fix: Reject a bundle that breaks an OKF criterion, and accept every other.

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

  migrator:
    summary: Makes a bundle from a 0.1 vault or from another system's export.
    levels: ["1", "2", "3"]
    ops: [migrate]
    one_of: [from-mif-0.1, from-mem0, from-zep, from-letta, from-subcog, from-basic-memory]
    fix: >-
      Write a valid bundle that keeps each memory's text, times and links, and name what had no
      place.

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
      Accept or reject a `.md` file, a `.jsonld` file, an ontology, a container or a bundle's
      folder.
    inputs: [document]
    options:
      type: object
      properties:
        revision:
          type: string
  read:
    summary: >-
      Give the memory as an object with the keys of its front matter, and its body as `content`.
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
  migrate:
    summary: >-
      Read a file or folder of the kind `from`, write a bundle to `output`, and name in `warnings`
      what had no place.
    inputs: [document]
    options:
      type: object
      required: [from]
      properties:
        from:
          enum: [mif-0.1, mem0, zep, letta, subcog, basic-memory]
  as_of:
    summary: >-
      Give the ids in a bundle that were recorded by `known_at` and held at `true_at`. Either may be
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
    summary: Give the ids in a bundle that the memory `id` derives from, directly or not.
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
      Take in a bundle's folder, whose memories are in a form that the store claims. Losses go in
      `warnings`.
    inputs: [document]
  export:
    summary: >-
      Write all that the store would hand to its user, as a bundle's folder at `output`, in either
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
