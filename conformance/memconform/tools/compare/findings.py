"""Puts the differences between two exports into words, as findings and as a table."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, get_args

from memconform.api import Format
from memconform.api.matching import same_start
from memconform.api.records import HEADER, Record
from memconform.comparing.differences import Change, Difference
from memconform.model.result import Cell, ChangeFinding, Table
from memconform.model.spec import Requirement
from memconform.tools.compare.files import FileChange
from memref.io.pointer import MISSING, spell
from memref.io.times import Timestamp
from memref.rules.findings import excerpt

_CHANGES: tuple[Change, ...] = get_args(Change)
_LEAD = 20  # characters shown before the place where two texts part
_SHOWN_ROWS = 40

# These are no spec's requirements. They give the findings their headings, and say what to fix.
_RULES: dict[str, tuple[str, str | None]] = {
    "record-lost": ("Every record is still there.", "Find out why it was left out."),
    "field-lost": ("Every field is still there.", "Store the field, and write it to the export."),
    "field-changed": ("Every field means what it did.", "Carry the value over unchanged."),
    "file-lost": ("Every file is still there.", "Carry the file over with the records."),
    "file-changed": ("Every file says what it did.", "Carry the file over unchanged."),
    "record-added": ("Records may be added.", None),
    "field-added": ("Fields may be added.", None),
    "file-added": ("Files may be added, and may grow.", None),
}


@dataclass(frozen=True)
class Described:
    """A finding, and the row of the table that counts it."""

    finding: ChangeFinding
    kind: str
    field: str


def requirements(format: Format) -> dict[str, Requirement]:
    """The rules that a comparison's findings name."""
    rules = [_requirement(format, rule, *words) for rule, words in _RULES.items()]
    return {requirement.id: requirement for requirement in rules}


def _rule_id(format: Format, rule: str) -> str:
    return f"{format.id}/compare/{rule}"


def _requirement(format: Format, rule: str, statement: str, fix: str | None) -> Requirement:
    return Requirement(
        id=_rule_id(format, rule),
        statement=statement,
        strength="MUST" if fix else "MAY",
        basis="loss" if fix else "ruling",
        level=next(iter(format.spec.levels)),
        section="memconform compare",
        fix=fix,
    )


def of_record(format: Format, record: Record, path: str, difference: Difference) -> Described:
    """A difference in a record. Its `place` is empty if the whole record was lost or added."""
    change = difference.change
    shown = []
    name = record.id or record.likeness
    if name and record.kind != HEADER:
        shown.append(excerpt(name, 60))

    if difference.place:
        field = ".".join(key for key in difference.place if isinstance(key, str))
        rule = f"field-{change}"
        message = f"this {record.kind}'s `{field}` was {change}"
        shown.append(_values(difference))
    else:
        field = "(the whole record)"
        rule = f"record-{change}"
        message = f"this {record.kind} was {change}"

    finding = ChangeFinding(
        requirement=_rule_id(format, rule),
        severity="info" if change == "added" else "error",
        path=path,
        line=record.line(),
        message=message,
        pointer=spell(difference.place) or None,
        found=": ".join(shown) or None,
        change=change,
    )
    return Described(finding, record.kind, field)


def of_file(format: Format, file: FileChange) -> Described:
    """A difference in a file that gives no record."""
    has_grown = file.change == "added" and not file.is_whole
    finding = ChangeFinding(
        requirement=_rule_id(format, f"file-{file.change}"),
        severity="info" if file.change == "added" else "error",
        path=file.path,
        line=None,
        message="this file has grown" if has_grown else f"this file was {file.change}",
        change=file.change,
    )
    return Described(finding, "file", "(the whole file)")


def _values(difference: Difference) -> str:
    before = _as_written(difference.before)
    after = _as_written(difference.after)
    if isinstance(before, str) and isinstance(after, str):
        same = same_start(before, after)
        if same > 2 * _LEAD:
            before = "…" + before[same - _LEAD :]
            after = "…" + after[same - _LEAD :]
    return " → ".join(excerpt(value) for value in (before, after) if value is not MISSING)


def _as_written(value: Any) -> Any:
    return value.written if isinstance(value, Timestamp) else value


def table(described: Iterable[Described]) -> Table:
    """How often each field was lost, changed and added. The most losses come first."""
    counts: dict[tuple[str, str], Counter[Change]] = defaultdict(Counter)
    for one in described:
        counts[one.kind, one.field][one.finding.change] += 1

    def rank(key: tuple[str, str]) -> tuple[list[int], tuple[str, str]]:
        return [-counts[key][change] for change in _CHANGES], key

    rows = []
    for key in sorted(counts, key=rank)[:_SHOWN_ROWS]:
        row = [Cell(text) for text in key]
        for change in _CHANGES:
            number = counts[key][change]
            row.append(Cell(f"{number:,}" if number else "-"))
        rows.append(row)

    title = "Differences"
    if len(counts) > _SHOWN_ROWS:
        title += f", for {_SHOWN_ROWS} of {len(counts):,} fields"
    return Table(title, ["Record", "Field", *map(str.capitalize, _CHANGES)], rows)
