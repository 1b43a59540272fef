"""laplaspack: one SQLite file that holds LMD source, and the graph that is derived from it.

Read the modules in this order. The model comes first:

- `names`: slugs, edge roles and think types.
- `lmd`: from text to nodes, links and think fences.
- `tables`: the tables of a pack, and the hash that ties them to the source.
- `graph`: entities, edges and thinks, and the fold.
- `compiler`: from the source to the graph.

Then each level, with the module that touches SQLite before it:

- Level 0: `container` and `reader`.
- Level 1: `recall`.
- Level 2: `store` and `writer`.
- Level 3: `digest`, `coverage` and `seal`; then `copies` and `redact`.
- In no level: `union` and `merge`; `address`.

A bare § is a section of upstream's SPEC.md. E1, E2 and so on are in spec/laplaspack/errata.yaml.
"""
