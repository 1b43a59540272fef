"""REMEMBER.md: a Markdown file of rules for a memory engine, in sections that cascade.

Read the modules in this order:

- `names`: the reserved section names, and the Override form.
- `parser`: from a file to its sections.
- `cascade`: from the defaults, the global file and the project's file to the rules in effect.

The spec has no section numbers. C1 to C8 are its core rules and O1 to O3 its override rules, as
spec/remember/ counts them. R1, R2 and so on are the errata there.
"""
