"""`check`: finds the exports in a path, and runs the validator of each."""
