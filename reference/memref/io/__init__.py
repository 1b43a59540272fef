"""Careful readers, and the one writer. Nothing here knows a format."""
