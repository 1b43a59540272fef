"""Rules on an `index.md` (§8, §12, K4, K5)."""

import re
from collections.abc import Container
from dataclasses import dataclass

from memref.formats.okf import bundle, links
from memref.io import front_matter
from memref.io.errors import InputError, LimitError
from memref.io.front_matter import Note
from memref.io.parsed import Parsed
from memref.rules.findings import Report

_ROOT_ID = "index"
_HEADING = re.compile(r"^ {0,3}(#{1,6}[ \t]|=+ *$|-+ *$)", re.MULTILINE)
_ENTRY = re.compile(r"^[ \t]*([*+-]|\d+[.)])[ \t][^\n\[]*\[", re.MULTILINE)
# A list item that holds a link and no more, and that does not go on in the next line
_BARE_ENTRY = re.compile(r"[ \t]*[*+-][ \t]+\[[^\]]*\]\(([^\s)]+)\)[ \t]*")
_CONTINUATION = re.compile(r"[ \t]*(?![*+-][ \t]+\[|#)\S")


@dataclass(frozen=True)
class BareEntries:
    """The entries of one index that have no description."""

    path: str
    lines: dict[str, int]  # by the id of the concept that each links to


def check(text: str, id: str, report: Report) -> BareEntries | None:
    """`id` is the file's path in the bundle, without its suffix."""
    note = _parse(text, report)
    if note is None:
        return None
    if note.front is not None and id == _ROOT_ID:
        _check_declaration(note.front, report)
    elif note.front is not None:
        message = (
            "only the bundle's root index may have front matter; "
            "remove it, or give the file another name if it is a concept"
        )
        report.error("index/has-no-front-matter", message, line=1)

    # The root's index may be there only to declare the version.
    if note.body.strip() and not (_HEADING.search(note.body) and _lists_links(note.body)):
        message = "an index should be headings, each with a list of links under it"
        report.warn("index/is-a-listing", message, line=note.body_line)
    return BareEntries(report.path, _bare_entries(note, id))


def check_descriptions(entries: BareEntries, described: Container[str], report: Report) -> None:
    """One warning stands for the whole file."""
    lines = [line for id, line in entries.lines.items() if id in described]
    if lines:
        message = "this entry should end with its concept's description"
        if len(lines) > 1:
            message += f", and so should {len(lines) - 1:,} more"
        report.warn("index/entries-have-descriptions", message, line=lines[0])


def _parse(text: str, report: Report) -> Note | None:
    try:
        return front_matter.parse(text, text_keys=[bundle.VERSION_KEY])
    except LimitError:
        raise
    except InputError as error:
        report.error("index/has-no-front-matter", f"the file {error.cause}", line=error.line)
        return None


def _check_declaration(front: Parsed, report: Report) -> None:
    report.line_of = front.line_of
    for key in front.data:
        if key != bundle.VERSION_KEY:
            message = f"the root index should have no key but `{bundle.VERSION_KEY}`; remove this"
            report.warn("index/root-declares-only-the-version", message, (key,))
    version = front.data.get(bundle.VERSION_KEY, bundle.NEWEST)
    if version not in bundle.REVISIONS:
        message = (
            f"this version of OKF is not known here; the rules of {bundle.NEWEST} are the newest"
        )
        report.warn("version/unknown-is-tolerated", message, (bundle.VERSION_KEY,), version)


def _lists_links(body: str) -> bool:
    """An index of an empty folder is only its headings."""
    if _ENTRY.search(body):
        return True
    return all(line.startswith("#") for line in body.split("\n") if line.strip())


def _bare_entries(note: Note, id: str) -> dict[str, int]:
    found: dict[str, int] = {}
    lines = [*note.body.split("\n"), ""]
    for number, line in enumerate(lines):
        entry = _BARE_ENTRY.fullmatch(line)
        if entry is None or _CONTINUATION.match(lines[number + 1]):
            continue
        if target_id := links.target_id(entry[1], id):
            found.setdefault(target_id, note.body_line + number)
    return found
