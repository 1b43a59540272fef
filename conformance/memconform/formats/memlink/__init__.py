"""memlink."""
