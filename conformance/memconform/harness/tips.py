"""Finds a target's general tips: the warnings that it also gives when nothing is lost.

A tip may hold a field's name, but it does not report that field's loss.
"""

from collections.abc import Iterator
from dataclasses import replace

from memconform.api import Format
from memconform.api.hard_values import Carrier, trials
from memconform.api.hard_values.arrival import Arrival
from memconform.api.judge import Observation, gist, names_field
from memconform.harness.attempt import Attempter
from memconform.model.case import Case, Step
from memref.io.pointer import Json, split


class Tips:
    """The tips of one target. It is asked for them once for each route on which it warns."""

    def __init__(self) -> None:
        self.known: frozenset[str] = frozenset()  # each as its `gist`
        self._tried: set[tuple[str, str]] = set()  # formats and carriers

    def learn(self, seen: list[Observation], format: Format, attempt: Attempter) -> bool:
        """Whether a warning in these steps turns out to be a tip, so that they were misjudged."""
        warned = [observation for observation in seen if observation.warnings]
        for observation in warned:
            for carrier in _carriers_for(observation.case, observation.step, format):
                if (format.id, carrier.name) not in self._tried:
                    self._tried.add((format.id, carrier.name))
                    self.known |= _tips_of(carrier, observation.case, attempt)
        return any(replace(one, tips=self.known).warnings != one.warnings for one in warned)


def _carriers_for(case: Case, step: Step, format: Format) -> Iterator[Carrier]:
    """Those that take a step like this, and ask for no role or feature that the case does not."""
    for declared in format.hard_values():
        route = declared.route
        if not isinstance(declared, Carrier) or route["roles"] != case.roles:
            continue
        if not set(route.get("needs", [])) <= set(case.needs):
            continue
        if any(_is_like(step, own) for own in route.get("steps", [route])):
            yield declared


def _is_like(step: Step, other: Json) -> bool:
    """The same operation, with an option in common if it has any."""
    options = other.get("options", {})
    shared = [name for name in options if step.options.get(name) == options[name]]
    return other["op"] == step.op and bool(shared or not options)


def _tips_of(carrier: Carrier, case: Case, attempt: Attempter) -> set[str]:
    """The warnings for the least record, apart from any about a key that even it lost."""
    arrival = Arrival(carrier, is_plain=True)
    steps = trials.of_the_least_record(carrier).steps
    tried = attempt(replace(case, steps=steps), {"arrives": arrival})
    if tried.result.outcome != "pass":
        return set()
    lost = [split(pointer)[0] for pointer in arrival.excused]
    tips = set()
    for observation in tried.seen:
        for warning in observation.reply.warnings:
            if not any(names_field(warning, key) for key in lost):
                tips.add(gist(warning))
    return tips
