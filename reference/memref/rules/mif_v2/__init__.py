"""The validator of MIF v2."""
