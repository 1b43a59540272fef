"""The command line and the protocol adapter of MIF 0.1 and 1.x."""
