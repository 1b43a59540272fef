"""`memconform interop`: which implementation can read whose output. Start at `exchange`."""
