"""Pairs the records of two exports and finds their differences, for `compare` and for stores."""
