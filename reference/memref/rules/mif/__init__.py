"""The validators of MIF 1.x (`validator`) and 0.1 (`legacy`), and what they share (`common`).

- On one memory: `syntax`, `context`, `fields`, `sections`, and for 0.1 `obsidian`.
- Across a folder: `bundle` for 1.x, `vault` for 0.1, and `declaration`.
- On ontologies: `ontology_files`, `ontology` and `references`.
- On later revisions of 1.x: `revisions` and `container`.
"""
