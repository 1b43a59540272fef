"""The table of fields: what became of each field on each route through the target."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from memconform.model.case_result import WHOLE_RECORD, CaseResult, FieldFate
from memconform.model.result import CasesResult
from memconform.wording import count

# "if it arrives" stands for a field that survived, on a route that does not carry every record.
ShownFate = FieldFate | Literal["if it arrives"]

_BEST_FIRST: tuple[FieldFate, ...] = ("survives", "reported", "stopped", "silent")
_LOSSES: tuple[FieldFate, ...] = ("silent", "stopped", "reported")
_NAMED_FIELDS = 4
_MOST_ROUTES = 26  # in one table, which then still fits a screen and a sheet of paper


@dataclass(frozen=True)
class Look:
    """How the table draws a fate."""

    tone: str
    symbol: str
    words: str


LOOKS: dict[ShownFate, Look] = {
    "silent": Look("fail", "✗", "lost silently"),
    "stopped": Look("error", "!", "crashed or refused"),
    "reported": Look("warn", "△", "lost and reported"),
    "if it arrives": Look("skip", "(✓)", "survives only if its record does"),
    "survives": Look("pass", "✓", "survives"),
}


@dataclass(frozen=True)
class FieldCell:
    """The worst that happened to one field on one route."""

    fate: ShownFate
    cases: Sequence[CaseResult]  # those in which it happened


@dataclass(frozen=True)
class FieldTable:
    """The fields of one format."""

    format: str
    routes: Sequence[str]
    # By field and route. The whole record comes first, and then the fields with a loss.
    rows: Mapping[str, Mapping[str, FieldCell]]
    unplaced: Sequence[CaseResult]  # failures of the same roles, which name no loss

    @property
    def fates(self) -> Counter[ShownFate]:
        """The number of cells with each fate."""
        fates: Counter[ShownFate] = Counter()
        for row in self.rows.values():
            fates.update(cell.fate for cell in row.values())
        return fates

    @property
    def route_groups(self) -> list[Sequence[str]]:
        """The routes, in as few groups of equal size as fit."""
        size = math.ceil(len(self.routes) / math.ceil(len(self.routes) / _MOST_ROUTES))
        return [self.routes[start : start + size] for start in range(0, len(self.routes), size)]


def tables(result: CasesResult) -> list[FieldTable]:
    by_format = defaultdict(list)
    for case in result.cases:
        by_format[case.format].append(case)
    found = []
    for format, cases in by_format.items():
        if any(case.fields and case.fields.fates for case in cases):
            found.append(_table(format, cases))
    return found


def losses(field_tables: Sequence[FieldTable]) -> str:
    """What is lost, by name. It never says that all is well while failures are left out."""
    sentences = []
    for fate in _LOSSES:
        names = _names_with(fate, field_tables)
        if len(names) > _NAMED_FIELDS + 1:
            names[_NAMED_FIELDS:] = [f"and {len(names) - _NAMED_FIELDS:,} more"]
        if names:
            sentences.append(f"{LOOKS[fate].words.capitalize()} on some route: {', '.join(names)}.")
    unplaced = sum(len(table.unplaced) for table in field_tables)
    return (" ".join(sentences) or "No loss was recorded.") + _left_out(unplaced)


def tally(table: FieldTable) -> str:
    """The number of its cells with each kind of loss."""
    fates = table.fates
    lost = [f"{fates[fate]:,} {LOOKS[fate].words}" for fate in _LOSSES if fates[fate]]
    words = f"{count(fates.total(), 'cell')}: {', '.join(lost) or 'no loss was recorded'}."
    return words + _left_out(len(table.unplaced))


def _names_with(fate: ShownFate, field_tables: Sequence[FieldTable]) -> list[str]:
    """The fields that meet this fate. Whole records come first, then those with most routes."""
    routes: Counter[str] = Counter()
    for table in field_tables:
        for field, row in table.rows.items():
            routes.update(field for cell in row.values() if cell.fate == fate)
    names = [f"`{field}`" for field, _ in routes.most_common() if field != WHOLE_RECORD]
    return ["whole records", *names] if WHOLE_RECORD in routes else names


def _left_out(unplaced: int) -> str:
    if not unplaced:
        return ""
    return f" This leaves out {count(unplaced, 'failing case')} in which no field is named."


def _table(format: str, cases: list[CaseResult]) -> FieldTable:
    # By field, route and fate, the cases in which that happened.
    seen: dict[str, dict[str, dict[FieldFate, list[CaseResult]]]] = defaultdict(dict)
    for case in cases:
        if case.fields is None:
            continue
        fates = dict(case.fields.fates)
        if "survives" in fates.values():  # so its record arrived
            fates.setdefault(WHOLE_RECORD, "survives")
        for field, fate in fates.items():
            seen[field].setdefault(case.fields.via, {}).setdefault(fate, []).append(case)

    records = {route: _cell(fates) for route, fates in seen.pop(WHOLE_RECORD, {}).items()}
    routes = set(records)
    rows = {}
    for field, by_route in seen.items():
        routes.update(by_route)
        rows[field] = {route: _cell(fates, records.get(route)) for route, fates in by_route.items()}

    in_order = {WHOLE_RECORD: records}
    for field in sorted(rows, key=lambda field: (not _has_loss(rows[field]), field.lower())):
        in_order[field] = rows[field]
    return FieldTable(format, sorted(routes, key=str.lower), in_order, _unplaced(cases))


def _cell(
    fates: Mapping[FieldFate, list[CaseResult]], record: FieldCell | None = None
) -> FieldCell:
    """`record` is the cell of the whole record on the same route."""
    fate = max(fates, key=_BEST_FIRST.index)
    if fate == "survives" and record and record.fate != "survives":
        return FieldCell("if it arrives", fates[fate])
    return FieldCell(fate, fates[fate])


def _has_loss(row: Mapping[str, FieldCell]) -> bool:
    return any(cell.fate in _LOSSES for cell in row.values())


def _unplaced(cases: list[CaseResult]) -> list[CaseResult]:
    roles: set[str] = set()
    for case in cases:
        if case.fields:
            roles.update(case.roles)
    unplaced = []
    for case in cases:
        names_a_loss = case.fields and set(case.fields.fates.values()) - {"survives"}
        if case.blocks and not names_a_loss and roles.intersection(case.roles):
            unplaced.append(case)
    return unplaced
