version: 1

keys:
  spelled:
    summary: TO BE DESCRIBED
    schema: {}
  without_findings:
    summary: TO BE DESCRIBED
    schema: {}
  mentions:
    summary: TO BE DESCRIBED
    schema: {}
  memories:
    summary: TO BE DESCRIBED
    schema: {}
  count:
    summary: TO BE DESCRIBED
    schema: {}
  accounts_for:
    summary: TO BE DESCRIBED
    schema: {}
