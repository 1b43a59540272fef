"""The stated limits on input."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

MIB = 2**20


@dataclass(frozen=True)
class Limits:
    document_bytes: int = 1024 * MIB  # a JSON document or a pack
    text_bytes: int = 16 * MIB  # a Markdown or YAML file
    depth: int = 200
    alias_nodes: int = 100_000  # the values that YAML aliases may add to one document


DEFAULT = Limits()

_in_force = ContextVar("limits", default=DEFAULT)


def current() -> Limits:
    """The limits of the innermost `applied` block, or else the default ones."""
    return _in_force.get()


@contextmanager
def applied(limits: Limits) -> Iterator[None]:
    """Hold all that is read inside the block to these limits, as `decimal.localcontext` does."""
    token = _in_force.set(limits)
    try:
        yield
    finally:
        _in_force.reset(token)
