"""Looks for the smallest case that breaks one property."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from unittest.mock import patch

import hypothesis
from hypothesis import configuration, errors
from hypothesis import strategies as st

from memconform.api.properties import Way
from memconform.catalogue.cases import expand
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.model.case import Case
from memconform.model.case_result import CaseResult, Outcome, Reason
from memconform.tools.fuzz.selection import FormatProperty
from memref.io.pointer import Json

_SHRINK_ATTEMPTS = 150
_LOCAL_CODE_TEST = "hypothesis.internal.conjecture.providers.is_local_module_file"


@dataclass(frozen=True)
class Example:
    """A drawn case, and how it went."""

    entry: Json  # as it would stand in a case file
    case: Case
    result: CaseResult

    @property
    def is_broken(self) -> bool:
        """A warning counts too, unless it marks another fair reading of a MUST."""
        if self.result.blocks:
            return True
        if self.case.strength == "MUST" and self.result.reason is Reason.OTHER_READING:
            return False
        return self.result.counts_as == "warn" and self.result.scored

    @property
    def kind_of_failure(self) -> tuple[Outcome, Sequence[str]]:
        """Shrinking keeps this, or it could slip from one fault to another."""
        return self.result.outcome, self.case.requirements


class Search:
    """Draws cases of one property until one fails, and then shrinks that."""

    def __init__(
        self, subject: FormatProperty, session: Session, shrink_attempts: int = _SHRINK_ATTEMPTS
    ) -> None:
        self._subject = subject
        self._session = session
        self._attempts_left = shrink_attempts
        self._first_failure: Example | None = None
        self._examples: dict[str, Example] = {}  # by the text of what was drawn

    @property
    def tried(self) -> list[Example]:
        return list(self._examples.values())

    def run(self, seed: int, examples: int) -> Example | None:
        """The smallest example that breaks the property, if any does."""
        settings = hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            derandomize=False,
            phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
            verbosity=hypothesis.Verbosity.quiet,
        )
        ways = self._subject.claimed_ways(self._session.claims)
        entries = st.one_of([_entries_of(way) for way in ways])
        # Each property has a stream of its own, so it draws the same whichever others run.
        random = Random(f"{seed} {self._subject.format.id} {self._subject.property.id}")
        try:
            smallest = hypothesis.find(entries, self._fails, settings=settings, random=random)
        except (errors.NoSuchExample, errors.Unsatisfiable):
            return None
        return self._examples[repr(smallest)]

    def _fails(self, drawn: Json) -> bool:
        # The target is asked once about each case, so one that wavers cannot upset the shrinking.
        key = repr(drawn)
        if key not in self._examples:
            if self._first_failure and self._attempts_left <= 0:
                return False
            self._examples[key] = self._try(drawn)
        example = self._examples[key]
        if not example.is_broken:
            return False
        if self._first_failure is None:
            self._first_failure = example
        return example.kind_of_failure == self._first_failure.kind_of_failure

    def _try(self, drawn: Json) -> Example:
        subject = self._subject
        entry = {
            "id": subject.name,
            "title": subject.property.title,
            "requirements": [subject.property.rule],
            **drawn,
        }
        case_file = {"cases": [entry]}
        (case,) = expand(subject.format.spec, case_file, subject.topic, {}, Path(subject.id))
        result = run_case(case, subject.format, self._session)

        if self._first_failure:
            self._attempts_left -= 1
        # To shrink a hang would take a time-out for each attempt, and a skip has no smaller form.
        if result.blocks and (result.reason is Reason.TIMED_OUT or result.outcome == "skip"):
            self._attempts_left = 0
        return Example(entry, case, result)


def _entries_of(way: Way) -> st.SearchStrategy[Json]:
    def with_route(drawn: Json) -> Json:
        return {**way.route, **drawn}

    return way.drawn.map(with_route)


@contextmanager
def contained() -> Iterator[None]:
    """Keeps Hypothesis from leaving a folder behind, and lets the seed alone decide what it draws.

    Hypothesis also draws the literals of whatever code is loaded from outside site-packages. In a
    checkout, a seed would then give other cases after each edit or import. No public setting turns
    that off, so this replaces its test for such code. The patch changes nothing in a version that
    lacks the test.
    """
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        configuration.set_hypothesis_home_dir(scratch)
        try:
            with patch(_LOCAL_CODE_TEST, lambda path: False, create=True):
                yield
        finally:
            configuration.set_hypothesis_home_dir(None)
