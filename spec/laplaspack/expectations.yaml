version: 1

keys:
  labels:
    summary: The graph has exactly the entities with these labels, in any order.
    schema: &texts
      type: array
      items: &text
        type: string
        minLength: 1
  nodes:
    summary: >-
      The entity with each label has these columns and fields (a null field is absent), exactly
      these losing values under `_conflicts`, and these former labels in `aka`.
    schema:
      type: object
      additionalProperties:
        type: object
        additionalProperties: false
        properties:
          id: *text
          label: *text
          stable_id: &text-or-null
            type: [string, "null"]
          type: *text-or-null
          fields:
            type: object
          conflicts:
            type: array
            items:
              type: object
              required: [value]
              additionalProperties: false
              properties:
                value: *text
                time: *text
          aka: *texts
  edges:
    summary: >-
      The graph has exactly these edges, each as source label, role and target label, where the role
      `*` takes any that is not causal.
    schema: &edges
      type: array
      items:
        type: array
        minItems: 3
        maxItems: 3
        items: *text
  causal_edges:
    summary: The graph has exactly these causal edges, whatever other edges it has.
    schema: *edges
  thinks:
    summary: >-
      The graph has exactly these thinks, in any order, where `host` is a label, `body` is the prose
      alone and `mentions` are slugs.
    schema:
      type: array
      items:
        type: object
        additionalProperties: false
        properties:
          host: *text
          id: *text-or-null
          type: *text
          title: *text-or-null
          body:
            type: string
          author:
            type: string
          at: *text-or-null
          status: *text-or-null
          due: *text-or-null
          deleted:
            type: boolean
          mentions: *texts
          then: *texts
  cards:
    summary: >-
      The answer has exactly the cards with these labels, in any order, but one that ends in `?` may
      be there or not.
    schema: *texts
  card:
    summary: >-
      The answer has a card with each label, which holds this data and, if `stubs` is given, exactly
      those stubs in any order.
    schema:
      type: object
      additionalProperties:
        type: object
        additionalProperties: false
        properties:
          id: *text
          label: *text
          type: *text-or-null
          layer: *text
          fields:
            type: object
          provenance:
            type: [object, "null"]
          flags: *texts
          stubs:
            type: array
            items:
              type: object
              propertyNames:
                enum: [rel, target_id, target_label, target_type, direction]
  card_count:
    summary: The answer has this many cards.
    schema: &number
      type: integer
      minimum: 0
  sql:
    summary: On the pack that was written or sealed, each query gives exactly these rows.
    schema:
      type: object
      propertyNames:
        pattern: '^(SELECT|WITH|PRAGMA|select|with|pragma)\b'
      additionalProperties:
        type: array
        items:
          type: array
  source_has:
    summary: Each of these texts stands unchanged in a shard of the written pack.
    schema: *texts
  nowhere:
    summary: >-
      None of these texts is in the written pack or a log beside it, in any letter case, not even on
      a free page.
    schema: *texts
  leaves_no_file:
    summary: The input pack is still the only file in its folder.
    schema:
      type: boolean
  keeps_history:
    summary: >-
      The written pack has every commit of the inputs, one more with their heads as parents, and
      `merged_from` in its manifest.
    schema:
      const: true
  keeps_rows:
    summary: Apart from the seal, the input pack still has the rows that its recipe gives.
    schema:
      const: true
  is_sealed:
    summary: >-
      The pack that was written or sealed has (or with `false`, lacks) the right seal by the key of
      the cases.
    schema:
      type: boolean
  against_step:
    summary: >-
      The `graph`, the `cards` or the `head` hash is the `same` as that of the `step` with this
      number, counted from 0, or the `head` is an `other` one.
    schema:
      type: object
      required: [step]
      minProperties: 2
      maxProperties: 2
      additionalProperties: false
      properties:
        step: *number
        same:
          enum: [graph, cards, head]
        other:
          const: head
