"""Several runs side by side, as a page, as Markdown and for the terminal."""

from collections.abc import Iterator, Sequence

from memconform.model.result import RunResult
from memconform.report import html, markdown, summaries, views
from memconform.results import matrix
from memref.io.display import one_line

_SHOWN_CHANGES = 30


def as_html(runs: Sequence[RunResult]) -> str:
    return html.page(
        "matrix.html",
        runs=runs,
        sheets=matrix.sheets(runs),
        changes=matrix.changes(runs),
        suites={run.context.suite.digest for run in runs},
    )


def as_markdown(runs: Sequence[RunResult]) -> str:
    rows = []
    for run in runs:
        name = markdown.code(views.subject(run))
        for role in summaries.role_summaries(run):
            rows.append([role.format, name, role.role, role.in_words, "; ".join(role.scores)])
    rows.sort(key=lambda row: row[0])
    columns = ["Format", "Implementation", "Role", "Reached", "Requirements met, by level"]
    lines = ["# Implementations", *markdown.table(columns, rows), ""]

    specs = set()
    for run in runs:
        specs.update(views.applied_specs(run))
        for obstacle in views.obstacles(run):
            lines.append(f"- No verdict: {markdown.code(f'{views.subject(run)}: {obstacle}')}")
    lines += [f"- Applied: {markdown.code(spec)}" for spec in sorted(specs)]

    for title, cases in matrix.changes(runs).items():
        lines.append(f"\n## {title}: {len(cases)}\n")
        lines += [f"- {markdown.code(case.id)}" for case in cases[:_SHOWN_CHANGES]]
    return "\n".join(lines) + "\n"


def as_lines(runs: Sequence[RunResult]) -> Iterator[str]:
    for title, cases in matrix.changes(runs).items():
        yield f"{title}: {len(cases)}"
        for case in cases[:_SHOWN_CHANGES]:
            yield one_line(f"  {case.id}: {case.title}")
    for run in runs:
        yield one_line(f"{views.subject(run)}: {views.headline(run).lower()}")
        for remark in [*views.obstacles(run), *views.applied_specs(run)]:
            yield one_line(f"  {remark}")
        for role in summaries.role_summaries(run):
            scores = "; ".join(role.scores)
            yield one_line(f"  {role.format} {role.role}: {role.in_words}  ({scores})")
