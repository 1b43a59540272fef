"""Several runs side by side, as a page, as Markdown and for the terminal."""

from collections.abc import Iterator

from memconform.report import html, markdown, views
from memconform.results import matrix
from memref.io.display import one_line
from memref.io.pointer import Json

_SHOWN_CHANGES = 30


def as_html(runs: list[Json]) -> str:
    return html.page(
        "matrix.html", runs=runs, sheets=matrix.sheets(runs), changes=matrix.changes(runs)
    )


def as_markdown(runs: list[Json]) -> str:
    rows = (
        [one.format, markdown.code(views.subject(run)), one.role, one.reached, views.scores(one)]
        for run in runs
        for one in views.role_summaries(run)
    )
    columns = ["Format", "Implementation", "Role", "Reached", "Requirements met, by level"]
    lines = ["# Implementations", *markdown.table(columns, sorted(rows, key=lambda row: row[0]))]
    for title, entries in matrix.changes(runs).items():
        lines += [
            f"\n## {title}: {len(entries)}\n",
            *(f"- {markdown.code(one['id'])}" for one in entries[:_SHOWN_CHANGES]),
        ]
    return "\n".join(lines) + "\n"


def as_lines(runs: list[Json]) -> Iterator[str]:
    for title, entries in matrix.changes(runs).items():
        yield f"{title}: {len(entries)}"
        yield from (
            one_line(f"  {entry['id']}: {entry['title']}") for entry in entries[:_SHOWN_CHANGES]
        )
    for run in runs:
        yield one_line(f"{views.subject(run)}: {views.headline(run).lower()}")
        yield from (
            f"  {one.format} {one.role}: {one.reached}  ({views.scores(one)})"
            for one in views.role_summaries(run)
        )
