"""`check`: finds the format of each path and runs its validator."""
