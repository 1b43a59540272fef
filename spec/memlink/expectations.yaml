version: 1

keys:
  records_read:
    summary: >-
      Exactly these records were read, in any order and each with at least these fields, where a
      name of `{$start_of: TEXT}` is that text cut short, to `$cut_at` characters if that is given.
    schema:
      type: array
      items:
        type: object
        propertyNames:
          enum: &fields
            - schema_version
            - id
            - name
            - summary
            - body
            - kind
            - status
            - tags
            - domains
            - created_at
            - updated_at
            - valence
            - arousal
            - importance_score
            - importance_label
            - pinned
            - extensions
            - relationships
        properties:
          name:
            type: [string, "null", object]
            required: [$start_of]
            additionalProperties: false
            properties:
              $start_of:
                type: string
              $cut_at:
                type: integer
                minimum: 1
  bodies_contain:
    summary: Each of these texts stands in the body of a record that was read.
    schema: &texts
      type: array
      minItems: 1
      items:
        type: string
        minLength: 1
  somewhere:
    summary: The first record holds each value under its pointer, at any depth and under any key.
    schema:
      type: object
      minProperties: 1
      propertyNames:
        pattern: "^/"
  sound:
    summary: >-
      Records were read, they are valid, and they earn not even a warning under these requirements.
    schema:
      type: array
      items:
        type: string
        pattern: "^(dataset|source|values)/[a-z0-9-]+$"
  sourced:
    summary: >-
      A record's source, if it has one, names the plugin and a file of the store by its relative
      path.
    schema:
      const: true
  warns_or_reads:
    summary: The reader gives a warning, or else a record.
    schema:
      const: true
  diagnosis:
    summary: >-
      The list of issues `has` one with one of these codes and severities, `has_no` issue with any
      of these, and has the `codes_of_losses` for each native key that the steps before it lost.
    schema:
      type: object
      minProperties: 1
      additionalProperties: false
      properties:
        has:
          type: object
          minProperties: 1
          additionalProperties: false
          properties:
            code:
              type: array
              items: &code
                type: string
                pattern: "^ML[0-9]{3}$"
            severity:
              type: array
              items: &severity
                enum: [error, warning, info]
        has_no:
          type: array
          items:
            anyOf: [*code, *severity]
        codes_of_losses:
          type: object
          additionalProperties: *code
  native_record:
    summary: >-
      An ordinary parser finds one record in the output, which has these `keys` (`file` is a pattern
      for its path), these as `lists`, these as `sorted` lists, and these absent or `within` a
      range.
    schema:
      type: object
      minProperties: 1
      additionalProperties: false
      properties:
        keys:
          type: object
        lists: *texts
        sorted: *texts
        within:
          type: object
          additionalProperties:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: number
  files_contain:
    summary: The written files whose paths fit each pattern hold these texts between them.
    schema:
      type: object
      minProperties: 1
      additionalProperties: *texts
  stays_inside:
    summary: No file was made outside the output folder.
    schema:
      const: true
  then_spoil:
    summary: Files were written, and each is then damaged in this way for the next step to read.
    schema:
      enum: [cut, emptied, binary, shape]
  comes_back:
    summary: >-
      Each field of the first step's records comes back `always`, comes back `or-reported` as lost,
      or comes back `not-just-nearly`, which means with no slight change that went unreported.
    schema:
      type: object
      minProperties: 1
      propertyNames:
        enum: *fields
      additionalProperties:
        enum: [always, or-reported, not-just-nearly]
  native_comes_back:
    summary: >-
      After a trip to another store and back, each of the store's own keys has its value `always`,
      or has it `or-reported` as lost.
    schema:
      type: object
      minProperties: 1
      additionalProperties:
        enum: [always, or-reported]
  loss_report:
    summary: >-
      The report is `truthful` (what it calls preserved or recoverable comes back), `exact` (its
      counts of lost and degraded are right) or `gated` (a conversion that loses a field is refused
      and writes nothing).
    schema:
      enum: [truthful, exact, gated]
