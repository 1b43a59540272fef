version: 1

keys:
  concept_ids:
    summary: The concepts that came back have these ids and no others, each once and in any order.
    schema:
      type: array
      items:
        type: string
  untouched_files:
    summary: These files of the bundle that was sent are in the output, byte for byte.
    schema:
      type: array
      items:
        type: string
  index_mentions:
    summary: Each of these texts stands in some `index.md` of the output.
    schema:
      type: array
      items:
        type: string
