"""Small reference implementations of the formats that memconform tests. The `memref` command is their public face."""

__all__ = ["__version__"]
__version__ = "0.1.0"
