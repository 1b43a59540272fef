"""Properties: cases whose inputs are drawn. A format lists its own in `generate.PROPERTIES` (docs/fuzz.md)."""

from dataclasses import dataclass

from hypothesis.strategies import SearchStrategy

from memref.io.pointer import Json


@dataclass(frozen=True)
class Way:
    """One way to put a property to a target. Its two parts add up to an entry of a case file."""

    route: Json  # what decides whether a target is asked: `roles`, `needs`, and `op` or `steps`
    drawn: SearchStrategy[Json]  # the rest


@dataclass(frozen=True)
class Property:
    id: str  # KIND/NAME
    title: str
    rule: str  # the requirement that it tests, without the format in front, unless a drawn entry names another
    ways: list[Way]
