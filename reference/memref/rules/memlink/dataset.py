"""Rules on a dataset as a whole."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from memref.rules.findings import Report

Where = TypeVar("Where")


def repeats(ids: Iterable[tuple[str, Where]]) -> Iterator[tuple[str, Where, Where, bool]]:
    """Each id that an earlier record has, with its place, that record's place, and whether the case is the same."""
    exact: dict[str, Where] = {}
    folded: dict[str, Where] = {}
    for id, where in ids:
        if id in exact:
            yield id, where, exact[id], True
        elif id.casefold() in folded:
            yield id, where, folded[id.casefold()], False
        exact.setdefault(id, where)
        folded.setdefault(id.casefold(), where)


def report_repeat(id: str, line: int, other: str, is_exact: bool, report: Report) -> None:
    if is_exact:
        report.error(
            "dataset/ids-are-unique",
            f"{other} has the same id; give one of them another",
            found=id,
            line=line,
        )
    else:
        message = f"{other} has the same id but for letter case, and some file systems cannot tell them apart"
        report.warn("dataset/ids-differ-beyond-case", message, found=id, line=line)
