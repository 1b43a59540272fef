"""Reads other people's JSON Schemas offline, and finds a document that tells two of them apart.

In the order in which they build on each other:

- `references` and `bundle` turn a schema and the files that it refers to into one schema.
- `nodes` answers questions about its subschemas, which are called nodes here.
- `patterns`, `scalars`, `keys`, `containers` and `choices` propose values, and `solver` searches
  among those for one that meets a list of nodes.
- `breaks` asks the solver for documents that the old schema accepts and the new one rejects.
"""
