"""The validator of laplaspack.

`validator` is the entry. `source` has the rules on LMD, and `pack` those on a file as a whole.
That calls `rows`, `history` and `rebuild`, which in turn calls `conflicts` for a merged pack.
"""
