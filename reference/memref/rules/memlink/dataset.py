"""Rules on a dataset as a whole."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from memref.io.pointer import Json
from memref.rules.findings import Report

Where = TypeVar("Where")


class Identity(NamedTuple):
    """An id, and the scope within which it must be unique (E22)."""

    id: str
    scope: str = ""

    @classmethod
    def of(cls, id: str, scope: Json) -> "Identity":
        return cls(id, repr(sorted(scope.items())) if scope else "")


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


def repeats(identities: Iterable[tuple[Identity, Where]]) -> Iterator[Repeat[Where]]:
    """The repeats among these identities, each of which comes with its place."""
    exact: dict[Identity, Where] = {}
    folded: dict[Identity, Where] = {}
    for identity, where in identities:
        in_lower_case = Identity(identity.id.casefold(), identity.scope)
        if identity in exact:
            yield Repeat(identity.id, where, exact[identity], is_exact=True)
        elif in_lower_case in folded:
            yield Repeat(identity.id, where, folded[in_lower_case], is_exact=False)
        exact.setdefault(identity, where)
        folded.setdefault(in_lower_case, where)
