"""Connects to an implementation, runs a case and judges it. It knows no format."""
