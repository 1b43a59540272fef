"""Known failures. A baseline changes the exit status, never a level."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from memconform.catalogue.schemas import conforming
from memconform.model.case_result import CaseResult, Reason
from memconform.model.context import format_of
from memconform.model.result import RunResult
from memconform.registry import all_formats
from memref.io import strict_json

Failure = Literal["warn", "fail", "error"]

_MILDEST_FIRST: tuple[Failure, ...] = ("warn", "fail", "error")
_WORDS = {"warn": "a warning", "fail": "a failure", "error": "a crash, a time-out or a bad reply"}


@dataclass(frozen=True)
class Baseline:
    """What a target claimed, and the cases that it is known to fail."""

    claims: Sequence[str] = ()
    # A note for each case, which the user may edit.
    failures: Mapping[str, str] = field(default_factory=dict)
    # How each case failed. None in a baseline of release 0.1.0, which did not record this.
    outcomes: Mapping[str, Failure] | None = None

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        data = conforming(strict_json.read(path).data, "baseline", path)
        return cls(data["claims"], data["failures"], data.get("outcomes"))

    def dump(self) -> str:
        data = {"claims": self.claims, "failures": self.failures, "outcomes": self.outcomes}
        return strict_json.dump({"version": 1, **data})

    def covers(self, case: CaseResult) -> bool:
        """Whether the case is known to fail, and has not become worse."""
        if case.reason is Reason.BLOCKED:
            return case.id in self.failures or case.blocked_by in self.failures
        if case.id not in self.failures:
            return False
        known = _MILDEST_FIRST.index(self._known_outcome(case.id))
        return _MILDEST_FIRST.index(_failure_of(case)) <= known

    def note_on(self, case: CaseResult) -> str:
        """The note on a case that it covers, which for a blocked one may be that of its cause."""
        if case.blocked_by and case.id not in self.failures:
            return self.failures[case.blocked_by]
        return self.failures[case.id]

    def updated(self, result: RunResult, failing: Sequence[CaseResult]) -> "Baseline":
        """Notes survive, and so do the entries of cases that this run left out."""
        ran = {case.id for case in result.cases}
        notes = {}
        outcomes = {}
        for id, note in self.failures.items():
            if id not in ran and result.target.claims_of(format_of(id)):
                notes[id] = note
                outcomes[id] = self._known_outcome(id)
        for case in failing:
            notes[case.id] = self.failures.get(case.id, case.title)
            outcomes[case.id] = _failure_of(case)
        ids = sorted(notes.keys() - _unknown_cases(list(notes)))
        return Baseline(
            claims=_claims(result),
            failures={id: notes[id] for id in ids},
            outcomes={id: outcomes[id] for id in ids},
        )

    def objections(self, result: RunResult, failing: Sequence[CaseResult]) -> Iterator[str]:
        """What has changed since the baseline was written."""
        failing_ids = {case.id for case in failing}
        for case in result.cases:
            if case.id not in failing_ids:
                if self._is_fixed(case):
                    yield f"{case.id} now passes; take it out of the baseline"
            elif case.reason is Reason.BLOCKED:
                continue  # the case that blocks it answers for it
            elif case.id not in self.failures:
                yield f"{case.id} is a new failure"
            elif not self.covers(case):
                known = _WORDS[self._known_outcome(case.id)]
                yield f"{case.id} is known as {known}, but is now {_WORDS[_failure_of(case)]}"
        for id in _unknown_cases(list(self.failures)):
            yield f"{id} is in the baseline, but names no case"
        claims = _claims(result)
        for claim in self.claims:
            if claim not in claims:
                yield f"the target has dropped its claim of {claim}"

    def doubts(self, failing: Sequence[CaseResult]) -> Iterator[str]:
        """What a baseline without outcomes lets through, although it may have become worse."""
        if self.outcomes is not None:
            return
        covered = [case for case in failing if self.covers(case)]
        crashes = [case.id for case in covered if _failure_of(case) == "error"]
        advice = "--update-baseline records how each case fails"
        if crashes:
            yield f"the baseline does not say whether {crashes[0]} has always crashed; {advice}"
        elif covered:
            yield f"the baseline would not notice if a known failure became a crash; {advice}"

    def _known_outcome(self, id: str) -> Failure:
        """The worst that an entry covers."""
        if self.outcomes is None:
            # It may have been a crash, and an unchanged target must not begin to fail its gate.
            return "error"
        return self.outcomes.get(id, "fail")  # an entry that was added by hand covers no crash

    def _is_fixed(self, case: CaseResult) -> bool:
        if case.id not in self.failures or not case.scored:
            return False
        if case.outcome == "warn":
            # --strict may have recorded it. And much that failed in release 0.1.0 now only warns.
            return self.outcomes is not None and self._known_outcome(case.id) != "warn"
        return case.outcome == "pass"


def _failure_of(case: CaseResult) -> Failure:
    if case.outcome == "error" or case.reason is Reason.GIVEN_UP:
        return "error"
    return "warn" if case.outcome == "warn" else "fail"


def _claims(result: RunResult) -> list[str]:
    """Each level, operation, feature and revision that the target claims, as a line of text."""
    lines: set[str] = set()
    for claim in result.target.claims:
        parts = {"level": claim.levels, "op": claim.ops, "feature": claim.features}
        for kind, names in parts.items():
            lines.update(f"{claim.format} {claim.role} {kind} {name}" for name in names)
        if claim.revision:
            lines.add(f"{claim.format} {claim.role} revision {claim.revision}")
    return sorted(lines)


def _unknown_cases(ids: list[str]) -> list[str]:
    """Those of the ids that name no case of the suite."""
    formats = all_formats()
    known: set[str] = set()
    for format in {format_of(id) for id in ids} & formats.keys():
        known.update(case.id for case in formats[format].cases)
    return [id for id in ids if id not in known]
