"""Rules on a dataset as a whole."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from memref.rules.findings import Report

Where = TypeVar("Where")


@dataclass(frozen=True)
class Repeat(Generic[Where]):
    """An id that an earlier record has too."""

    id: str
    where: Where
    earlier: Where
    is_exact: bool  # if not, the two differ in letter case (E8)

    def add_to(self, report: Report, line: int, earlier_name: str) -> None:
        if self.is_exact:
            message = f"{earlier_name} has the same id; give one of them another"
            report.error("dataset/ids-are-unique", message, found=self.id, line=line)
        else:
            message = (
                f"{earlier_name} has the same id but for letter case, "
                "and some file systems cannot tell them apart"
            )
            report.warn("dataset/ids-differ-beyond-case", message, found=self.id, line=line)


def repeats(ids: Iterable[tuple[str, Where]]) -> Iterator[Repeat[Where]]:
    """The repeats among these ids, each of which comes with its place."""
    exact: dict[str, Where] = {}
    folded: dict[str, Where] = {}
    for id, where in ids:
        if id in exact:
            yield Repeat(id, where, exact[id], is_exact=True)
        elif id.casefold() in folded:
            yield Repeat(id, where, folded[id.casefold()], is_exact=False)
        exact.setdefault(id, where)
        folded.setdefault(id.casefold(), where)
