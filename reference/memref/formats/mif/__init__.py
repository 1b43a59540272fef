"""MIF: Markdown notes and their JSON-LD form, in 1.x and, under `legacy`, in 0.1.

In both versions a memory is a plain dict: the keys of 1.x front matter, and the body under
`content`. It is the user's own document, and may have any key.

Read the modules in this order:

- `projection`: a memory to JSON-LD and back.
- `versions`: which version a file is in.
- `storage`: reading and writing a memory, and finding those of a bundle.
- `body`: the links, relationships and citations that a body has.
- `links`: where a relationship points, and what a memory derives from.
- `temporal`: what was known or true at a time, and how a memory decays.
- `meaning`: when two memories say the same.
- `ontology`: entity types, traits and their inheritance.
- `legacy`: what 0.1 does otherwise.

A § is a section of the 1.1 spec, and under `legacy` of the 0.1 spec. E1, E2 and so on are the
errata in spec/mif-1/ and spec/mif-0.1/.
"""
