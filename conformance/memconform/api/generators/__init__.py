"""Hypothesis strategies from which a format builds its properties."""
