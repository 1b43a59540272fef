"""`memconform spec`, which tests the specs themselves.

`examples`, `diff` and `coverage` each make the result of the command of that name.
"""
