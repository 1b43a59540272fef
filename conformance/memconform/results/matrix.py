"""Several runs side by side, and what changed between two runs of one tool."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memconform.model.case_result import CaseResult, Outcome, worst
from memconform.model.context import FormatInfo
from memconform.model.result import RunResult
from memconform.model.spec import Requirement

_FAILING = ("fail", "error")


@dataclass(frozen=True)
class CaseRow:
    """One case, with an outcome and a message for each run that claims its format."""

    id: str
    title: str
    outcomes: Sequence[Outcome]
    messages: Sequence[str]

    @property
    def is_clean(self) -> bool:
        return set(self.outcomes) <= {"pass", "skip"}


@dataclass(frozen=True)
class RequirementRow:
    """One requirement, with an outcome for each run that claims its format."""

    id: str
    statement: str
    outcomes: Sequence[Outcome]
    cases: Sequence[CaseRow]

    @property
    def differs(self) -> bool:
        return _differ(self.outcomes) or any(_differ(case.outcomes) for case in self.cases)


@dataclass(frozen=True)
class Sheet:
    """The part of the matrix for one format."""

    format: str
    info: FormatInfo
    runs: Sequence[RunResult]
    others: Sequence[RunResult]  # the runs that do not claim it
    levels: Mapping[str, Sequence[RequirementRow]]

    @property
    def claimed_roles(self) -> list[str]:
        roles = []
        for role in self.info.roles:
            if any(run.target.claims_of(self.format, role) for run in self.runs):
                roles.append(role)
        return roles


def sheets(runs: Sequence[RunResult]) -> list[Sheet]:
    formats: set[str] = set()
    for run in runs:
        formats.update(run.context.formats)
    return [_sheet(format, runs) for format in sorted(formats)]


def changes(runs: Sequence[RunResult]) -> dict[str, list[CaseResult]]:
    """The cases that changed, by heading, for two runs of one tool with the older first."""
    if len(runs) != 2 or runs[0].target.name != runs[1].target.name:
        return {}
    earlier = {case.id: case.counts_as for case in runs[0].cases}
    newly_failing, fixed, unclaimed = [], [], []
    for case in runs[1].cases:
        old = earlier.get(case.id, "skip")
        new = case.counts_as
        if new in _FAILING and old not in _FAILING:
            newly_failing.append(case)
        elif old in _FAILING and new in ("pass", "warn"):
            fixed.append(case)
        elif new == "skip" and old != "skip":
            unclaimed.append(case)
    return {"Newly failing": newly_failing, "Fixed": fixed, "No longer claimed": unclaimed}


def _differ(outcomes: Sequence[Outcome]) -> bool:
    return len(set(outcomes) - {"skip"}) > 1


def _sheet(format: str, all_runs: Sequence[RunResult]) -> Sheet:
    runs = [run for run in all_runs if format in run.context.formats]
    others = [run for run in all_runs if format not in run.context.formats]
    info = runs[-1].context.formats[format]
    columns = [_cases_by_requirement(run, format) for run in runs]
    requirements: dict[str, Requirement] = {}
    for run in runs:
        requirements.update(run.context.requirements)

    levels: dict[str, list[RequirementRow]] = {level: [] for level in info.levels}
    for id, requirement in requirements.items():
        cells = [column.get(id, {}) for column in columns]
        if any(cells):
            outcomes = [worst(cell.values()) for cell in cells]
            row = RequirementRow(id, requirement.statement, outcomes, _case_rows(cells))
            levels.setdefault(requirement.level, []).append(row)
    return Sheet(format, info, runs, others, levels)


def _cases_by_requirement(run: RunResult, format: str) -> dict[str, dict[str, CaseResult]]:
    """For each requirement, its cases by their ids."""
    found: dict[str, dict[str, CaseResult]] = {}
    for case in run.cases:
        if case.format == format:
            for id in case.requirements:
                found.setdefault(id, {})[case.id] = case
    return found


def _case_rows(cells: list[dict[str, CaseResult]]) -> list[CaseRow]:
    """`cells` has the cases of one requirement, for each run."""
    titles: dict[str, str] = {}
    for cell in cells:
        for id, case in cell.items():
            titles.setdefault(id, case.title)
    rows = []
    for id, title in titles.items():
        outcomes: list[Outcome] = []
        messages = []
        for cell in cells:
            outcome = cell[id].counts_as if id in cell else "skip"
            outcomes.append(outcome)
            messages.append("" if outcome in ("pass", "skip") else cell[id].message)
        rows.append(CaseRow(id, title, outcomes, messages))
    return rows
