"""What a result says of the suite and the specs, so that it can be read without them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memconform.model.spec import Erratum, Requirement, Role


@dataclass(frozen=True)
class Suite:
    """The build of memconform that made a result."""

    version: str
    digest: str
    scored_up_to: str | None = None  # cases that were added after this version are not scored


@dataclass(frozen=True)
class PinnedSpec:
    """The upstream text that a format's requirements were written from."""

    url: str
    revision: str
    commit: str


@dataclass(frozen=True)
class FormatInfo:
    """A format's levels, roles and errata."""

    title: str
    upstream: PinnedSpec
    levels: Mapping[str, str]  # the name of each, the lowest first
    cumulative: bool  # whether a level includes those below it
    roles: Mapping[str, Role]
    errata: Mapping[str, Erratum]
    note: str | None = None


@dataclass(frozen=True)
class Context:
    """When and how a result was made, and the rules that it refers to."""

    created: str
    suite: Suite
    command: Sequence[str]
    formats: Mapping[str, FormatInfo]
    requirements: Mapping[str, Requirement]


def format_of(id: str) -> str:
    """The format that a requirement or a case belongs to."""
    return id.partition("/")[0]
