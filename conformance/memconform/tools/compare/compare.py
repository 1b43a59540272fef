"""Compares two exports, and makes the result."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import get_args

from memconform.api import Format
from memconform.api.records import HEADER, Record
from memconform.checking.opening import Opened, opened
from memconform.comparing.differences import Change, Difference, between
from memconform.comparing.pairing import Pairing, pair
from memconform.errors import UsageError
from memconform.results import document
from memconform.tools.compare import sides
from memref.io.pointer import MISSING, Json, spell
from memref.rules.findings import excerpt

_CHANGES: tuple[Change, ...] = get_args(Change)
_WHOLE = "(the whole record)"
_LEAD = 20  # characters shown before the place where two texts part
_SHOWN_ROWS = 40
# These are no spec's requirements. They give the findings their headings.
_RULES = {
    "record-lost": (
        "MUST",
        "Every record is still there.",
        "Find out why the import or the export left it out.",
    ),
    "field-lost": (
        "MUST",
        "Every field is still there.",
        "Store the field, and write it to the export.",
    ),
    "field-changed": ("MUST", "Every field means what it did.", "Carry the value over unchanged."),
    "record-added": ("MAY", "Records may be added.", None),
    "field-added": ("MAY", "Fields may be added.", None),
}


def compare(before: Path, after: Path, named: Format | None, command: list[str]) -> Json:
    with opened(before) as first, opened(after) as second:
        result = _compare(first, second, named, command)
    result["passed_over"] = [first.shown(second.shown(path)) for path in result["passed_over"]]
    for finding in result["findings"]:
        finding["path"] = first.shown(second.shown(finding["path"]))
    return result


def _compare(first: Opened, second: Opened, named: Format | None, command: list[str]) -> Json:
    before, after = first.named, second.named
    format, *both = sides.find(first.root, second.root, named)
    old, new = (side.records() for side in both)
    found = list(_differences(pair(old, new)))
    counts = [sum(record.kind != HEADER for record in side) for side in (old, new)]
    if not any(record.kind != HEADER or record.fields for record in old + new):
        raise UsageError(
            f"neither {before} nor {after} holds a record of {format.id}, so there is nothing to compare"
        )
    changes = {difference.change for _, difference in found}
    is_whole = changes <= {"added"}
    subject = {
        "path": f"{before} → {after}",
        "format": format.id,
        "valid": is_whole,
        "records": counts[0],
    }
    return document.new("compare", command, [format]) | {
        "verdict": "conforms" if is_whole else "does-not-conform",
        "headline": _headline(changes),
        "requirements": _requirements(format),
        "before": {"path": str(before), "records": counts[0]},
        "after": {"path": str(after), "records": counts[1]},
        "subjects": [subject | {"features": []}],
        "passed_over": [str(path) for side in both for path in side.passed_over],
        "findings": [_finding(format, record, difference) for record, difference in found],
        "tables": [_table(found)] if found else [],
    }


def _differences(paired: Pairing) -> Iterator[tuple[Record, Difference]]:
    """Each with the record in which its value can be seen: the earlier one for a loss, and otherwise the later."""
    yield from ((record, Difference("lost", ())) for record in paired.lost)
    for old, new in paired.pairs:
        yield from (
            (old if one.change == "lost" else new, one) for one in between(old.fields, new.fields)
        )
    yield from ((record, Difference("added", ())) for record in paired.added)


def _headline(changes: set[Change]) -> str:
    harms = [change for change in ("lost", "changed") if change in changes]
    return (
        f"Data was {' and '.join(harms)}"
        if harms
        else "Only additions"
        if changes
        else "No difference"
    )


def _requirements(format: Format) -> Json:
    common = {
        "basis": "ruling",
        "level": next(iter(format.spec.levels)),
        "section": "memconform compare",
    }
    return {
        f"{format.id}/compare/{rule}": {"statement": statement, "strength": strength, **common}
        | ({"fix": fix} if fix else {})
        for rule, (strength, statement, fix) in _RULES.items()
    }


def _finding(format: Format, record: Record, difference: Difference) -> Json:
    change, place = difference.change, difference.place
    name = record.id or record.likeness
    shown = [excerpt(name, 60)] * bool(name and record.kind != HEADER) + [
        _values(difference)
    ] * bool(place)
    return {
        "requirement": f"{format.id}/compare/{'field' if place else 'record'}-{change}",
        "severity": "info" if change == "added" else "error",
        "path": str(record.path),
        "line": record.line(),
        "message": f"this {record.kind}'s `{_name(difference)}` was {change}"
        if place
        else f"this {record.kind} was {change}",
        "change": change,
        **({"pointer": spell(place)} if place else {}),
        **({"found": ": ".join(shown)} if shown else {}),
    }


def _values(difference: Difference) -> str:
    values = [value for value in (difference.before, difference.after) if value is not MISSING]
    if len(values) == 2 and all(isinstance(value, str) for value in values):
        same = len(list(takewhile(lambda both: both[0] == both[1], zip(*values, strict=False))))
        values = ["…" + text[same - _LEAD :] for text in values] if same > 2 * _LEAD else values
    return " → ".join(map(excerpt, values))


def _name(difference: Difference) -> str:
    return (
        ".".join(key for key in difference.place if isinstance(key, str))
        if difference.place
        else _WHOLE
    )


def _table(found: list[tuple[Record, Difference]]) -> Json:
    counts: dict[tuple[str, str], Counter[Change]] = {}
    for record, difference in found:
        counts.setdefault((record.kind, _name(difference)), Counter())[difference.change] += 1
    ranked = sorted(counts, key=lambda row: ([-counts[row][change] for change in _CHANGES], row))
    rows = [
        [*row, *(f"{counts[row][one]:,}" if counts[row][one] else "-" for one in _CHANGES)]
        for row in ranked
    ]
    return {
        "title": "Differences"
        + (f", for {_SHOWN_ROWS} of {len(rows):,} fields" if len(rows) > _SHOWN_ROWS else ""),
        "columns": ["Record", "Field", *map(str.capitalize, _CHANGES)],
        "rows": [[{"text": text} for text in row] for row in rows[:_SHOWN_ROWS]],
    }
