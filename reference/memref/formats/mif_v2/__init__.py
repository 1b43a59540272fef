"""MIF v2, the JSON format of shodh and mif-tools. It shares only its name with the other MIF.

A document is one JSON object with a list of `memories`, and is held here as plain data. Read:

1. `document`: ids, times and the least document (§1, §2).
2. `validity`: what a document must satisfy.
3. `importing`: what an importer takes in (§6).
4. `privacy`: redaction (§5).
5. `meaning`: when two documents say the same.
6. `adapters`, then `registry`: conversion from and to other formats, with `shapes` to tell those
   apart and `losses` to find what they cannot hold.

E1, E2 and so on are the rulings in spec/mif-v2/errata.yaml.
"""
