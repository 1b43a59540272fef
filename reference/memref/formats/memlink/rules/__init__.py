"""The rules that the validator applies."""
