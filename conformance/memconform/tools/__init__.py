"""The commands that go beyond `check` and `run`."""
