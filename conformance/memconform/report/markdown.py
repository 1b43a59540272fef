"""A short summary for a pull request."""

import re
from collections.abc import Iterator, Sequence

from memconform.model.result import CasesResult, FindingsResult, Result, Table
from memconform.model.spec import BASES, Requirement
from memconform.report import groups, summaries, views
from memconform.results import causes
from memconform.wording import count, start_of
from memref.io.display import one_line

_SHOWN_ROWS = 25
_SHOWN_CAUSES = 5
# GitHub drops a job's summary above 1 MiB, and refuses a comment above 65,536 characters.
_MOST_BYTES = 65_000
_LONGEST_CODE = 1000
# Some renderers read these even within code, so each gives way to a character that looks like it.
_LOOKALIKES = str.maketrans("<>|", "\u2039\u203a\u2223")


def render(result: Result) -> str:
    lines = [
        f"## memconform: {views.headline(result)}\n",
        f"{code(views.subject(result))} ({views.tally(result)})\n",
    ]
    lines += _remarks(result)
    lines += _level_lines(result)
    for extra in result.tables:
        lines += _table_lines(extra)
    if isinstance(result, CasesResult):
        lines += _cause_lines(result)
    rows = []
    if isinstance(result, FindingsResult):
        rows = list(_finding_rows(result))
    elif isinstance(result, CasesResult):
        rows = list(_case_rows(result))
    if rows:
        lines += table(["Outcome", "Requirement", "Basis", "For example"], rows[:_SHOWN_ROWS])
    if len(rows) > _SHOWN_ROWS:
        lines.append(f"\nAnd {count(len(rows) - _SHOWN_ROWS, 'more requirement')}.")
    return "\n".join(_as_many_as_fit(lines)) + "\n"


def _as_many_as_fit(lines: list[str]) -> Iterator[str]:
    size = 0
    for index, line in enumerate(lines):
        size += len(line.encode()) + 1
        if size > _MOST_BYTES:
            yield f"\nAnd {count(len(lines) - index, 'more line')}, which the other reports have."
            return
        yield line


def code(text: str) -> str:
    """Text that nothing can turn into markup, a link or a mention, even in a table."""
    text = one_line(text).translate(_LOOKALIKES)
    text = start_of(text, _LONGEST_CODE)
    if text and "`" not in text:
        return f"`{text}`"
    longest_run = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * (longest_run + 1)
    return f"{fence} {text} {fence}"


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    yield ""
    for row in (columns, ["---"] * len(columns), *rows):
        yield f"| {' | '.join(row)} |"


def _remarks(result: Result) -> Iterator[str]:
    remarks = [*views.obstacles(result), *views.gate_remarks(result)]
    for remark in remarks[:_SHOWN_ROWS]:
        yield f"- {code(remark)}"
    if len(remarks) > _SHOWN_ROWS:
        yield f"- And {len(remarks) - _SHOWN_ROWS:,} more."
    if result.partial:
        yield f"- This run is partial, so it awards no level: {code(result.partial)}"
    for spec in views.applied_specs(result):
        yield f"- Applied: {code(spec)}"
    for format in result.context.formats:
        if level := views.export_level(result, format):
            yield f"- {code(f'{format}: {level}')}"
        if outlook := views.outlook(result, format):
            yield f"- {code(f'{format}: {outlook}')}"
    for remark in (views.excluded(result), views.fixes(result)):
        if remark:
            yield f"- {code(remark)}"
    not_checked = views.not_checked(result)
    if not_checked:
        yield f"- {code(not_checked)}"


def _level_lines(result: Result) -> Iterator[str]:
    rows = []
    for role in summaries.role_summaries(result):
        rows.append([role.format, role.role, f"**{role.in_words}**", "; ".join(role.scores)])
    if rows:
        yield from table(["Format", "Role", "Reached", "Requirements met"], rows)


def _cause_lines(result: CasesResult) -> Iterator[str]:
    """The causes that block a level, where that says more than the list of requirements."""
    blocking = [cause for cause in causes.of(result) if cause.blocks]
    if all(len(cause.requirements) == 1 and not cause.blocked for cause in blocking):
        return
    rows = []
    for cause in blocking[:_SHOWN_CAUSES]:
        first = code(cause.cases[0].id)
        rows.append(
            [code(cause.summary), first, f"{len(cause.cases):,}", f"{len(cause.blocked):,}"]
        )
    yield from table(["Cause", "For example", "Cases that fail", "Cases that it blocks"], rows)
    if len(blocking) > _SHOWN_CAUSES:
        yield f"\nAnd {count(len(blocking) - _SHOWN_CAUSES, 'more cause')}."


def _table_lines(extra: Table) -> Iterator[str]:
    rows = []
    for cells in extra.rows:
        rows.append([code(cell.text) for cell in cells])
    yield f"\n### {extra.title}"
    yield from table([code(column) for column in extra.columns], rows)


def _finding_rows(result: FindingsResult) -> Iterator[list[str]]:
    for group in groups.finding_groups(result):
        if group.outcome != "info":
            example = code(views.placed_message(group.members[0]))
            example += f" ({len(group.members):,} in all)"
            yield [group.outcome, code(group.id), _basis(group.requirement), example]


def _case_rows(result: CasesResult) -> Iterator[list[str]]:
    for group in groups.case_groups(result.context, result.cases):
        if group.outcome not in ("pass", "skip"):
            first = group.members[0]
            example = code(f"{first.title}: {first.message[:200]}")
            if first.known is not None:
                example += " (known)"
            yield [group.outcome, code(group.id), _basis(group.requirement), example]


def _basis(requirement: Requirement) -> str:
    words = BASES[requirement.basis]
    # The link may come from a result file that someone else wrote.
    if requirement.link and re.fullmatch(r"https://[\w./#?=%+~-]+", requirement.link):
        words = f"[{words}]({requirement.link})"
    return f"{requirement.strength}, by {words}"
