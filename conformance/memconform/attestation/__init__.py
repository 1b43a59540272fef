"""Certificates: in-toto statements, their signatures, and checking them again."""
