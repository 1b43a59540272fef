"""The command line and the protocol adapter of OKF."""
