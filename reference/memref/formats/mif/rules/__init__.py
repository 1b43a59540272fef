"""The rules of MIF, from the bytes of one file up to a whole bundle."""
