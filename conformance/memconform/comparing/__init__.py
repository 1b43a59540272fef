"""Pairs the records of two exports, and finds their differences. `compare` and the store cases use it."""
