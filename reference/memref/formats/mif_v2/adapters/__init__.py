"""The six adapters that mif-tools documents, and an example of a user's own.

`base` says what an adapter is, and `rows` has what the five for other products' formats share.
"""
