"""The result as lines for a terminal: the verdict first, then what to fix, by requirement."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from typer import style

from memconform.model.case_result import CaseResult, Reason
from memconform.model.export import CheckedExport
from memconform.model.result import CasesResult, FindingsResult, FuzzResult, Result, Table
from memconform.report import counterexamples, groups, summaries, views
from memconform.report.groups import Group, Member
from memconform.results import causes
from memconform.wording import count
from memref.io.display import one_line, printable

_HEADLINE_COLOURS = {"pass": "green", "warn": "yellow", "fail": "red", "error": "magenta"}
_GROUP_COLOURS = {
    "fail": "red",
    "error": "red",
    "warn": "yellow",
    "warning": "yellow",
    "info": "cyan",
}
_VALIDITY = {True: "valid", False: "invalid", None: "no verdict"}
_SHOWN_MEMBERS = 5  # findings or cases for each requirement
_SHOWN_GROUPS = 40
_CASES_OF_ONE_CAUSE = 8  # from here up, they are shown as one
_NAMES_AN_ERROR = re.compile(r"[\w.]*(Error|Exception)\b")


def render(result: Result) -> str:
    lines = list(_head_lines(result))
    for table in result.tables:
        lines += _table_lines(table)
    if isinstance(result, FindingsResult):
        lines += _export_lines(result)
        lines += _finding_lines(result)
    elif isinstance(result, CasesResult):
        lines += _target_lines(result)
        lines += _failure_lines(result)
    if isinstance(result, FuzzResult):
        lines += counterexamples.lines(result)
    return "\n".join(lines)


def _head_lines(result: Result) -> Iterator[str]:
    colour = _HEADLINE_COLOURS[views.tone(result)]
    headline = style(views.headline(result).upper(), fg=colour, bold=True)
    parts = [headline, one_line(views.subject(result)), f"({views.tally(result)})"]
    yield "  ".join(part for part in parts if part)
    for obstacle in views.obstacles(result):
        yield f"  {printable(obstacle)}"
    if result.partial:
        yield f"  This run is partial, so it awards no level: {one_line(result.partial)}."
    reasons = views.gate_remarks(result)
    for reason in reasons[:_SHOWN_GROUPS]:
        yield f"  Gate: {one_line(reason)}"
    yield from _more(len(reasons) - _SHOWN_GROUPS, "reason", "  ")
    if result.has_failure and result.exit_status == 0:
        yield "  Gate: passed, since these failures are known or lie outside the required levels"


def _table_lines(table: Table) -> Iterator[str]:
    rows = [[one_line(column) for column in table.columns]]
    for cells in table.rows:
        texts = [f"{cell.outcome} {cell.text}" if cell.outcome else cell.text for cell in cells]
        rows.append([one_line(text) for text in texts])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield f"\n{one_line(table.title)}"
    for row in rows:
        padded = [text.ljust(width) for text, width in zip(row, widths, strict=True)]
        yield "  " + "  ".join(padded).rstrip()


# Commands that read files


def _unchecked_lines(result: FindingsResult) -> Iterator[str]:
    """Where files prevent a verdict, each gets a line. Harmless ones are only summed up."""
    doubtful = [file for file in result.unchecked if file.may_be_memory]
    if not doubtful and result.exports and result.unchecked:
        yield f"  {one_line(views.not_checked(result))}"
    for file in doubtful[:_SHOWN_GROUPS]:
        yield one_line(f"  Not checked: {file.path} ({file.why})")
    yield from _more(len(doubtful) - _SHOWN_GROUPS, "file", "  ")


def _export_lines(result: FindingsResult) -> Iterator[str]:
    for export in result.exports:
        if len(result.exports) > 1 or export.looks_like:
            yield one_line(_export_line(result, export))
    yield from _unchecked_lines(result)
    for remark in (views.excluded(result), views.fixes(result)):
        if remark:
            yield f"  {one_line(remark)}"
    for format, info in result.context.formats.items():
        yield "\n" + one_line(f"{format}: {info.title}, {views.revision(result, format)}")
        if level_words := views.export_level(result, format):
            yield f"  {one_line(level_words)}"
        if outlook := views.outlook(result, format):
            yield f"  {one_line(outlook)}"
        for level in info.levels:
            features = summaries.features_used(result, format, level)
            used = [f"{name} {records:,}" for name, records in features.items() if records]
            if features:
                yield one_line(f"  level {level} uses: {', '.join(used) or '-'}")


def _export_line(result: FindingsResult, export: CheckedExport) -> str:
    line = f"  {export.path}: {_VALIDITY[export.valid]} as {export.format}"
    if export.level:
        line += f", level {export.level}"
    if export.revision and len(result.revisions(export.format)) > 1:
        line += f", revision {export.revision}"
    if export.looks_like:
        line += f"; it looks like {export.looks_like}"
    return line


def _finding_lines(result: FindingsResult) -> Iterator[str]:
    for group in groups.finding_groups(result):
        yield from _heading(group)
        for finding in group.members[:_SHOWN_MEMBERS]:
            yield one_line(f"    {views.placed_message(finding)}")
        yield from _more(len(group.members) - _SHOWN_MEMBERS, "finding", "    ")


# Commands that run cases


def _target_lines(result: CasesResult) -> Iterator[str]:
    if result.target.note:
        yield f"  {one_line(result.target.note)}"
    for line in views.applied_specs(result):
        yield f"  {one_line(line)}"
    roles = summaries.role_summaries(result)
    if roles:
        yield ""
    for role in roles:
        reached = style(role.in_words, bold=True)
        yield f"  {role.format} {role.role}: {reached}  ({'; '.join(role.scores)})"


def _failure_lines(result: CasesResult) -> Iterator[str]:
    for cause in causes.of(result):
        if cause.blocked:
            blocked = count(len(cause.blocked), "more case")
            yield one_line(f"  {cause.cases[0].id} blocks {blocked}: {cause.summary}")

    shown_as_one: set[str] = set()
    for cases in _with_one_cause(result.cases):
        outcome = style(cases[0].counts_as, fg="red", bold=True)
        yield f"\n{outcome}  in {len(cases):,} cases for one cause, such as"
        yield from case_lines(cases[0])
        requirement = result.context.requirements[cases[0].requirements[0]]
        yield f"      {one_line(views.basis(requirement))}"
        shown_as_one.update(case.id for case in cases)

    rest = [case for case in result.cases if case.id not in shown_as_one]
    troubled = [case for case in rest if case.counts_as not in ("pass", "skip")]
    by_requirement = groups.case_groups(result.context, troubled)
    for group in by_requirement[:_SHOWN_GROUPS]:
        yield from _heading(group)
        for case in group.members[:_SHOWN_MEMBERS]:
            yield from case_lines(case)
        yield from _more(len(group.members) - _SHOWN_MEMBERS, "case", "    ")
    yield from _more(len(by_requirement) - _SHOWN_GROUPS, "requirement", "\n")


def _with_one_cause(cases: Sequence[CaseResult]) -> list[list[CaseResult]]:
    """One cause, such as a stray print, gets one message however many cases it spoils."""
    by_cause = defaultdict(list)
    for case in cases:
        if case.has_no_answer or case.reason is Reason.TWIN_REFUSED:
            # Messages of one cause differ only in their numbers and quotations.
            cause = re.sub(r'[0-9]+|".*"', "", case.message)
            by_cause[cause].append(case)
    return [alike for alike in by_cause.values() if len(alike) >= _CASES_OF_ONE_CAUSE]


def case_lines(case: CaseResult) -> Iterator[str]:
    """What went wrong in one case."""
    marks = [case.erratum] if case.erratum else []
    if case.known is not None:
        marks.append("known")
    if not case.scored:
        marks.append("not scored")
    tail = f" [{', '.join(marks)}]" if marks else ""
    yield one_line(f"    {case.id}: {case.message}{tail}")

    if case.mismatches:
        first = case.mismatches[0]
        sides = {"expected": first.expected, "actual": first.actual}
        shown = [f"{side} {text[:100]}" for side, text in sides.items() if text is not None]
        if shown:
            yield one_line(f"      {', '.join(shown)}")

    said = (case.stderr or case.said or "").strip()
    if said:
        yield one_line(f"      it said: {_cause_in(said)[:200]}")


def _cause_in(output: str) -> str:
    """The last line that names an error, or else the last line.

    Node prints its stack and its version after the cause.
    """
    lines = output.splitlines()
    for line in reversed(lines):
        if _NAMES_AN_ERROR.match(line):
            return line
    return lines[-1]


# What both share


def _heading(group: Group[Member]) -> Iterator[str]:
    source = group.requirement.section
    if group.errata:
        noun = "erratum" if len(group.errata) == 1 else "errata"
        source += f"; {noun} {', '.join(erratum.id for erratum in group.errata)}"
    outcome = style(group.outcome, fg=_GROUP_COLOURS[group.outcome], bold=True)
    yield f"\n{outcome}  {one_line(group.id)}  ({one_line(source)})"
    yield f"  {printable(group.requirement.statement)}"
    yield f"  {one_line(views.basis(group.requirement))}"


def _more(number: int, noun: str, indent: str) -> Iterator[str]:
    if number > 0:
        yield f"{indent}... and {count(number, f'more {noun}')}; --json FILE lists them all"
