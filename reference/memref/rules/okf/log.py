"""Rules on a `log.md` (§9, K3, K5)."""

import re
from dataclasses import dataclass
from itertools import pairwise

from memref.io import front_matter, markdown, times
from memref.io.errors import InputError
from memref.io.files import unix_lines
from memref.rules.findings import Report

_USUAL_LEVEL = "H2"
_ISO_DATE = re.compile(r"\[?(\d{4}-\d\d-\d\d)(?!\w)", re.ASCII)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(st|nd|rd|th)?"
_ANY_DATE = re.compile(
    rf"""
      \d\d?[-/.]\d\d?[-/.]\d{{4}} | \d\d?/\d\d?/\d\d | \d{{4}}[-/.]\d\d?[-/.]\d\d?(T\S+)? | \d{{8}}
    | ([a-z]+day,?\ )? ({_MONTH}\ {_DAY} | {_DAY}\ {_MONTH}),?\ \d{{4}}
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass
class _Heading:
    level: str
    line: int
    text: str = ""
    has_entries: bool = False  # a list stands under it, before the next heading


def check(text: str, report: Report) -> None:
    body, body_line = _without_front_matter(text, report)
    headings = _headings(body, body_line)
    date_level = _date_level(headings)

    dates: list[tuple[str, int]] = []
    has_dates = False
    for heading in headings:
        is_title = heading is headings[0] and heading.level == "H1"
        holds_a_group = heading.level == date_level and not is_title
        if _looks_like_a_date(heading) or (holds_a_group and heading.has_entries):
            has_dates = True
            if date := _checked_date(heading, report):
                dates.append((date, heading.line))

    if not has_dates and any(not line.startswith("#") for line in body.split("\n") if line.strip()):
        message = "a log's entries should stand under date headings, such as `## 2026-03-01`"
        report.warn("log/is-grouped-by-date", message, line=body_line)
    for (above, _), (date, line) in pairwise(dates):
        if date > above:
            report.warn("log/newest-first", "the newest date should come first", line=line)
            break


def _without_front_matter(text: str, report: Report) -> tuple[str, int]:
    """The body and its first line. The block itself is never parsed."""
    try:
        yaml_text, body, body_line = front_matter.split(text)
    except InputError:  # the first line is only a rule across the page
        return unix_lines(text), 1
    if yaml_text is not None:
        message = "a log has no front matter in the spec, and most validators refuse it; remove it"
        report.warn("log/has-no-front-matter", message, line=1)
    return body, body_line


def _headings(body: str, body_line: int) -> list[_Heading]:
    """Those at the top level. One inside an entry or a quotation belongs to that."""
    headings: list[_Heading] = []
    open_tags: list[str] = []
    for event in markdown.events(body):
        if event.kind == "Start":
            if not open_tags and event.tag == "Heading":
                headings.append(_Heading(event.detail["level"], body_line + event.line))
            elif not open_tags and event.tag == "List" and headings:
                headings[-1].has_entries = True
            open_tags.append(event.tag)
        elif event.kind == "End":
            open_tags.pop()
        elif event.kind in ("Text", "Code") and open_tags[:1] == ["Heading"]:
            headings[-1].text += event.detail
    return headings


def _date_level(headings: list[_Heading]) -> str:
    for heading in headings:
        if _looks_like_a_date(heading):
            return heading.level
    return _USUAL_LEVEL


def _looks_like_a_date(heading: _Heading) -> bool:
    return bool(_ISO_DATE.match(heading.text) or _ANY_DATE.fullmatch(heading.text))


def _checked_date(heading: _Heading, report: Report) -> str | None:
    """The date of a date heading, if it has one in the right form."""
    date = _ISO_DATE.match(heading.text)
    if date is None or times.instant(date[1]) is None:
        message = "a heading over log entries must be a real date in the form YYYY-MM-DD"
        report.error("log/dates-are-iso-8601", message, found=heading.text, line=heading.line)
        return None
    if date[1] != heading.text:
        message = "a date heading should be the date alone; move the rest into an entry"
        report.warn("log/is-grouped-by-date", message, found=heading.text, line=heading.line)
    return date[1]
