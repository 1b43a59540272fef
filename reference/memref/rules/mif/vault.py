"""Rules across the files of a 0.1 vault: identity, and where links lead."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memref.formats.mif.body import Link
from memref.formats.mif.legacy.meaning import meaning
from memref.formats.mif.links import handle, handles
from memref.io.files import walk
from memref.io.pointer import Json, objects
from memref.rules.findings import Finding, Report
from memref.rules.mif.common import MemoryFacts
from memref.rules.mif.identity import Repeat, repeats


@dataclass(slots=True)
class Unit(MemoryFacts):
    """As much of a memory as these rules need."""

    names: Json  # its id, title and aliases
    links: list[Link]


def findings(format: str, units: list[Unit], root: Path) -> Iterator[Finding]:
    # A link may also lead to an ordinary note or to an attachment.
    known = {handle(file.name) for file in walk(root)}
    known.update(handles({Path(unit.file).as_posix(): unit.names for unit in units}))
    repeated = repeats(units, "0.1", _meaning_in_both_forms)
    for unit in units:
        report = Report(format, unit.file)
        if unit.file in repeated:
            _report_repeat(repeated[unit.file], root, unit.id_line, report)
        for link in unit.links:
            if handle(link.target) not in known:
                message = "no note answers to this link"
                report.note("vault/links-resolve", message, found=link.target, line=link.line)
        yield from report.findings


def _report_repeat(repeat: Repeat[Unit], root: Path, line: int, report: Report) -> None:
    other = Path(repeat.earlier.file).relative_to(root).as_posix()
    if repeat.is_other_form:
        if not repeat.says_the_same:
            message = f"this differs from its other form, {other}; convert one again"
            report.warn("vault/forms-agree", message, line=line)
    elif repeat.says_the_same:
        report.warn("vault/no-copies", f"this is a copy of {other}", line=line)
    else:
        message = f"a different memory, {other}, has the same id"
        report.error("vault/ids-are-unique", message, line=line)


def _meaning_in_both_forms(memory: Json) -> Json:
    """Markdown has no place for an edge's strength and metadata (E17)."""
    plain = meaning(memory)
    for _, edge in objects(plain.get("relationships")):
        edge.pop("strength", None)
        edge.pop("metadata", None)
    return plain
