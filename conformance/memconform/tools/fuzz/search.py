"""Looks for the smallest case that breaks one property."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import ClassVar
from unittest.mock import patch

import hypothesis
from hypothesis import configuration, errors
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from memconform.api import Format
from memconform.api.properties import Property, Way
from memconform.catalogue.cases import expand
from memconform.harness.routes import is_claimed
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.model.case import Case
from memconform.model.target import Claim
from memconform.results import codec
from memref.io.pointer import Json


@dataclass(frozen=True)
class Example:
    drawn: Json  # as it would stand in a case file
    case: Case
    entry: Json  # as it stands in the result

    @property
    def is_broken(self) -> bool:
        """In a MUST, a warning marks another fair reading."""
        return bool(
            self.entry.get("blocks")
            or (self.entry["outcome"] == "warn" and self.case.strength == "SHOULD")
        )


@dataclass(
    repr=False
)  # Hypothesis spells out the condition that it is given, and strategies are long
class Search:
    shrink_attempts: ClassVar[int] = 150

    format: Format
    property: Property
    session: Session
    timeout: float
    tried: dict[str, Example] = field(default_factory=dict)
    _first: Example | None = None  # the first that broke it
    _attempts: int = 0  # since then
    _hangs: bool = False

    def run(self, seed: int, examples: int) -> Example | None:
        """Each property has its own stream, so it draws the same whichever others run."""
        ways = claimed_ways(self.format, self.property, self.session.claims)
        settings = hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            derandomize=False,
            phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
            verbosity=hypothesis.Verbosity.quiet,
        )
        entries = st.one_of([way.drawn.map(way.route.__or__) for way in ways])
        random = Random(f"{seed} {self.format.id} {self.property.id}")
        with suppress(errors.NoSuchExample, errors.Unsatisfiable):
            return self.tried[
                repr(hypothesis.find(entries, self._breaks, settings=settings, random=random))
            ]
        return None

    def _breaks(self, drawn: Json) -> bool:
        """The target is asked only once about each case, so one that wavers cannot upset the shrinking."""
        if repr(drawn) not in self.tried:
            if self._hangs or (self._first and self._attempts >= self.shrink_attempts):
                return False
            self.tried[repr(drawn)] = self._try(drawn)
        example = self.tried[repr(drawn)]
        if example.is_broken:
            self._first = self._first or example
        return (
            self._first is not None and example.is_broken and _kind(example) == _kind(self._first)
        )

    def _try(self, drawn: Json) -> Example:
        topic, _, name = self.property.id.rpartition("/")
        drawn = {
            "id": name,
            "title": self.property.title,
            "requirements": [self.property.rule],
        } | drawn
        (case,) = expand(
            self.format.spec, {"cases": [drawn]}, f"generated/{topic}", {}, Path(self.property.id)
        )
        start = time.monotonic()
        entry = codec.to_json(run_case(case, self.format, self.session))
        self._attempts += self._first is not None
        if entry.get("blocks") and (
            entry["outcome"] == "skip" or time.monotonic() - start >= self.timeout
        ):
            self._hangs = True  # to shrink that would take a time-out for each attempt
        return Example(drawn, case, entry)


def claimed_ways(format: Format, property: Property, claims: Sequence[Claim]) -> list[Way]:
    return [way for way in property.ways if is_claimed(format, way.route, property.rule, claims)]


@contextmanager
def contained() -> Iterator[None]:
    """Keeps Hypothesis from leaving a folder behind, and from drawing the literals of whatever code is loaded."""
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        configuration.set_hypothesis_home_dir(scratch)
        try:
            with patch.object(providers, "is_local_module_file", lambda path: False, create=True):
                yield
        finally:
            configuration.set_hypothesis_home_dir(None)


def _kind(example: Example) -> tuple[str, list[str]]:
    return example.entry["outcome"], example.case.requirements
