"""What changed between two runs of one tool."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from memconform.model.case_result import CaseResult, Reason
from memconform.model.result import RunResult

_FAILING = ("fail", "error")


class Kind(Enum):
    """The ways in which a case can change. The value is its heading."""

    REGRESSION = "Regressions"
    FIXED = "Fixed"
    NEW_CLAIM_FAILS = "Newly claimed, and failing"
    NEW_CLAIM_HOLDS = "Newly claimed, and not failing"
    FIRST_JUDGED = "Judged for the first time, and failing"
    NEW_WARNING = "New warnings"
    WARNING_GONE = "Warnings that are gone"
    NO_LONGER_JUDGED = "No longer claimed or judged"


@dataclass(frozen=True)
class Change:
    """One case in both runs. It is None in a run that does not have it."""

    before: CaseResult | None
    after: CaseResult | None

    @property
    def case(self) -> CaseResult:
        case = self.after or self.before
        assert case is not None
        return case


def between(runs: Sequence[RunResult]) -> dict[Kind, list[Change]]:
    """Empty unless these are two runs of one tool. The older one comes first."""
    if len(runs) != 2 or runs[0].target.name != runs[1].target.name:
        return {}
    older, newer = runs
    before = {case.id: case for case in older.cases}
    after = {case.id: case for case in newer.cases}
    changes: dict[Kind, list[Change]] = {kind: [] for kind in Kind}
    for id in sorted(before.keys() | after.keys()):
        change = Change(before.get(id), after.get(id))
        kind = _kind_of(change, older)
        if kind:
            changes[kind].append(change)
    return changes


def _kind_of(change: Change, older: RunResult) -> Kind | None:
    was_judged = _is_judged(change.before)
    if not _is_judged(change.after):
        return Kind.NO_LONGER_JUDGED if was_judged else None
    now = change.case.standing
    if not was_judged:
        if _was_unclaimed(change, older):
            return Kind.NEW_CLAIM_FAILS if now in _FAILING else Kind.NEW_CLAIM_HOLDS
        return Kind.FIRST_JUDGED if now in _FAILING else None

    assert change.before is not None
    was = change.before.standing
    if now in _FAILING:
        return None if was in _FAILING else Kind.REGRESSION
    if was in _FAILING:
        return Kind.FIXED
    if was == now:
        return None
    return Kind.NEW_WARNING if now == "warn" else Kind.WARNING_GONE


def _is_judged(case: CaseResult | None) -> bool:
    return case is not None and case.standing not in ("skip", "blocked")


def _was_unclaimed(change: Change, older: RunResult) -> bool:
    if change.before:
        return change.before.reason is Reason.NOT_CLAIMED
    return not older.target.claims_of(change.case.format)
