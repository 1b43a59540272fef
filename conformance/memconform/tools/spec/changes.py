"""Lines up the statements of two texts by fingerprint, and tells the new and the gone from the reworded."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from memconform.tools.spec.pinned import Mark
from memconform.tools.spec.statements import Statement


@dataclass(frozen=True)
class Change:
    was: str | None  # a fingerprint
    now: Statement | None
    line: int | None  # for one that is gone, the line of a neighbour

    @property
    def kind(self) -> str:
        return "new" if not self.was else "reworded" if self.now else "gone"


def changes(
    old: list[Mark], new: list[Statement], known: Container[str], present: Container[str]
) -> Iterator[Change]:
    """A statement is reworded when another stands in its place, in the same section.

    One that is `known` is not new, and one that is `present` is not gone: they have moved.
    """
    sides = [mark.fingerprint for mark in old], [one.fingerprint for one in new]
    for _, start, end, new_start, new_end in SequenceMatcher(
        None, *sides, autojunk=False
    ).get_opcodes():
        arrived = [one for one in new[new_start:new_end] if one.fingerprint not in known]
        near = new[max(new_start - 1, 0)].line if new else None
        for mark in (mark for mark in old[start:end] if mark.fingerprint not in present):
            heir = next((one for one in arrived if Mark.of(one).section == mark.section), None)
            arrived = [one for one in arrived if one is not heir]
            yield Change(mark.fingerprint, heir, heir.line if heir else near)
        yield from (Change(None, one, one.line) for one in arrived)
