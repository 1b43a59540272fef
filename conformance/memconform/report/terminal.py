"""The result as lines for a terminal: the verdict first, then what to fix."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from typer import style

from memconform.model.export import CheckedExport
from memconform.model.result import CasesResult, FindingsResult, FuzzResult, Result, Table
from memconform.report import cause_lines, counterexamples, groups, summaries, views
from memconform.report.groups import Group
from memconform.report.summaries import RoleSummary
from memconform.wording import count
from memref.io.display import one_line, printable
from memref.rules.findings import Finding

_HEADLINE_COLOURS = {"pass": "green", "warn": "yellow", "fail": "red", "error": "magenta"}
_GROUP_COLOURS = {"error": "red", "warning": "yellow", "info": "cyan"}
_VALIDITY = {True: "valid", False: "invalid", None: "no verdict"}
_SHOWN_MEMBERS = 5  # findings for each requirement
_SHOWN_REMARKS = 10  # of the gate
_SHOWN_FILES = 40
_SCREEN_LINES = 40
_ROLES_ON_OWN_LINES = 12


def render(result: Result, *, verbose: bool = False) -> str:
    """Unless `verbose`, long lists are cut short, and the summary of a run fits a screen."""
    lines = list(_head_lines(result, None if verbose else _SHOWN_REMARKS))
    for table in result.tables:
        lines += _table_lines(table)
    if isinstance(result, FindingsResult):
        lines += _export_lines(result, None if verbose else _SHOWN_FILES)
        lines += _finding_lines(result, None if verbose else _SHOWN_MEMBERS)
    elif isinstance(result, CasesResult):
        lines += _target_lines(result, verbose=verbose)
        if verbose:
            lines += cause_lines.in_full(result)
        else:
            lines += cause_lines.within(result, _SCREEN_LINES - len(lines))
    if isinstance(result, FuzzResult):
        lines += counterexamples.lines(result)
    return "\n".join(lines)


def _head_lines(result: Result, most_remarks: int | None) -> Iterator[str]:
    colour = _HEADLINE_COLOURS[views.tone(result)]
    headline = style(views.headline(result).upper(), fg=colour, bold=True)
    parts = [headline, one_line(views.subject(result)), f"({views.tally(result)})"]
    yield "  ".join(part for part in parts if part)
    for obstacle in views.obstacles(result):
        yield f"  {printable(obstacle)}"
    if result.partial:
        yield f"  This run is partial, so it awards no level: {one_line(result.partial)}."
    reasons = views.gate_remarks(result)
    for reason in reasons[:most_remarks]:
        yield f"  Gate: {one_line(reason)}"
    yield from _more(len(reasons), most_remarks, "reason", "  ")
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


def _unchecked_lines(result: FindingsResult, most_files: int | None) -> Iterator[str]:
    """Where files prevent a verdict, each gets a line. Harmless ones are only summed up."""
    doubtful = [file for file in result.unchecked if file.may_be_memory]
    if not doubtful and result.exports and result.unchecked:
        yield f"  {one_line(views.not_checked(result))}"
    for file in doubtful[:most_files]:
        yield one_line(f"  Not checked: {file.path} ({file.why})")
    yield from _more(len(doubtful), most_files, "file", "  ")


def _export_lines(result: FindingsResult, most_files: int | None) -> Iterator[str]:
    for export in result.exports:
        if len(result.exports) > 1 or export.looks_like:
            yield one_line(_export_line(result, export))
    yield from _unchecked_lines(result, most_files)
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


def _finding_lines(result: FindingsResult, most: int | None) -> Iterator[str]:
    for group in groups.finding_groups(result):
        yield from _heading(group)
        for finding in group.members[:most]:
            yield one_line(f"    {views.placed_message(finding)}")
        yield from _more(len(group.members), most, "finding", "    ")


# Commands that run cases


def _target_lines(result: CasesResult, *, verbose: bool) -> Iterator[str]:
    if result.target.note:
        yield f"  {one_line(result.target.note)}"
    for line in views.applied_specs(result):
        yield f"  {one_line(line)}"
    roles = summaries.role_summaries(result)
    if roles:
        yield ""
    if len(roles) > _ROLES_ON_OWN_LINES and not verbose:
        yield from _joined_role_lines(roles)
        return
    for role in roles:
        reached = style(role.in_words, bold=True)
        yield f"  {role.format} {role.role}: {reached}  ({'; '.join(role.scores)})"


def _joined_role_lines(roles: Sequence[RoleSummary]) -> Iterator[str]:
    """One line for the roles of a format that have reached the same."""
    alike = defaultdict(list)
    for role in roles:
        without = f" without {', '.join(role.without)}" if role.without else ""
        alike[role.format, role.in_words + without].append(role.role)
    for (format, reached), names in alike.items():
        yield f"  {format} {', '.join(names)}: {style(reached, bold=True)}"


def _heading(group: Group[Finding]) -> Iterator[str]:
    source = group.requirement.section
    if group.errata:
        noun = "erratum" if len(group.errata) == 1 else "errata"
        ids = ", ".join(erratum.id for erratum in group.errata)
        source += f"; {noun} {ids}"
    outcome = style(group.outcome, fg=_GROUP_COLOURS[group.outcome], bold=True)
    yield f"\n{outcome}  {one_line(group.id)}  ({one_line(source)})"
    yield f"  {printable(group.requirement.statement)}"
    yield f"  {one_line(views.basis(group.requirement))}"


def _more(total: int, most: int | None, noun: str, indent: str) -> Iterator[str]:
    if most is not None and total > most:
        yield f"{indent}... and {count(total - most, f'more {noun}')}; --verbose lists them all"
