# A store may give a memory a new id. So each memory that a case sends has a word such as
# `marker-one` in its content, and these keys name it as `one`.
version: 1

keys:
  is_empty:
    summary: The export holds no memory of an earlier case.
    schema:
      type: boolean
  has:
    summary: The export holds the memories with these markers.
    schema: &markers
      type: array
      items:
        type: string
        pattern: "^[a-z]+$"
  has_text_of:
    summary: Like `has`, but the store may have joined these memories to others.
    schema: *markers
  has_unless_refused:
    summary: The export holds the memories with these markers, unless the store refused an import.
    schema: *markers
  copies:
    summary: The export holds the memory with each marker this many times.
    schema:
      type: object
      additionalProperties:
        type: integer
        minimum: 0
  withholds:
    summary: No file of the export holds any of these markers.
    schema: *markers
  carries:
    summary: For each kind of record, the fields at these pointers come back as they were sent.
    schema:
      type: object
      additionalProperties: &pointers
        type: array
        items:
          type: string
          pattern: "^/"
  carries_unless_remade:
    summary: >-
      Each of these fields of memory `one` comes back, unless the place given for it now names
      another maker.
    schema:
      type: object
      additionalProperties:
        type: string
        pattern: "^/"
  one_of:
    summary: >-
      Each of these fields of memory `one` has one of the values given, where null stands for none.
    schema:
      type: object
      additionalProperties:
        type: array
        minItems: 1
  fills:
    summary: >-
      Memory `one` has these fields, with the value that was sent or with one of the store's own.
    schema: *pointers
  carries_or_stamps:
    summary: >-
      Each of these times of each memory comes back, or is the time at which the product took the
      memory in.
    schema: *pointers
  steady:
    summary: Each of these fields of memory `one` is the same as in the export of the step before.
    schema: *pointers
