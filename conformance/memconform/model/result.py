"""The result of each command. Every report is made from one of these alone.

A result holds no verdict that could contradict it: `verdict` and `exit_status` are worked out.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, Literal

from memconform.model.case_result import CaseResult, Outcome
from memconform.model.context import Context
from memconform.model.export import CheckedExport, Snippet, UncheckedFile
from memconform.model.target import TargetInfo, claimed_revision
from memref.rules.findings import Finding

Verdict = Literal["conforms", "does-not-conform", "could-not-run"]
EXIT_STATUS: dict[Verdict, int] = {"conforms": 0, "does-not-conform": 1, "could-not-run": 2}

LevelStatus = Literal["reached", "blocked", "not-claimed", "not-awarded"]


class ProblemCode(StrEnum):
    """The kinds of thing that keep a command from a verdict."""

    UNREADABLE = "unreadable"
    BEYOND_LIMIT = "beyond-limit"
    UNKNOWN_FORMAT = "unknown-format"
    NOTHING_TO_CHECK = "nothing-to-check"
    DID_NOT_START = "did-not-start"  # its message may quote the target
    FORMAT_NOT_CLAIMED = "format-not-claimed"
    NOTHING_SCORED = "nothing-scored"
    MISSING_SHARD = "missing-shard"
    INTERRUPTED = "interrupted"
    OUR_MISTAKE = "our-mistake"
    OTHER = "other"


@dataclass(frozen=True)
class Problem:
    """Something that could not be run or read. A result that has one has no verdict."""

    code: ProblemCode
    message: str


@dataclass(frozen=True)
class GateOutcome:
    """The exit status that the user's demands lead to, and the demands that were not met."""

    status: Literal[0, 1, 2]
    reasons: Sequence[str]
    strict: bool = False  # whether warnings counted as failures
    notes: Sequence[str] = ()  # remarks that do not change the status


@dataclass(frozen=True)
class Cell:
    """One cell of a table."""

    text: str
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Table:
    """A table that a command adds to its reports."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str | None = None


@dataclass(frozen=True, kw_only=True)
class Result(ABC):
    """What the results of all commands have."""

    kind: ClassVar[str]  # the command

    context: Context
    problems: Sequence[Problem] = ()
    partial: str | None = None  # why it can award no level
    headline: str | None = None  # the verdict in the command's own words
    tables: Sequence[Table] = ()
    gate: GateOutcome | None = None
    excerpts: bool = True  # False when every quoted value was taken out

    @property
    @abstractmethod
    def has_failure(self) -> bool:
        """Whether anything that was judged does not conform."""

    @property
    def is_judged(self) -> bool:
        """Whether all that the command was given could be judged."""
        return not self.problems

    @property
    def verdict(self) -> Verdict:
        if not self.is_judged:
            return "could-not-run"
        return "does-not-conform" if self.has_failure else "conforms"

    @property
    def exit_status(self) -> int:
        """A gate may excuse a failure, but never the lack of a verdict."""
        if self.gate is not None and self.is_judged:
            return self.gate.status
        return EXIT_STATUS[self.verdict]

    @property
    def earns_a_pass(self) -> bool:
        """Whether a report may show plain green: all is well, with nothing held back."""
        return self.verdict == "conforms" and self.exit_status == 0 and not self.partial

    def revisions(self, format: str) -> list[str]:
        """The revisions of a format's spec that were applied."""
        return [self.context.formats[format].upstream.revision]


# Commands that read files


@dataclass(frozen=True, kw_only=True)
class FindingsResult(Result):
    """The result of a command that reads files, and has findings on them."""

    exports: Sequence[CheckedExport] = ()
    findings: Sequence[Finding] = ()
    unchecked: Sequence[UncheckedFile] = ()

    @property
    def has_failure(self) -> bool:
        if any(export.valid is False for export in self.exports):
            return True
        return any(finding.severity == "error" for finding in self.findings)

    @property
    def is_judged(self) -> bool:
        if self.problems or not self.exports:
            return False
        if any(export.valid is None for export in self.exports):
            return False
        # What was not checked can take a pass away, but not a failure.
        return self.has_failure or not any(file.may_be_memory for file in self.unchecked)

    def revisions(self, format: str) -> list[str]:
        pinned = self.context.formats[format].upstream.revision
        applied = {export.revision or pinned for export in self.exports if export.format == format}
        return sorted(applied) or [pinned]


