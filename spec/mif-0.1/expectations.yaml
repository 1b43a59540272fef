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
  body_sections:
    summary: The body of the written file has a second-level heading with each of these names.
    schema:
      type: array
      items:
        type: string
        minLength: 1
