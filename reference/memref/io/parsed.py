"""What the JSON and YAML readers return."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from memref.io.pointer import Place


@dataclass(frozen=True)
class Quirk:
    """Something that can be read, but that parsers disagree on. Each format rules on it."""

    kind: Literal["bom", "duplicate-key", "yaml-1.1", "non-finite"]
    place: Place = ()
    line: int | None = None


@dataclass
class Parsed:
    data: Any
    # The line of a place. For one that does not exist, that of its nearest ancestor.
    line_of: Callable[[Place], int]
    quirks: list[Quirk] = field(default_factory=list)