@dataclass(frozen=True, kw_only=True)
class CheckResult(FindingsResult):
    """The result of `check`."""

    kind = "check"

    exclude: Sequence[str] = ()  # the patterns of --exclude
    excluded: Sequence[str] = ()  # the files that they left out
    fixed: int | None = None  # how many findings --fix removed before the check
    not_fixed: int = 0  # how many it left, because their repair would have added another
    # These two cost time, and are there only when a page may be made.
    snippets: Sequence[Snippet] = ()
    lists_untested: bool = False  # whether the context has the requirements that cannot be tested

    def lowest_export(self, format: str) -> CheckedExport | None:
        """The export whose level is that of the whole check. None if the format has no levels."""
        exports = [one for one in self.exports if one.format == format]
        if not any(export.level or export.next_level for export in exports):
            return None
        # A valid export with no record, such as an ontology, cannot lower the level of the others.
        counted = [one for one in exports if one.records or not one.valid]
        if not counted:
            counted = exports
        lowest_first = [None, *self.context.formats[format].levels]
        return min(counted, key=lambda export: lowest_first.index(export.level))

    def level_of(self, format: str) -> str | None:
        """The level that every export of a format has."""
        lowest = self.lowest_export(format)
        return lowest.level if lowest else None


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangeFinding(Finding):
    """One difference between two exports."""

    change: Literal["lost", "changed", "added"]


@dataclass(frozen=True)
class ComparedSide:
    """One of the two exports of `compare`."""

    path: str
    records: int


@dataclass(frozen=True, kw_only=True)
class CompareResult(FindingsResult):
    """The result of `compare`."""

    kind = "compare"

    findings: Sequence[ChangeFinding] = ()
    before: ComparedSide
    after: ComparedSide


# Commands that run cases


@dataclass(frozen=True, kw_only=True)
class CasesResult(Result):
    """The result of a command that puts cases to an implementation."""

    target: TargetInfo
    cases: Sequence[CaseResult] = ()

    @property
    def has_failure(self) -> bool:
        return any(case.blocks for case in self.cases)

    def revisions(self, format: str) -> list[str]:
        claimed = claimed_revision(self.target.claims, format)
        return [claimed] if claimed else super().revisions(format)


@dataclass(frozen=True)
class Level:
    """How a target did at one level of one role, counted in the requirements that it claims."""

    format: str
    role: str
    level: str
    status: LevelStatus
    met: int
    total: int
    counts: Mapping[Outcome, int]
    # These three hold the ids of requirements.
    blocked_by: Sequence[str]
    not_judged: Sequence[str] = ()  # their cases are blocked by the failure of another
    not_claimed: Sequence[str] = ()  # they need what the claim is without, and are not counted
    without: Sequence[str] = ()  # the optional operations of this level that the claim leaves out


@dataclass(frozen=True)
class Shard:
    """Which part of a run a result holds."""

    index: int  # from 1
    count: int
    partial: str | None  # why the whole run can award no level


@dataclass(frozen=True, kw_only=True)
class RunResult(CasesResult):
    """The result of `run`."""

    kind = "run"

    levels: Sequence[Level] = ()
    # These three come from the catalogue, so they are the same whichever cases ran.
    # By requirement, the roles whose levels count it:
    scored_for: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # By format and role, the features that some scored case needs:
    role_features: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    # By format and level, the optional operations that some scored case needs:
    optional_ops: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    asked_for: Sequence[str] = ()  # the formats that the user named
    shard: Shard | None = None

    @property
    def awards_a_level(self) -> bool:
        return any(level.status == "reached" for level in self.levels)

    def without(self, format: str, role: str) -> list[str]:
        """The features, and then the optional operations, that the claim of a role leaves out."""
        claimed: set[str] = set()
        for claim in self.target.claims_of(format, role):
            claimed.update(claim.features)
        tested = self.role_features.get(format, {}).get(role, [])
        names = [feature for feature in tested if feature not in claimed]
        for row in self.levels:
            if row.format == format and row.role == role:
                names += row.without
        return list(dict.fromkeys(names))

    @property
    def earns_a_pass(self) -> bool:
        return super().earns_a_pass and self.awards_a_level and not self.target.is_stand_in


@dataclass(frozen=True, kw_only=True)
class FuzzResult(CasesResult):
    """The result of `fuzz`. It has one case for each property."""

    kind = "fuzz"

    seed: int

    @property
    def counterexamples(self) -> list[CaseResult]:
        """The properties that the target broke, each with its smallest failure."""
        return [case for case in self.cases if case.blocks or case.counts_as == "warn"]


@dataclass(frozen=True, kw_only=True)
class InteropResult(CasesResult):
    """The result of `interop`. Its `target` only names the parties."""

    kind = "interop"

    parties: Mapping[str, TargetInfo]
