version: 1

keys:
  status:
    summary: The reply has this status, which is `ok` by default, and `any` takes both.
    schema:
      enum: [ok, rejected, any]
  data:
    summary: >-
      What came back holds this data, in which `{$near: X}` takes a number within a part in a
      million of X.
    schema:
      type: [object, array]
  keeps:
    summary: These parts of the case's first input come back.
    schema: &pointers
      type: array
      items:
        type: string
        pattern: "^(/|$)"
  absent:
    summary: What came back has nothing at these pointers.
    schema: *pointers
  contains:
    summary: Each of these texts stands somewhere in a key or a value of what came back.
    schema: &texts
      type: array
      items:
        type: string
        minLength: 1
  lacks:
    summary: None of these texts stands anywhere in what came back.
    schema: *texts
  same_as:
    summary: What came back equals what came back from the step with this number, counted from 0.
    schema:
      type: integer
      minimum: 0
  valid:
    summary: The reference validator finds no error in the output.
    schema:
      type: boolean
  without_findings:
    summary: The output has no finding under these requirements, not even a warning.
    schema: *texts
  writes_nothing:
    summary: Nothing was written to the output path.
    schema:
      type: boolean
  warns:
    summary: >-
      The reply has a warning (or with `false`, none), beyond the number that the step before it
      gave for the same operation.
    schema:
      type: boolean
  message_names:
    summary: The reply's message holds each of these texts.
    schema: *texts
