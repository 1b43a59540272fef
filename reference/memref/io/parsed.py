"""What the JSON and YAML readers return."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from memref.io.pointer import Place


@dataclass(frozen=True)
class Quirk:
    """Something that can be read, but that parsers disagree on. Each format rules on its severity."""

    kind: Literal["bom", "duplicate-key", "yaml-1.1", "non-finite"]
    place: Place = ()
    line: int | None = None


@dataclass
class Parsed:
    data: Any
    line_of: Callable[
        [Place], int
    ]  # for a place that does not exist, the line of its nearest ancestor
    quirks: list[Quirk] = field(default_factory=list)
