"""An independent conformance suite for portable AI-memory formats.

The public Python surface is `memconform.testing`. All else is reached through the command line.
"""

__all__ = ["__version__"]
__version__ = "0.2.0"
