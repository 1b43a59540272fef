"""The result as lines for a terminal: the verdict first, then what to fix, by requirement."""

import re
from collections import Counter
from collections.abc import Iterator

from typer import style

from memconform.report import views
from memconform.report.views import Group
from memconform.results.levels import worst
from memref.io.display import one_line, printable
from memref.io.pointer import Json

_COLOURS = {
    "conforms": "green",
    "does-not-conform": "red",
    "could-not-run": "magenta",
    "fail": "red",
    "error": "red",
}
_COLOURS |= {"warn": "yellow", "warning": "yellow", "info": "cyan"}
_SHOWN = 5  # findings or cases for each requirement
_SHOWN_GROUPS = 40
_ONE_CAUSE = 8
_NAMES_AN_ERROR = re.compile(r"[\w.]*(Error|Exception)\b")


def render(result: Json) -> str:
    return "\n".join(_lines(result))


def _lines(result: Json) -> Iterator[str]:
    verdict = style(views.headline(result).upper(), fg=_COLOURS[result["verdict"]], bold=True)
    yield "  ".join(
        filter(None, (verdict, one_line(views.subject(result)), f"({views.tally(result)})"))
    )
    yield from (f"  {printable(problem)}" for problem in result["problems"])
    if result["partial"]:
        yield f"  This run is partial, so it awards no level: {result['partial']}."
    if gate := result.get("gate"):
        yield from (f"  Gate: {one_line(reason)}" for reason in gate["reasons"][:_SHOWN_GROUPS])
        yield from _more(len(gate["reasons"]) - _SHOWN_GROUPS, "reason", "  ")
        if not gate["status"] and result["verdict"] != "conforms":
            yield "  Gate: passed, since these failures are known or lie outside the required levels"
    for table in result.get("tables", []):
        yield from _table_lines(table)
    yield from _check_lines(result) if "findings" in result else _run_lines(result)


def _check_lines(result: Json) -> Iterator[str]:
    for subject in result["subjects"]:
        if len(result["subjects"]) > 1 or "looks_like" in subject:
            verdict = {True: "valid", False: "invalid", None: "no verdict"}[subject["valid"]]
            looks = f"; it looks like {subject['looks_like']}" if "looks_like" in subject else ""
            yield one_line(f"  {subject['path']}: {verdict} as {subject['format']}{looks}")
    if result["subjects"] and (remark := views.passed_over(result)):
        yield f"  {one_line(remark)}"
    for format, about in result["formats"].items():
        yield f"\n{format}: {about['title']}, revision {about['upstream']['revision']}"
        for level in about["levels"]:
            used: Counter[str] = Counter()
            for subject in (
                subject for subject in result["subjects"] if subject["format"] == format
            ):
                used.update(
                    {
                        one["name"]: one["records"]
                        for one in subject["features"]
                        if one["level"] == level
                    }
                )
            if used:
                yield f"  level {level} uses: " + (
                    ", ".join(f"{name} {n:,}" for name, n in (+used).items()) or "-"
                )
    for group in views.finding_groups(result):
        yield from _heading(group)
        yield from (
            one_line(f"    {views.place(one)}: {views.full_message(one)}")
            for one in group.members[:_SHOWN]
        )
        yield from _more(len(group.members) - _SHOWN, "finding", "    ")


def _run_lines(result: Json) -> Iterator[str]:
    if note := result["target"].get("note"):
        yield f"  {one_line(note)}"
    if summaries := views.role_summaries(result):
        yield ""
    for summary in summaries:
        yield f"  {summary.format} {summary.role}: {style(summary.reached, bold=True)}  ({views.scores(summary)})"
    # One cause, such as a stray print, gets one message however many cases it spoils.
    troubled = [
        entry
        for entry in result["results"]
        if worst([entry]) == "error" or views.refused_its_twin(entry)
    ]
    causes = Counter(map(_cause, troubled))
    for cause, number in causes.items():
        if number >= _ONE_CAUSE:
            first = next(entry for entry in troubled if _cause(entry) == cause)
            yield f"\n{style(worst([first]), fg='red', bold=True)}  in {number:,} cases for one cause, such as"
            yield from entry_lines(first)
    folded = {entry["id"] for entry in troubled if causes[_cause(entry)] >= _ONE_CAUSE}
    rest = result | {"results": [entry for entry in result["results"] if entry["id"] not in folded]}
    groups = [group for group in views.case_groups(rest) if group.outcome not in ("pass", "skip")]
    for group in groups[:_SHOWN_GROUPS]:
        yield from _heading(group)
        entries = [
            entry
            for entry in group.members
            if entry.get("blocks") or entry["outcome"] not in ("pass", "skip")
        ]
        for entry in entries[:_SHOWN]:
            yield from entry_lines(entry)
        yield from _more(len(entries) - _SHOWN, "case", "    ")
    yield from _more(len(groups) - _SHOWN_GROUPS, "requirement", "\n")


def _cause(entry: Json) -> str:
    return re.sub(r"[0-9]+|\".*\"", "", entry["message"])


def _table_lines(table: Json) -> Iterator[str]:
    cells = (
        [" ".join(filter(None, (cell.get("outcome"), cell["text"]))) for cell in row]
        for row in table["rows"]
    )
    rows = [list(map(one_line, row)) for row in (table["columns"], *cells)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield f"\n{one_line(table['title'])}"
    yield from ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def entry_lines(entry: Json) -> Iterator[str]:
    marks = [entry[key] for key in ("erratum",) if key in entry] + ["known"] * ("known" in entry)
    marks += ["not scored"] * (not entry.get("scored", True))
    yield one_line(
        f"    {entry['id']}: {entry['message']}" + (f" [{', '.join(marks)}]" if marks else "")
    )
    for mismatch in entry.get("mismatches", [])[:1]:
        sides = (
            f"{side} {mismatch[side][:100]}" for side in ("expected", "actual") if side in mismatch
        )
        if shown := ", ".join(sides):
            yield one_line(f"      {shown}")
    if said := (entry.get("stderr") or entry.get("said", "")).strip():
        yield one_line(f"      it said: {_telling_line(said)[:200]}")


def _telling_line(said: str) -> str:
    """The last line that names an error, or else the last line. Node prints its stack and version after the cause."""
    lines = said.splitlines()
    return next(filter(_NAMES_AN_ERROR.match, reversed(lines)), lines[-1])


def _heading(group: Group) -> Iterator[str]:
    errata = ", ".join(erratum["id"] for erratum in group.errata)
    source = group.requirement["section"] + (
        f"; errat{'um' if len(group.errata) == 1 else 'a'} {errata}" if errata else ""
    )
    yield f"\n{style(group.outcome, fg=_COLOURS[group.outcome], bold=True)}  {group.id}  ({source})"
    yield f"  {group.requirement['statement']}"


def _more(number: int, noun: str, indent: str) -> Iterator[str]:
    if number > 0:
        yield f"{indent}... and {views.count(number, f'more {noun}')}; --json FILE lists them all"
