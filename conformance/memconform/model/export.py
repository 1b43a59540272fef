"""What a check found in the paths that it was given."""

from collections.abc import Sequence
from dataclasses import dataclass

from memref.rules.validator import Outlook


@dataclass(frozen=True)
class FeatureUse:
    """How many records of an export use one feature of a level."""

    name: str
    level: str
    records: int


@dataclass(frozen=True)
class NextLevel:
    """The lowest level that an export does not have."""

    level: str
    lacks: Sequence[str]  # in words


@dataclass(frozen=True)
class CheckedExport:
    """One export, with its own verdict. For `spec`, it is one text or folder of the spec."""

    path: str
    format: str
    valid: bool | None  # None when there is no verdict
    records: int
    features: Sequence[FeatureUse]
    revision: str | None = None  # of the spec, as it was applied. None means the pinned one
    outlook: Outlook | None = None  # only when it names no revision, and a newer one exists
    looks_like: str | None = None  # in words, when it seems not to be in its format
    # Where the spec gives an export one, the highest at which it is valid and shows every feature:
    level: str | None = None
    next_level: NextLevel | None = None


@dataclass(frozen=True)
class UncheckedFile:
    """A file that belongs to no export."""

    path: str
    why: str  # in words, such as "an image"
    may_be_memory: bool = False  # if so, the verdict cannot be green


@dataclass(frozen=True)
class Snippet:
    """A line that has a finding, with the lines around it."""

    path: str
    line: int
    first_line: int
    lines: Sequence[str]


@dataclass(frozen=True)
class CheckOptions:
    """The flags that `verify` needs in order to check an export as its certificate did."""

    format: str | None = None
    revision: str | None = None
    exclude: Sequence[str] = ()
