"""Ontologies (§10.8), which both versions share. Only 1.x has subtypes.

`library` gives an ontology what it inherits, `traits` gives an entity type its fields, and `export`
writes JSON-LD. All three take data that fits the ontology schema.
"""
