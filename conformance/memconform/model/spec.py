"""The parts of a format's spec, as `spec/FORMAT/` holds them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from memref.io.pointer import Json
from memref.io.schema import Schema

# A broken MUST fails, a broken SHOULD warns, and a MAY is shown but never scored.
Strength = Literal["MUST", "SHOULD", "MAY"]

# What a requirement rests on (docs/judging.md), the firmest first.
Basis = Literal["keyword", "schema", "standard", "claim", "loss", "ruling"]
BASES: dict[Basis, str] = {
    "keyword": "the spec's keyword",
    "schema": "the spec's schema",
    "standard": "a standard that the spec cites",
    "claim": "upstream's documented claim",
    "loss": "the silent loss of data",
    "ruling": "our ruling alone",
}


def can_block(strength: Strength, basis: Basis) -> bool:
    """Whether a rule can withhold a level. A MUST that is only our ruling cannot."""
    return strength == "MUST" and basis != "ruling"


@dataclass(frozen=True)
class Requirement:
    """One rule of a spec, in our own words."""

    id: str
    statement: str
    strength: Strength
    basis: Basis
    level: str
    section: str
    fingerprints: list[str] = field(default_factory=list)  # of the spec's own sentences
    errata: list[str] = field(default_factory=list)
    fix: str | None = None
    untested: str | None = None  # why no case can test it
    revisions: str | None = None  # those that it holds for: "1.4.2-" or "1.0-1.3". None means all
    link: str | None = None  # to its basis, in the pinned source or in the cited standard

    @property
    def can_block(self) -> bool:
        return can_block(self.strength, self.basis)

    @property
    def basis_in_words(self) -> str:
        """Such as "MUST, by the spec's keyword"."""
        return f"{self.strength}, by {BASES[self.basis]}"

    @property
    def citation(self) -> str:
        """Its basis, its section and its link, on one line."""
        words = f"{self.basis_in_words} ({self.section})"
        return f"{words}: {self.link}" if self.link else words


def firmest_basis(requirements: Iterable[Requirement]) -> Basis:
    return min((requirement.basis for requirement in requirements), key=list(BASES).index)


@dataclass(frozen=True)
class Erratum:
    """A place where the spec contradicts itself or is silent, with our ruling."""

    id: str
    title: str
    conflict: str
    ruling: str
    proposal: str  # what the spec's maintainer could change


@dataclass(frozen=True)
class Role:
    """A kind of implementation, such as a validator or a converter."""

    summary: str
    levels: list[str]
    ops: list[str]
    fix: str  # the advice for a failure whose requirement has none of its own
    optional_ops: list[str] = field(default_factory=list)
    one_of: list[str] = field(default_factory=list)  # features, of which a claim needs one
    all_of: list[str] = field(default_factory=list)  # features without which no level is awarded
    destructive: bool = False  # its cases wipe the target's data


@dataclass(frozen=True)
class Operation:
    """Something that the suite can ask of an implementation."""

    summary: str
    inputs: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)  # the inputs that it may write to
    options: Json = field(default_factory=dict)  # a JSON Schema
    result: Json = field(default_factory=dict)  # a JSON Schema

    @cached_property
    def options_schema(self) -> Schema:
        return Schema(self.options)

    @cached_property
    def result_schema(self) -> Schema:
        return Schema(self.result)


@dataclass(frozen=True)
class Expectation:
    """A key that a case may have under `expect`."""

    summary: str
    schema: Schema  # of the key's value
