"""One package for each format. Each has an `adapter` module and a `cli` module."""
