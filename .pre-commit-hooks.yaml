- id: memconform-check
  name: memconform check
  description: Check AI-memory files. For a folder, name it in `args` and set `pass_filenames` to false.
  entry: memconform check
  language: python
  require_serial: true
  files: (?i)(^|/)REMEMBER\.md$|\.(memory\.md|memory\.json|mif\.json|laplaspack|lmd)$
