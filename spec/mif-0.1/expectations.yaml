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
  sections:
    summary: TO BE DESCRIBED
    schema: {}
  written:
    summary: TO BE DESCRIBED
    schema: {}
