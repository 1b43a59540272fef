"""What a format declares: its fields, and the ways in which each role carries them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from memconform.api.hard_values.kinds import Kind
from memconform.api.hard_values.table import COPIES, MANY_RECORDS, NEAR_TWINS, Twins
from memconform.api.judge import Observation
from memref.io.pointer import Json, split

# `always`: it must come back. `or-reported`: or else the reply must name its loss.
# `if-carried`: as `or-reported`, but a role that drops even a plain value is not asked further.
Demand = Literal["always", "or-reported", "if-carried"]


@dataclass(frozen=True)
class Field:
    """One field of a record."""

    pointer: str
    kind: Kind
    rule: str  # the requirement by which it survives, without the format in front
    # Keys that a record needs in order to hold the field, such as the object around it.
    within: Json = field(default_factory=dict)
    demand: Demand = "always"

    @property
    def name(self) -> str:
        """As a message or a loss report has it: `entities.name`."""
        return ".".join(key for key in split(self.pointer) if not key.isdecimal())


@dataclass(frozen=True)
class Carrier:
    """One way in which a role carries one kind of record."""

    name: str  # the last part of its cases' ids, which never changes
    route: Json  # as in `api.routes`. It may have a `via`, for the report's table of fields
    record: Callable[[int], Json]  # the least valid record, a different one for each number
    fields: Sequence[Field]
    # From records to the keys of a case entry that send them: `input`, or `inputs` and `options`.
    send: Callable[[list[Json]], Json]
    # The records that came back in the last step, with their fields where `fields` has them.
    receive: Callable[[Observation], list[Json]]
    # For a document of many records, the text field in which each gets a word to be found by.
    marked: str | None = None
    # The requirement that every one of many records arrives, and how many are sent.
    count_rule: str | None = None
    count: int = MANY_RECORDS
    # The pairs of texts in the marked field whose records must stay two. A spec may merge some.
    twins: Sequence[Twins] = (COPIES, *NEAR_TWINS)
    # The keys that put a record into a group of its own, such as a namespace, for each number.
    group: Callable[[int], Json] = lambda number: {}
    is_ordered: bool = False  # the records must also keep their order
    # A record as it should come back, where a format respells some values.
    expected: Callable[[Json], Json] = dict
    # Whether a reply has named the loss of a field, where a format has its own ways to say so.
    was_reported: Callable[[Observation, str], bool] = Observation.was_reported


@dataclass(frozen=True)
class Scenario:
    """A large input whose answer is not a list of records, such as a verdict or a seal."""

    name: str  # the last part of its case's id
    title: str
    route: Json
    rule: str
    entry: Callable[[], Json]  # the rest of a case entry. It is called only when the case runs


Declaration = Carrier | Scenario


def late_fault(
    name: str, title: str, route: Json, rule: str, document: Callable[[bool], Json]
) -> Scenario:
    """For a validator. `document(True)` has one fault, at its end; `document(False)` has none."""

    def entry() -> Json:
        return {"input": document(True), "twin": document(False), "expect": {"status": "rejected"}}

    return Scenario(name, title, route, rule, entry)
