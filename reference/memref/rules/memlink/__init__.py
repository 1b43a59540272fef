"""The validator of memlink."""
