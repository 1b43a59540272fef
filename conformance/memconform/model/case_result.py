"""How one case went."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

Outcome = Literal["fail", "error", "warn", "pass", "skip"]
OUTCOMES: tuple[Outcome, ...] = ("fail", "error", "warn", "pass", "skip")  # the worst first

# How the reports put it. They tell a case that another one blocks from any other skip.
Standing = Outcome | Literal["blocked"]
STANDINGS: tuple[Standing, ...] = ("fail", "error", "blocked", "warn", "pass", "skip")

# A field survives, or it is lost: with a report of the loss, or silently. "stopped" means that the
# target crashed or refused, so that nothing came back.
FieldFate = Literal["survives", "reported", "stopped", "silent"]
WHOLE_RECORD = "(whole record)"  # in the place of a field's name, when the record itself is lost
TripFate = Literal["arrives", "reported", "lost", "not written", "not read"]


class Reason(StrEnum):
    """Why a case ended as it did. Code branches on this, and never on a message."""

    # The target answered.
    AS_EXPECTED = "as-expected"
    OTHER_READING = "other-reading"  # it took the other reading of an erratum
    MISMATCH = "mismatch"
    TWIN_REFUSED = "twin-refused"  # it rejected the valid twin, so a rejection proves nothing
    BASE_REFUSED = "base-refused"  # it rejected even the plain document that the case starts from
    CHANGED_INPUT = "changed-input"
    REFUSED_ALOUD = "refused-aloud"  # it refused a large or rare value, and so lost nothing unseen

    # There was no answer that could be judged.
    CRASHED = "crashed"  # it ended, raised, or replied with the status `error`
    TIMED_OUT = "timed-out"
    BAD_REPLY = "bad-reply"
    RESET_FAILED = "reset-failed"  # the store was not empty, so the case never began
    OUR_MISTAKE = "our-mistake"  # a fault of the suite, which is never held against the target

    # The case did not run.
    NOT_CLAIMED = "not-claimed"
    NEEDS_ALLOW_RESET = "needs-allow-reset"
    UNSUPPORTED = "unsupported"  # a claimed level needs an operation that the target lacks
    GIVEN_UP = "given-up"  # the target had failed to start, or timed out, too often
    NO_EXAMPLE = "no-example"  # `fuzz` could draw none

    # It could not be judged, because of a refusal that another case reports.
    BLOCKED = "blocked"


@dataclass(frozen=True)
class ShownMismatch:
    """One way in which an answer was wrong. Each side is an excerpt, or None if it is absent."""

    what: str
    expected: str | None = None
    actual: str | None = None


@dataclass(frozen=True)
class SentStep:
    """A request that the target was sent."""

    op: str
    options: Mapping[str, Any]
    inputs: Mapping[str, str]  # an excerpt of each file, by its name
    expected: str | None = None  # what should have come of it, in words. Only on the last step


@dataclass(frozen=True)
class FieldFates:
    """What became of the fields that a case sent through the target."""

    via: str  # the way that they travelled: a column in the table of fields
    fates: Mapping[str, FieldFate]


@dataclass(frozen=True)
class Refusal:
    """A valid input was rejected, or answered with an error."""

    name: str  # shared by the cases that met the same refusal
    may_block: bool = True  # False if it shows nothing about the other cases of that name


@dataclass(frozen=True)
class TripResult:
    """What became of one field between one target's writer and another's reader."""

    form: str
    field: str
    writer: str
    reader: str
    fate: TripFate


@dataclass(frozen=True, kw_only=True)
class CaseResult:
    """The outcome of one case, with the evidence for it."""

    id: str
    format: str
    title: str
    requirements: Sequence[str]
    level: str
    roles: Sequence[str]
    outcome: Outcome
    reason: Reason
    blocks: bool = False  # it stands in the way of a claimed level
    scored: bool = True  # False when it is only shown
    message: str = ""
    erratum: str | None = None
    mismatches: Sequence[ShownMismatch] = ()
    said: str | None = None  # the target's own message
    stderr: str | None = None
    steps: Sequence[SentStep] = ()
    fields: FieldFates | None = None
    rerun: str | None = None  # the command that repeats it, where `run --case` would not
    known: str | None = None  # its note in the baseline, which may be empty
    examples: int | None = None  # how many cases `fuzz` drew
    saved: str | None = None  # where `fuzz` saved the failure
    trip: TripResult | None = None  # in `interop`
    refusal: Refusal | None = None  # of a valid input, if that is what ended it
    blocked_by: str | None = None  # the id of the case that reports that refusal

    @property
    def has_no_answer(self) -> bool:
        """Whether the target crashed, gave a bad reply, or could not run what it had claimed."""
        return self.outcome == "error" or self.reason in (Reason.UNSUPPORTED, Reason.GIVEN_UP)

    @property
    def counts_as(self) -> Outcome:
        """Its outcome, by what it means for a level.

        The lack of an answer is an error if it blocks a level, and a warning if it does not.
        A case that another one blocks stays a skip.
        """
        if self.has_no_answer:
            if self.blocks:
                return "error"
            if self.scored:
                return "warn"
        return self.outcome

    @property
    def standing(self) -> Standing:
        return "blocked" if self.blocked_by else self.counts_as


def standing_of(cases: Iterable[CaseResult]) -> Standing:
    """One standing for several cases."""
    return min((case.standing for case in cases), key=STANDINGS.index, default="skip")


def worst(cases: Iterable[CaseResult]) -> Outcome:
    """One outcome for several cases."""
    return min((case.counts_as for case in cases), key=OUTCOMES.index, default="skip")
