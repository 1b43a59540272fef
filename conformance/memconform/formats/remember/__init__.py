"""REMEMBER.md."""
