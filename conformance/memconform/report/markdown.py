"""A short summary for a pull request."""

import re
from collections.abc import Iterable, Iterator

from memconform.report import views
from memref.io.display import one_line
from memref.io.pointer import Json

_SHOWN_GROUPS = 25


def render(result: Json) -> str:
    return "\n".join(_lines(result)) + "\n"


def code(text: str) -> str:
    """Text that nothing can turn into markup, a link or a mention, even in a table."""
    text = one_line(text).replace("<", "\u2039").replace(">", "\u203a").replace("|", "\u2223")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text or not text else f"`{text}`"


def table(columns: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield ""
    for row in (columns, ["---"] * len(columns), *rows):
        yield f"| {' | '.join(row)} |"


def _lines(result: Json) -> Iterator[str]:
    yield f"## memconform: {views.headline(result)}\n"
    yield f"{code(views.subject(result))} ({views.tally(result)})\n"
    remarks = [*result["problems"], *result.get("gate", {}).get("reasons", [])[:_SHOWN_GROUPS]]
    yield from (f"- {code(remark)}" for remark in remarks)
    if result["partial"]:
        yield f"- This run is partial, so it awards no level: {code(result['partial'])}"
    if summaries := views.role_summaries(result):
        rows = (
            [one.format, one.role, f"**{one.reached}**", views.scores(one)] for one in summaries
        )
        yield from table(["Format", "Role", "Reached", "Requirements met"], rows)
    for extra in result.get("tables", []):
        yield f"\n### {extra['title']}"
        yield from table(
            list(map(code, extra["columns"])),
            ([code(cell["text"]) for cell in row] for row in extra["rows"]),
        )
    is_check = "findings" in result
    groups = views.finding_groups(result) if is_check else views.case_groups(result)
    if groups := [group for group in groups if group.outcome not in ("pass", "skip", "info")]:
        rows = (
            [group.outcome, code(group.id), _example(group, is_check)]
            for group in groups[:_SHOWN_GROUPS]
        )
        yield from table(["Outcome", "Requirement", "For example"], rows)
    if len(groups) > _SHOWN_GROUPS:
        yield f"\nAnd {views.count(len(groups) - _SHOWN_GROUPS, 'more requirement')}."


def _example(group: views.Group, is_check: bool) -> str:
    first = group.members[0]
    if is_check:
        return f"{code(f'{views.place(first)}: {views.full_message(first)}')} ({len(group.members):,} in all)"
    return code(f"{first['title']}: {first['message'][:200]}") + " (known)" * ("known" in first)
