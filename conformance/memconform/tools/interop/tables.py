"""The matrix of writer by reader, and the list of what is lost."""

from collections import defaultdict
from collections.abc import Sequence

from memconform.model.case_result import CaseResult, TripResult, worst
from memconform.model.result import Cell, Table


def tables(cases: Sequence[CaseResult], names: Sequence[str]) -> list[Table]:
    """A matrix for each form, and then the losses, if there are any."""
    by_form: dict[str, list[CaseResult]] = defaultdict(list)
    for case in cases:
        by_form[_form_in_words(case)].append(case)
    found = [_matrix(form, own_cases, names) for form, own_cases in by_form.items()]
    losses = [case for case in cases if not arrives(case)]
    if losses:
        found.append(_losses(losses))
    return found


def arrives(case: CaseResult) -> bool:
    return _trip(case).fate == "arrives"


def _matrix(title: str, cases: list[CaseResult], names: Sequence[str]) -> Table:
    by_pair: dict[tuple[str, str], list[CaseResult]] = defaultdict(list)
    for case in cases:
        by_pair[_trip(case).writer, _trip(case).reader].append(case)
    rows = []
    for writer in names:
        cells = [_cell(by_pair[writer, reader]) for reader in names]
        rows.append([Cell(writer), *cells])
    return Table(
        title=title,
        columns=["Written by", *(f"Read by {name}" for name in names)],
        rows=rows,
        caption="The fields that arrive, of those that both sides claim.",
    )


def _cell(cases: list[CaseResult]) -> Cell:
    if not cases:
        return Cell("not claimed", "skip")
    arrived = [case for case in cases if arrives(case)]
    return Cell(f"{len(arrived)} of {len(cases)}", worst(cases))


def _losses(cases: list[CaseResult]) -> Table:
    fields: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for case in cases:
        trip = _trip(case)
        fields[_form_in_words(case), trip.writer, trip.reader, trip.fate].append(trip.field)
    rows = []
    for group, names in fields.items():
        rows.append([Cell(text) for text in (*group, ", ".join(names))])
    return Table(
        title="Lost on the way",
        columns=["Form", "Written by", "Read by", "Fate", "Fields"],
        rows=rows,
        caption=(
            "Lost: missing or changed. Reported: the writer said so. "
            "Not written or not read: it failed."
        ),
    )


def _form_in_words(case: CaseResult) -> str:
    return f"{case.format} as {_trip(case).form}"


def _trip(case: CaseResult) -> TripResult:
    assert case.trip is not None  # every case of `interop` is a trip
    return case.trip
