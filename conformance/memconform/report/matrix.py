"""Several runs side by side, as a page, as Markdown and for the terminal."""

from collections.abc import Iterator, Mapping, Sequence

from memconform.model.result import RunResult
from memconform.report import html, markdown, summaries, views
from memconform.results import changes, matrix
from memconform.results.changes import Change, Kind
from memconform.wording import count
from memref.io.display import one_line

_SHOWN_CHANGES = 30
_ALWAYS_SHOWN = (Kind.REGRESSION, Kind.FIXED)


def as_html(runs: Sequence[RunResult]) -> str:
    return html.page(
        "matrix.html",
        runs=runs,
        names=_names(runs),
        sheets=matrix.sheets(runs),
        changes=_changes(runs),
        suites={run.context.suite.digest for run in runs},
    )


def as_index(reports: Mapping[str, RunResult]) -> str:
    """The front page of a folder with matrix.html, catalogue.html and these reports, by path."""
    runs = list(reports.values())
    return html.page(
        "index.html", runs=runs, paths=list(reports), names=_names(runs), sheets=matrix.sheets(runs)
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

    for kind, own in _changes(runs).items():
        lines.append(f"\n## {kind.value}: {len(own)}\n")
        lines += [f"- {markdown.code(change.case.id)}" for change in own[:_SHOWN_CHANGES]]
        lines += [f"- {rest}" for rest in _rest(own)]
    return "\n".join(lines) + "\n"


def as_lines(runs: Sequence[RunResult]) -> Iterator[str]:
    for kind, own in _changes(runs).items():
        yield f"{kind.value}: {len(own)}"
        for change in own[:_SHOWN_CHANGES]:
            yield one_line(f"  {change.case.id}: {change.case.title}")
        for rest in _rest(own):
            yield f"  {rest}"
    for run in runs:
        yield one_line(f"{views.subject(run)}: {views.headline(run).lower()}")
        for remark in [*views.obstacles(run), *views.applied_specs(run)]:
            yield one_line(f"  {remark}")
        for role in summaries.role_summaries(run):
            scores = "; ".join(role.scores)
            yield one_line(f"  {role.format} {role.role}: {role.in_words}  ({scores})")


def _changes(runs: Sequence[RunResult]) -> dict[Kind, list[Change]]:
    found = changes.between(runs)
    return {kind: own for kind, own in found.items() if own or kind in _ALWAYS_SHOWN}


def _rest(own: Sequence[Change]) -> Iterator[str]:
    if len(own) > _SHOWN_CHANGES:
        yield f"and {count(len(own) - _SHOWN_CHANGES, 'more case')}; --html FILE lists them all"


def _names(runs: Sequence[RunResult]) -> dict[int, str]:
    """By its place from 1, a name for each run that no other has."""
    subjects = [views.subject(run) for run in runs]
    names = {}
    for number, subject in enumerate(subjects, start=1):
        names[number] = subject if subjects.count(subject) == 1 else f"{subject} (run {number})"
    return names
