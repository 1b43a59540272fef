"""What an export must show to have a level."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class LevelNeed:
    """One thing that a spec lists for a level. Some record of the export must show it."""

    level: str
    words: str  # as in "level 2 lacks ..."
    features: Sequence[str]  # any one of these shows it. The validator counts their uses
