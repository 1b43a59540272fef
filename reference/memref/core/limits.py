"""The stated limits on input."""

from dataclasses import dataclass

MIB = 2**20


@dataclass
class Limits:
    document_bytes: int = 1024 * MIB  # a JSON document or a pack
    text_bytes: int = 16 * MIB  # a Markdown or YAML file
    depth: int = 200
    alias_nodes: int = 100_000  # the values that YAML aliases may add to one document


# One set for the process. A command line changes it before anything is read.
LIMITS = Limits()
