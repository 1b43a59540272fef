"""The causes of a run's failures, as lines for a terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from typer import style

from memconform.model.case_result import CaseResult
from memconform.model.result import CasesResult
from memconform.report import standings, views
from memconform.results.causes import Cause
from memconform.wording import count, telling_line
from memref.io.display import one_line

_COLOURS = {"fail": "red", "error": "red", "warn": "yellow"}
_EXPLAINED_CAUSES = 2  # in a summary. Each of the others gets one line
_FEWEST_ROOM = 16  # lines that the causes get, however much stands above them
_HEADING_CHARACTERS = 100


def in_full(result: CasesResult) -> list[str]:
    """Every cause, with every case that shows it."""
    causes = standings.sorted_causes(result)
    lines: list[str] = []
    for cause in [*causes.next_level, *causes.higher_levels, *causes.warnings]:
        lines += _explained(result, cause, cause.cases)
    return lines


def within(result: CasesResult, room: int) -> list[str]:
    """In full if that fits so many lines. Or else the causes that matter most, and counts."""
    room = max(room, _FEWEST_ROOM)
    lines = in_full(result)
    if len(lines) <= room:
        return lines

    causes = standings.sorted_causes(result)
    failures = sorted([*causes.next_level, *causes.higher_levels], key=_is_known)
    lines = []
    for cause in failures[:_EXPLAINED_CAUSES]:
        lines += _explained(result, cause, [_with_one_requirement(cause.cases[0])])
    rest = failures[_EXPLAINED_CAUSES:]
    listed = rest[: max(room - len(lines) - 5, 0)]  # the counts below take up to five lines
    if listed:
        lines.append("")
        lines += [_heading(cause) for cause in listed]

    lines.append("")
    if len(rest) > len(listed):
        lines.append(f"... and {count(len(rest) - len(listed), 'more cause')} of failure")
    if causes.warnings:
        warned = count(sum(len(cause.cases) for cause in causes.warnings), "other case")
        reasons = count(len(causes.warnings), "cause")
        lines.append(f"{style('warn', fg='yellow', bold=True)}  {warned}, from {reasons}")
    lines.append("--verbose lists every cause and case, and --html FILE shows the evidence.")
    return lines


def _with_one_requirement(case: CaseResult) -> CaseResult:
    """A case of hard values may break a dozen."""
    return replace(case, requirements=case.requirements[:1])


def _is_known(cause: Cause) -> bool:
    """Under a baseline, what is new comes first."""
    return all(case.known is not None for case in cause.cases)


def _heading(cause: Cause) -> str:
    outcome = style(cause.outcome, fg=_COLOURS[cause.outcome], bold=True)
    title = f"{views.cause_in_words(cause)}: {cause.cases[0].title}"
    if len(title) > _HEADING_CHARACTERS:
        title = title[: _HEADING_CHARACTERS - 1] + "…"
    size = count(len(cause.cases), "case")
    if cause.blocked:
        size += f", and it blocks {len(cause.blocked):,} more"
    return f"{outcome}  {one_line(title)}  ({size})"


def _explained(result: CasesResult, cause: Cause, cases: Sequence[CaseResult]) -> Iterator[str]:
    yield ""
    yield _heading(cause)
    explained = set()
    for case in cases:
        for id in case.requirements:
            if id not in explained:
                explained.add(id)
                requirement = result.context.requirements[id]
                yield one_line(f"  {id}: {requirement.statement}")
                yield one_line(f"  {requirement.citation}")
        yield from case_lines(case)


def case_lines(case: CaseResult) -> Iterator[str]:
    """What went wrong in one case."""
    marks = [case.erratum] if case.erratum else []
    if case.known is not None:
        marks.append("known")
    if not case.scored:
        marks.append("not scored")
    tail = f" [{', '.join(marks)}]" if marks else ""
    yield one_line(f"    {case.id}: {views.message_line(case)}{tail}")

    if case.mismatches:
        first = case.mismatches[0]
        sides = {"expected": first.expected, "actual": first.actual}
        shown = [f"{side} {text[:100]}" for side, text in sides.items() if text is not None]
        if shown:
            yield one_line(f"      {', '.join(shown)}")

    said = (case.stderr or case.said or "").strip()
    if said:
        yield one_line(f"      it said: {telling_line(said)}")
