version: 1

keys:
  has_contents:
    summary: Each of these texts is, to the letter, the content of a memory that came back.
    schema: &texts
      type: array
      items:
        type: string
  only_contents:
    summary: >-
      The contents that came back are these and no others, apart from their order, their line ends
      and the white space around them.
    schema: *texts
  distinct_contents:
    summary: The memories that came back have this many different contents.
    schema:
      type: integer
      minimum: 0
  detected:
    summary: For each adapter named, this says whether it is the one that was detected.
    schema:
      type: object
      propertyNames:
        enum: [shodh, mem0, crewai, langchain, generic, markdown, custom]
      additionalProperties:
        type: boolean
  reports_a_fault:
    summary: The reply has a warning, or its import result has `errors`.
    schema:
      type: boolean
  loss_is_announced:
    summary: Under `otherwise`, a warning names each field that the step's `keeps` found lost.
    schema:
      type: boolean
