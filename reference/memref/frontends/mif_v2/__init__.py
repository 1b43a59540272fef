"""The command line and the protocol adapter of MIF v2."""
