"""The validator of MIF 0.1 and 1.x."""
