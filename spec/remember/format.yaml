version: 1
title: REMEMBER.md
note: >-
  The spec has no levels or section numbers. C1 to C8 are its core rules, O1 to O3 its override
  rules, and G1 to G4 its guarantees.

upstream:
  url: https://github.com/remember-md/site
  revision: v1 (2026-05-05)
  commit: a86a118

sources:
  spec: "{url}/blob/a86a118e4fc32b108f922ebce7fc5c95197bc8b3/app/spec/page.tsx"

levels:
  parser: Splits a file into sections
  engine: Finds and merges the files
cumulative: false

features:
  global:
    summary: It reads a file at the brain's root as well as the project's.
  defaults:
    summary: The suite can give it default rules in place of its own.
  override:
    summary: "It knows `## Override: Name`."
  all-sections:
    summary: >-
      It forwards all eight reserved sections, not only Capture Rules, Processing, Custom Types and
      Language.

roles:
  parser:
    summary: Splits a file into named sections.
    levels: [parser]
    ops: [parse]
    fix: Start a section at each top-level `## Name` line, and give it every line up to the next.

  validator:
    summary: Lints a file or a brain folder.
    levels: [parser]
    ops: [validate]
    fix: Accept any text. Lint is advice, and only binary data is invalid.

  engine:
    summary: Finds the files, merges them with its defaults, and hands the rules to a model.
    levels: [engine]
    ops: [resolve]
    optional_ops: [maintain]
    all_of: [override, all-sections]
    fix: >-
      Merge the defaults, the global file and the project's file in that order, and forward each
      section whole.

operations:
  parse:
    summary: Give the file's sections in order.
    inputs: [document]
    result:
      type: object
      required: [sections]
      properties:
        sections: &sections
          type: array
          items:
            type: object
            required: [name, body]
            properties:
              name:
                type: string
              body:
                type: string
  validate:
    summary: Accept or reject a file or a brain folder.
    inputs: [document]
  resolve:
    summary: >-
      Give the effective rules, as `sections` or as the free `text` that a model would get. `global`
      is the brain's folder, `project` is the project's root, and `defaults`, where given, is a file
      of default rules.
    inputs: [defaults, global, project]
    result:
      type: object
      x-expects: an object with `sections` or `text`
      anyOf:
        - required: [sections]
        - required: [text]
      properties:
        sections: *sections
        text:
          type: string
  maintain:
    summary: >-
      Do all else that the engine does without a model, such as starting a session or building an
      index.
    inputs: [defaults, global, project]
