version: 1

keys:
  holds:
    summary: TO BE DESCRIBED
    schema: {}
  texts:
    summary: TO BE DESCRIBED
    schema: {}
  count:
    summary: TO BE DESCRIBED
    schema: {}
  detected:
    summary: TO BE DESCRIBED
    schema: {}
  says_so:
    summary: TO BE DESCRIBED
    schema: {}
  loss_is_announced:
    summary: TO BE DESCRIBED
    schema: {}
  without_findings:
    summary: TO BE DESCRIBED
    schema: {}
