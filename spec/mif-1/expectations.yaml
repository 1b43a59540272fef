version: 1

keys:
  spelled:
    summary: >-
      The written file has exactly these values at these pointers, with no other name for a key
      allowed, where `{$pattern: X}` takes any text that matches the regular expression X.
    schema:
      type: object
      propertyNames:
        pattern: "^/"
      additionalProperties:
        if:
          type: object
          required: [$pattern]
        then:
          maxProperties: 1
          additionalProperties:
            type: string
            format: regex
  migrated:
    summary: >-
      For each item, the written bundle has a memory whose content holds its `text`, and which has
      its `path` and its `data`, nothing at its `absent` pointers, and for each of its `edges` a
      relationship of that `type` to a memory whose content holds the text under `to`.
    schema:
      type: array
      items:
        type: object
        required: [text]
        additionalProperties: false
        properties:
          text:
            type: string
          path:
            type: string
            pattern: "^/"
          data:
            type: object
          absent:
            type: array
            items:
              type: string
              pattern: "^/"
          edges:
            type: array
            items:
              type: object
              required: [type]
              additionalProperties: false
              properties:
                type:
                  type: string
                to:
                  type: string
  memory_count:
    summary: What came back holds this many memories.
    schema:
      type: integer
      minimum: 0
  accounts_for:
    summary: >-
      Each value stands somewhere in the written bundle, or else the reply reports the loss by one
      of the dotted names in its key.
    schema:
      type: object
      additionalProperties:
        type: string
        minLength: 1
