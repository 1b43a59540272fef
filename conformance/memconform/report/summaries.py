"""The totals that reports show: of a role's levels, of an export's features, and of fields."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memconform.model.case_result import FieldFate
from memconform.model.context import format_of
from memconform.model.result import CasesResult, FindingsResult, Level, Result, RunResult
from memconform.model.target import claimed_revision

_BEST_FATE_FIRST: tuple[FieldFate, ...] = ("survives", "reported", "stopped", "silent")


@dataclass(frozen=True)
class RoleSummary:
    """How a target did in one role that it claims."""

    format: str
    role: str
    rows: Sequence[Level]
    reached: Sequence[str]  # where levels build on each other, only the highest
    without: Sequence[str]  # the features and the optional operations that the claim leaves out
    revision: str | None  # of the spec, if the claim names one

    @property
    def is_blocked(self) -> bool:
        return any(row.status == "blocked" for row in self.rows)

    @property
    def in_words(self) -> str:
        level = f"level {', '.join(self.reached)}" if self.reached else "no level"
        return f"{level} in revision {self.revision}" if self.revision else level

    @property
    def scores(self) -> list[str]:
        """The requirements met at each claimed level, and what the claim is without."""
        scores = [_score(row) for row in self.rows if row.status != "not-claimed"]
        if self.without:
            scores.append(f"without {', '.join(self.without)}")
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
    if result.context.formats[format].cumulative:
        reached = reached[-1:]
    revision = claimed_revision(result.target.claims, format)
    return RoleSummary(format, role, rows, reached, result.without(format, role), revision)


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


@dataclass(frozen=True)
class FieldTable:
    """The worst fate of each field of a format, by the way that it travelled."""

    rows: Mapping[str, Mapping[str, FieldFate]]

    @property
    def columns(self) -> list[str]:
        ways: set[str] = set()
        for row in self.rows.values():
            ways.update(row)
        return sorted(ways, key=str.lower)

    @property
    def losses(self) -> int:
        fates: list[FieldFate] = []
        for row in self.rows.values():
            fates += row.values()
        return len(fates) - fates.count("survives")


def field_tables(result: CasesResult) -> dict[str, FieldTable]:
    """By format."""
    tables: dict[str, dict[str, dict[str, FieldFate]]] = {}
    for case in result.cases:
        if case.fields is None:
            continue
        rows = tables.setdefault(case.format, {})
        for name, fate in case.fields.fates.items():
            row = rows.setdefault(name, {})
            so_far = row.get(case.fields.via, "survives")
            row[case.fields.via] = max(fate, so_far, key=_BEST_FATE_FIRST.index)
    return {format: FieldTable(rows) for format, rows in tables.items()}
