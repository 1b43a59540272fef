"""Whose output can whom read."""
