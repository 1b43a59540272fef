"""The page of a command that runs cases: `run`, `fuzz` and `interop`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memconform.model.case_result import STANDINGS, CaseResult, Standing, standing_of
from memconform.model.result import CasesResult, RunResult
from memconform.model.spec import Requirement
from memconform.report import standings, summaries
from memconform.report.pages import fields
from memconform.report.standings import SortedCauses
from memconform.report.summaries import RoleSummary


@dataclass(frozen=True)
class RequirementRow:
    """A requirement with its cases, the worst first."""

    requirement: Requirement
    cases: Sequence[CaseResult]

    @property
    def standing(self) -> Standing:
        return standing_of(self.cases)

    @property
    def tried(self) -> list[CaseResult]:
        return [case for case in self.cases if case.standing != "skip"]


@dataclass(frozen=True)
class RunPage:
    """The parts of the page, in the order in which it has them."""

    roles: Sequence[RoleSummary]
    causes: SortedCauses
    field_tables: Sequence[fields.FieldTable]
    requirements: Mapping[Standing, Sequence[RequirementRow]]  # the worst first
    unclaimed: Mapping[str, Sequence[str]]  # by format, its roles and levels in words
    not_run: Mapping[str, Sequence[CaseResult]]  # by the reason in words
    untested: Sequence[Requirement]


def of(result: CasesResult) -> RunPage:
    not_run = defaultdict(list)
    for case in result.cases:
        if case.standing == "skip":
            not_run[case.message or case.reason.value].append(case)
    requirements = result.context.requirements.values()
    return RunPage(
        roles=summaries.role_summaries(result),
        causes=standings.sorted_causes(result),
        field_tables=fields.tables(result),
        requirements=_requirement_rows(result),
        unclaimed=_unclaimed(result) if isinstance(result, RunResult) else {},
        not_run=dict(not_run),
        untested=[requirement for requirement in requirements if requirement.untested],
    )


def _requirement_rows(result: CasesResult) -> dict[Standing, list[RequirementRow]]:
    cases = defaultdict(list)
    for case in sorted(result.cases, key=lambda case: STANDINGS.index(case.standing)):
        for id in case.requirements:
            cases[id].append(case)
    rows = defaultdict(list)
    for id, requirement in result.context.requirements.items():
        if id in cases:
            row = RequirementRow(requirement, cases[id])
            rows[row.standing].append(row)
    return {standing: rows[standing] for standing in STANDINGS if standing in rows}


def _unclaimed(result: RunResult) -> dict[str, list[str]]:
    unclaimed = defaultdict(list)
    for format, info in result.context.formats.items():
        for role in info.roles:
            if not result.target.claims_of(format, role):
                unclaimed[format].append(role)
    for summary in summaries.role_summaries(result):
        levels = [row.level for row in summary.rows if row.status == "not-claimed"]
        if levels:
            unclaimed[summary.format].append(f"{summary.role} at level {' or '.join(levels)}")
    return dict(unclaimed)
