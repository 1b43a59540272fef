"""Ontologies (§10.8), which both versions share. Only 1.x has subtypes."""
