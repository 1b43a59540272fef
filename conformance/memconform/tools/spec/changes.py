"""Lines up the statements of two texts, and tells the new and the gone from the reworded."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from memconform.tools.spec.pinned import OutlineEntry
from memconform.tools.spec.statements import Statement


@dataclass(frozen=True)
class Change:
    kind: Literal["new", "reworded", "gone"]
    was: str | None  # the old fingerprint, unless it is new
    now: Statement | None  # unless it is gone
    line: int | None  # for one that is gone, the line of a neighbour


def changes(
    old: list[OutlineEntry], new: list[Statement], known: Container[str], present: Container[str]
) -> Iterator[Change]:
    """A statement is reworded when another stands in its place, in the same section.

    One that is `known` is not new, and one that is `present` is not gone: they have only moved.
    """
    old_fingerprints = [entry.fingerprint for entry in old]
    new_fingerprints = [statement.fingerprint for statement in new]
    matcher = SequenceMatcher(None, old_fingerprints, new_fingerprints, autojunk=False)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        removed = [one for one in old[old_start:old_end] if one.fingerprint not in present]
        added = [one for one in new[new_start:new_end] if one.fingerprint not in known]
        line_before = new[max(new_start - 1, 0)].line if new else None
        for entry in removed:
            successor = _first_in_section(added, entry.section)
            if successor:
                added.remove(successor)
                yield Change("reworded", entry.fingerprint, successor, successor.line)
            else:
                yield Change("gone", entry.fingerprint, None, line_before)
        for statement in added:
            yield Change("new", None, statement, statement.line)


def _first_in_section(statements: list[Statement], section: str) -> Statement | None:
    for statement in statements:
        if OutlineEntry.of(statement).section == section:
            return statement
    return None
