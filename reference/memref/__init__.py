"""Small reference implementations of the formats that memconform tests.

`formats` shows each format, `rules` validates it, and `frontends` has the `memref` command.
"""

__all__ = ["__version__"]
__version__ = "0.2.0"
