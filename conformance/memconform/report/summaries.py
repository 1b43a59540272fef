"""The totals that reports show: of a role's levels, and of an export's features."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from memconform.model.context import format_of
from memconform.model.result import FindingsResult, Level, Result, RunResult
from memconform.model.target import claimed_revision


@dataclass(frozen=True)
class RoleSummary:
    """How a target did in one role that it claims."""

    format: str
    role: str
    rows: Sequence[Level]
    reached: Sequence[str]  # where levels build on each other, only the highest
    without: Sequence[str]  # the features and the optional operations that the claim leaves out
    revision: str | None  # of the spec, if the claim names one
    next_levels: Sequence[Level]  # those that are not reached, and need no other first
    lacks: Sequence[str]  # those features of `without` that every level needs

    @property
    def claimed(self) -> list[Level]:
        return [row for row in self.rows if row.status != "not-claimed"]

    @property
    def is_blocked(self) -> bool:
        return any(row.status == "blocked" for row in self.rows)

    @property
    def tone(self) -> str:
        """A level that is reached is a pass, even when a higher one is not."""
        if self.reached:
            return "pass"
        return "fail" if self.is_blocked else "skip"

    @property
    def level_in_words(self) -> str:
        return f"level {', '.join(self.reached)}" if self.reached else "no level"

    @property
    def in_words(self) -> str:
        level = self.level_in_words
        return f"{level} in revision {self.revision}" if self.revision else level

    @property
    def scores(self) -> list[str]:
        """The requirements met at each claimed level, and what the claim is without."""
        scores = [_score(row) for row in self.claimed]
        if self.without:
            scores.append(f"without {', '.join(self.without)}")
        if self.lacks:
            scores.append(f"a level needs {', '.join(self.lacks)}")
        return scores


def _score(row: Level) -> str:
    score = f"{row.level}: {row.met} of {row.total}"
    if row.not_judged:
        score += f", {len(row.not_judged)} blocked"
    return score


def role_summaries(result: Result) -> list[RoleSummary]:
    """One for each claimed role. Only a run has any."""
    if not isinstance(result, RunResult):
        return []
    summaries = []
    for format, info in result.context.formats.items():
        for role in info.roles:
            if result.target.claims_of(format, role):
                summaries.append(_role_summary(result, format, role))
    return summaries


def _role_summary(result: RunResult, format: str, role: str) -> RoleSummary:
    rows = [row for row in result.levels if row.format == format and row.role == role]
    reached = [row.level for row in rows if row.status == "reached"]
    next_levels = [row for row in rows if row.status == "blocked"]
    if result.context.formats[format].cumulative:
        reached = reached[-1:]
        next_levels = next_levels[:1]
    revision = claimed_revision(result.target.claims, format)
    without = result.without(format, role)
    lacks = [name for name in result.context.formats[format].roles[role].all_of if name in without]
    return RoleSummary(format, role, rows, reached, without, revision, next_levels, lacks)


def features_used(result: FindingsResult, format: str, level: str) -> dict[str, int]:
    """For each feature of a level, the number of records that use it, in all exports."""
    records: dict[str, int] = {}
    for export in result.exports:
        for feature in export.features:
            if export.format == format and feature.level == level:
                records[feature.name] = records.get(feature.name, 0) + feature.records
    return records


def findings_at(result: FindingsResult, format: str, level: str) -> Counter[str]:
    """The number of findings on the requirements of a level, by severity."""
    severities: Counter[str] = Counter()
    for finding in result.findings:
        requirement = result.context.requirements[finding.requirement]
        if format_of(requirement.id) == format and requirement.level == level:
            severities[finding.severity] += 1
    return severities
