"""Properties: cases whose inputs are drawn, for `fuzz` (docs/fuzz.md).

A format lists its own in `Format.properties`. `api.routes` says what a route is.
"""

from dataclasses import dataclass

from hypothesis.strategies import SearchStrategy

from memref.io.pointer import Json


@dataclass(frozen=True)
class Way:
    """One way to put a property to a target. Its two parts add up to an entry of a case file."""

    route: Json  # decides whether a target is asked
    drawn: SearchStrategy[Json]  # the rest: the inputs, and what is expected


@dataclass(frozen=True)
class Property:
    """Something that must hold for every input that can be drawn."""

    id: str  # KIND/NAME
    title: str
    # The requirement that it tests, without the format in front. A drawn entry may name another.
    rule: str
    ways: list[Way]
