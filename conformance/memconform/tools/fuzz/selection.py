"""Which properties a run tries."""

from collections.abc import Sequence
from dataclasses import dataclass

from memconform.api import Format
from memconform.api.properties import Property, Way
from memconform.errors import UsageError
from memconform.harness.routes import is_claimed
from memconform.harness.selection import matches
from memconform.model.target import Claim


@dataclass(frozen=True, repr=False)
class FormatProperty:
    """A property, with the format that it belongs to."""

    format: Format
    property: Property
    topic: str  # generated/KIND
    name: str
    id: str  # FORMAT/generated/KIND/NAME, as in a result

    def claimed_ways(self, claims: Sequence[Claim]) -> list[Way]:
        rule = self.property.rule
        ways = self.property.ways
        return [way for way in ways if is_claimed(self.format, way.route, rule, claims)]


def properties_of(format: Format) -> list[FormatProperty]:
    found = []
    for property in format.properties():
        topic, _, name = f"generated/{property.id}".rpartition("/")
        found.append(FormatProperty(format, property, topic, name, f"{format.id}/{topic}/{name}"))
    return found


def select(formats: Sequence[Format], patterns: Sequence[str]) -> list[FormatProperty]:
    """Those that match a pattern, or all. A pattern that matches nothing is a mistake."""
    available = []
    for format in formats:
        available += properties_of(format)
    if not patterns:
        return available

    chosen_ids = set()
    for pattern in patterns:
        ids = {one.id for one in available if matches(one.id, pattern)}
        if not ids:
            starts = dict.fromkeys(f"{one.format.id}/{one.topic}" for one in available)
            hint = f"their ids start with {', '.join(starts)}"
            raise UsageError(f"--property {pattern} matches no property; {hint}")
        chosen_ids |= ids
    return [one for one in available if one.id in chosen_ids]
