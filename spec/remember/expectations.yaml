version: 1

keys:
  markers:
    summary: >-
      The marker lines of each named section reach the model, in this order and with no others; in
      free text, any place will do.
    schema:
      type: object
      additionalProperties:
        type: array
        items:
          type: string
          pattern: "^MARK-"
  gone:
    summary: None of these marker lines reaches the model.
    schema:
      type: array
      items:
        type: string
        pattern: "^MARK-"
  same_rules_as:
    summary: >-
      The rules equal those of the step with this number, apart from any path or date in them.
    schema:
      type: integer
      minimum: 0
