version: 1

keys:
  labels:
    summary: TO BE DESCRIBED
    schema: {}
  entities:
    summary: TO BE DESCRIBED
    schema: {}
  edges:
    summary: TO BE DESCRIBED
    schema: {}
  causal_edges:
    summary: TO BE DESCRIBED
    schema: {}
  thinks:
    summary: TO BE DESCRIBED
    schema: {}
  manifest:
    summary: TO BE DESCRIBED
    schema: {}
  same_graph_as:
    summary: TO BE DESCRIBED
    schema: {}
  cards:
    summary: TO BE DESCRIBED
    schema: {}
  among:
    summary: TO BE DESCRIBED
    schema: {}
  count:
    summary: TO BE DESCRIBED
    schema: {}
  card:
    summary: TO BE DESCRIBED
    schema: {}
  stubs:
    summary: TO BE DESCRIBED
    schema: {}
  says:
    summary: TO BE DESCRIBED
    schema: {}
  omits:
    summary: TO BE DESCRIBED
    schema: {}
  same_cards_as:
    summary: TO BE DESCRIBED
    schema: {}
  message_names:
    summary: TO BE DESCRIBED
    schema: {}
  warns:
    summary: TO BE DESCRIBED
    schema: {}
  sql:
    summary: TO BE DESCRIBED
    schema: {}
  source_has:
    summary: TO BE DESCRIBED
    schema: {}
  nowhere:
    summary: TO BE DESCRIBED
    schema: {}
  alone:
    summary: TO BE DESCRIBED
    schema: {}
  writes_nothing:
    summary: TO BE DESCRIBED
    schema: {}
  lacks_findings:
    summary: TO BE DESCRIBED
    schema: {}
  conflicts:
    summary: TO BE DESCRIBED
    schema: {}
  aka:
    summary: TO BE DESCRIBED
    schema: {}
  keeps_history:
    summary: TO BE DESCRIBED
    schema: {}
  same_head_as:
    summary: TO BE DESCRIBED
    schema: {}
  other_head_than:
    summary: TO BE DESCRIBED
    schema: {}
  is_sealed:
    summary: TO BE DESCRIBED
    schema: {}
  keeps_rows:
    summary: TO BE DESCRIBED
    schema: {}
