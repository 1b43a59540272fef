"""Several runs side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memconform.model.case_result import CaseResult, Standing, standing_of
from memconform.model.context import FormatInfo
from memconform.model.result import RunResult
from memconform.model.spec import Requirement


@dataclass(frozen=True)
class CaseRow:
    """One case, with its result in each run. That is None where a run does not have the case."""

    id: str
    title: str
    results: Sequence[CaseResult | None]

    @property
    def standings(self) -> tuple[Standing, ...]:
        return tuple(case.standing if case else "skip" for case in self.results)

    @property
    def has_trouble(self) -> bool:
        """Whether some run has evidence to show."""
        return not set(self.standings) <= {"pass", "skip", "blocked"}


@dataclass(frozen=True)
class RequirementRow:
    """One requirement, with its cases."""

    requirement: Requirement
    cases: Sequence[CaseRow]

    @property
    def columns(self) -> list[list[CaseResult]]:
        """For each run, the results that it has."""
        columns = zip(*(row.results for row in self.cases), strict=True)
        return [list(filter(None, column)) for column in columns]

    @property
    def standings(self) -> list[Standing]:
        return [standing_of(column) for column in self.columns]

    @property
    def quiet_cases(self) -> dict[tuple[Standing, ...], list[CaseRow]]:
        """The cases without trouble. Those that went alike in every run stand together."""
        alike: dict[tuple[Standing, ...], list[CaseRow]] = {}
        for row in self.cases:
            if not row.has_trouble:
                alike.setdefault(row.standings, []).append(row)
        return alike


@dataclass(frozen=True)
class Sheet:
    """The part of the matrix for one format."""

    format: str
    info: FormatInfo
    runs: Mapping[int, RunResult]  # those that claim it, by their place among all, from 1
    others: Mapping[int, RunResult]
    levels: Mapping[str, Sequence[RequirementRow]]
    untested: Sequence[Requirement]


def sheets(runs: Sequence[RunResult]) -> list[Sheet]:
    formats: set[str] = set()
    for run in runs:
        formats.update(run.context.formats)
    return [_sheet(format, runs) for format in sorted(formats)]


def _sheet(format: str, all_runs: Sequence[RunResult]) -> Sheet:
    runs = {}
    others = {}
    requirements: dict[str, Requirement] = {}
    for number, run in enumerate(all_runs, start=1):
        if format in run.context.formats:
            runs[number] = run
            info = run.context.formats[format]
            requirements.update(run.context.requirements)
        else:
            others[number] = run

    columns = [_cases_by_requirement(run) for run in runs.values()]
    levels: dict[str, list[RequirementRow]] = {level: [] for level in info.levels}
    untested = []
    for id, requirement in requirements.items():
        if not id.startswith(f"{format}/"):
            continue
        cells = [column.get(id, {}) for column in columns]
        if any(cells):
            row = RequirementRow(requirement, _case_rows(cells))
            levels.setdefault(requirement.level, []).append(row)
        elif requirement.untested:
            untested.append(requirement)
    return Sheet(format, info, runs, others, levels, untested)


def _cases_by_requirement(run: RunResult) -> dict[str, dict[str, CaseResult]]:
    """For each requirement, its cases by their ids."""
    found: dict[str, dict[str, CaseResult]] = {}
    for case in run.cases:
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
        results = [cell.get(id) for cell in cells]
        rows.append(CaseRow(id, title, results))
    return rows
