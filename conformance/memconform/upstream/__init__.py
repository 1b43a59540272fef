"""Reads the specs themselves."""
