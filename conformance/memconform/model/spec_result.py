"""The results of the `spec` commands, which judge a spec's own text and schemas."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from memconform.model.result import FindingsResult
from memref.io.pointer import MISSING


@dataclass(frozen=True, kw_only=True)
class SpecResult(FindingsResult):
    """What the results of the `spec` commands have."""


# spec examples


@dataclass(frozen=True)
class SpecExample:
    """One block of code in a spec's text."""

    path: str
    line: int
    section: str
    kind: str
    outcome: Literal["pass", "warn", "fail"] | None = None  # None when it was not checked
    messages: Sequence[str] | None = None  # its errors, when it was checked


@dataclass(frozen=True, kw_only=True)
class SpecExamplesResult(SpecResult):
    """The result of `spec examples`."""

    kind = "spec examples"

    examples: Sequence[SpecExample]


# spec coverage


@dataclass(frozen=True)
class StatementStatus:
    """How one normative statement stands to the catalogue."""

    path: str
    line: int | None
    status: str  # covered, informative, uncovered, new, reworded or gone
    fingerprint: str | None = None  # None when it is gone
    was: str | None = None  # its fingerprint in the pinned text
    requirements: Sequence[str] = ()
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class SpecCoverageResult(SpecResult):
    """The result of `spec coverage`."""

    kind = "spec coverage"

    statements: Sequence[StatementStatus]


# spec diff


@dataclass(frozen=True)
class BreakingChange:
    """A rule of the new schema that refuses a document which the old one accepted."""

    path: str
    line: int | None
    pointer: str
    schema: str
    message: str
    witness: Any = MISSING  # that document, unless excerpts are withheld


@dataclass(frozen=True)
class ChangedCase:
    """A case on which the two schemas disagree."""

    id: str
    requirements: Sequence[str]
    expected: str | None
    was: str  # accepted or rejected
    now: str


@dataclass(frozen=True)
class ChangedStatement:
    """A normative statement that is new, reworded or gone."""

    path: str
    line: int | None
    status: str
    requirements: Sequence[str]


@dataclass(frozen=True)
class NewField:
    """An optional field that only the new schema has."""

    path: str
    line: int | None
    field: str


@dataclass(frozen=True)
class ChangedTerm:
    """A term of a JSON-LD context that no longer expands as it did."""

    path: str
    line: int | None
    term: str
    change: Literal["removed", "by a prefix", "redefined"]


@dataclass(frozen=True)
class DroppedField:
    """A field of a schema for which a JSON-LD context has no term."""

    path: str
    schema: str
    field: str


@dataclass(frozen=True)
class TouchedImplementation:
    """Which of the changed requirements an implementation claims, and which of those it fails."""

    name: str
    claims: Sequence[str]
    fails: Sequence[str] | None  # None when there are no results for it


@dataclass(frozen=True, kw_only=True)
class SpecDiffResult(SpecResult):
    """The result of `spec diff`."""

    kind = "spec diff"

    breaks: Sequence[BreakingChange]
    changed_cases: Sequence[ChangedCase]
    changed_statements: Sequence[ChangedStatement]
    new_fields: Sequence[NewField]
    changed_terms: Sequence[ChangedTerm]
    dropped_fields: Sequence[DroppedField]
    implementations: Sequence[TouchedImplementation]
