"""Keeps a small YAML text from crashing the parser or filling the memory.

The native parser recurses without bound, and copies all that an alias names. So these checks
come before it.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml_rs

from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.yaml_outline import Node, Outline

# Block nesting cannot be deeper than its indentation and its `- ` marks are wide.
_WIDEST_MARGIN = 2000
_MARGIN = re.compile(r"^ *(?:[-?:][ \t]+)*", re.MULTILINE)
_ANCHOR = re.compile(r"(?<![^\s\[{,:])&[^\s]")
_FEW_ALIASES = yaml_rs.AliasLimits(1)
_ANY_ALIASES = yaml_rs.AliasLimits(2**40, _WIDEST_MARGIN)  # for those that we have measured


@dataclass
class _Size:
    values: int = 0
    characters: int = 0


def require_readable_depth(text: str, path: Path | None) -> None:
    if len(text) > _WIDEST_MARGIN and max(map(len, _MARGIN.findall(text))) > _WIDEST_MARGIN:
        raise too_deep_to_read(path)


def too_deep_to_read(path: Path | None) -> LimitError:
    return LimitError("is nested deeper than YAML can be read, whatever --max-depth says", path)


def too_many_aliases(path: Path | None) -> LimitError:
    most = limits.current().alias_nodes
    cause = f"has aliases that expand past {most:,} values; raise it with --max-alias-nodes"
    return LimitError(cause, path)


def alias_limits(text: str, outline: Outline, path: Path | None) -> yaml_rs.AliasLimits:
    """The limits under which the parser may expand the text's aliases, unless those are too big."""
    allowed = limits.current()
    if "*" not in text or not _ANCHOR.search(text):
        return _FEW_ALIASES
    if outline.root is None:
        # Nothing is known of its scalars, so each could be as long as the text.
        return yaml_rs.AliasLimits(min(allowed.alias_nodes, 1 + allowed.text_bytes // len(text)))

    added = _Size()
    try:
        _measure(outline.root, {}, added, path)
    except RecursionError:
        raise too_deep_to_read(path) from None
    if added.values > allowed.alias_nodes:
        raise too_many_aliases(path)
    if added.characters > allowed.text_bytes:
        limit = f"{allowed.text_bytes / limits.MIB:g} MiB"
        raise LimitError(
            f"has aliases that expand past {limit}; raise it with --max-text-mib", path
        )
    return _ANY_ALIASES


def _measure(node: Node, known: dict[int, _Size | None], added: _Size, path: Path | None) -> _Size:
    """A node's size once it is expanded. A node that is met again is an alias, and is `added`."""
    if id(node) in known:
        repeated = known[id(node)]
        if repeated is None:
            raise InputError("has a YAML alias inside its own anchor, which JSON cannot hold", path)
        added.values += repeated.values
        added.characters += repeated.characters
        return repeated

    known[id(node)] = None  # until its end is reached
    size = _Size(values=1)
    children = []
    if node.id == "scalar":
        size.characters = len(node.value)
    elif node.id == "sequence":
        children = node.value
    else:
        for pair in node.value:
            children += pair
    for child in children:
        size_of_child = _measure(child, known, added, path)
        size.values += size_of_child.values
        size.characters += size_of_child.characters
    known[id(node)] = size
    return size
