"""memlink: Canonical v1 records, and the plugins that read and write other stores.

Read the modules in this order:

- `record`: the fields of a Canonical record, their defaults, and its provenance.
- `plugin` and `reading`: what a reader and a writer owe, by the five rules of the spec's README.
- `fields` and `notes`: what the plugins share, to convert native values and to handle Markdown.
- `plugins/`: one module for each store. `ombre` is the shortest whole example.
- `equivalence`: when a record that came back is the one that was sent.
- `revisions` and `archive`: what memlink 2 adds, with `plugins/framed_notes`.
- `conversion`: writing a store, and measuring what that loses.
- `layout`: which kind of store a path is.

The spec has no section numbers, so its headings are named. E1, E2 and so on are the errata in
spec/memlink/.
"""
