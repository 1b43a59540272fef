"""The rules of the validator."""
