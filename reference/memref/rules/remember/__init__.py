"""The validator of REMEMBER.md."""
