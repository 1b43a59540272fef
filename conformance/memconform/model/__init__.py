"""The types that the rest of the suite passes around."""
