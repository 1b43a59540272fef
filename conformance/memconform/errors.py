"""The error that ends a command with exit status 2."""

from memref.io.errors import InputError


class UsageError(InputError):
    """The command cannot run as it was asked to. The message says what to change."""
