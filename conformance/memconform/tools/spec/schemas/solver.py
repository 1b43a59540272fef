"""Finds a small value that meets a list of schemas, some of which may be negations.

A number or a text is picked from a list of candidates. For an object or a list, the solver builds
the least value that the unconditional rules allow. If that breaks a rule which leaves a choice
(`anyOf`, `oneOf`, `if`, `not`), it tries each way of meeting that rule in turn. A validator
confirms every answer, so the solver may miss a value but never gives a wrong one.
"""

from collections.abc import Iterator
from typing import Any

from memconform.tools.spec.schemas import scalars
from memconform.tools.spec.schemas.choices import Ways, choices_in
from memconform.tools.spec.schemas.containers import Containers
from memconform.tools.spec.schemas.keys import keys_to_try
from memconform.tools.spec.schemas.nodes import Node, Nodes, lists_its_values, values_of
from memref.io.pointer import MISSING, Json

_MOST_STEPS = 20_000  # of one search
_TYPES = ("string", "number", "boolean", "object", "array", "null")


class GaveUpError(Exception):
    """The search was too long, so nothing is known."""


class Solver:
    """Runs searches, and keeps the values that they found for the later ones."""

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._answers: dict[frozenset[str], dict[frozenset[str], Any]] = {}  # by avoided keys
        self.steps = 0  # of all searches so far

    def find(self, rules: list[Node], avoided_keys: frozenset[str] = frozenset()) -> Any:
        """A value, or MISSING. No avoided key is added in order to meet a `not`."""
        search = self._new_search(avoided_keys)
        try:
            return search.solve(rules)
        except (RecursionError, ValueError):  # how Python and the validator meet deep nesting
            raise GaveUpError from None
        finally:
            self.steps += search.steps

    def keys_to_try(self, nodes: list[Json]) -> list[str]:
        search = self._new_search(frozenset())
        keys = keys_to_try(nodes, search.solve)
        self.steps += search.steps
        return keys

    def _new_search(self, avoided_keys: frozenset[str]) -> "_Search":
        return _Search(self._nodes, self._answers.setdefault(avoided_keys, {}), avoided_keys)


class _Search:
    """One search. A question is a set of rules, and is known by their texts."""

    def __init__(
        self, nodes: Nodes, answers: dict[frozenset[str], Any], avoided_keys: frozenset[str]
    ) -> None:
        self._nodes = nodes
        self._answers = answers
        self._asked: set[frozenset[str]] = set()
        self._containers = Containers(nodes, self.solve)
        self._ways = Ways(nodes, self.solve, avoided_keys)
        self.steps = 0

    def solve(self, rules: list[Node]) -> Any:
        """A value that meets the rules, or MISSING.

        A question is tried once. If it comes up again while it is still open, it has no answer,
        which is what ends the search in a recursive schema.
        """
        question = frozenset(self._nodes.text(rule) for rule in rules)
        if question not in self._answers and question not in self._asked:
            self._asked.add(question)
            value = self._first_fitting(rules)
            if value is not MISSING:
                self._answers[question] = value
        return self._answers.get(question, MISSING)

    def _first_fitting(self, rules: list[Node]) -> Any:
        self._count_step()
        certain = self._nodes.certain(rules)
        if self._is_contradictory(certain):
            return MISSING
        validator = self._nodes.validator({"allOf": [True, *rules]})  # `allOf` may not be empty
        for candidate in self._candidates(rules, certain):
            if validator.is_valid(candidate):
                return candidate
        return MISSING

    def _candidates(self, rules: list[Node], certain: list[Json]) -> Iterator[Any]:
        listing = [node for node in certain if lists_its_values(node)]
        if listing:
            yield from scalars.listed(listing)
            return
        possible = self._nodes.possible(rules)
        for type in _TYPES:
            if not _all_allow(certain, type):
                continue
            if type == "string":
                yield from scalars.texts(possible)
            elif type == "number":
                yield from scalars.numbers(possible)
            elif type == "boolean":
                yield from (True, False)
            elif type == "null":
                yield None
            else:
                yield from self._containers_meeting(type, certain, choices_in(certain))
        yield from scalars.listed(possible)

    def _containers_meeting(
        self, type: str, certain: list[Json], choices: list[Json]
    ) -> Iterator[Any]:
        """Objects or lists that meet the certain nodes and the choices that are still open."""
        self._count_step()
        if self._is_contradictory(certain) or not _all_allow(certain, type):
            return
        listing = [node for node in certain if lists_its_values(node)]
        if listing:
            yield from scalars.listed(listing)
            return

        # 1. Build the least value, as if there were no choices.
        containers = self._containers
        build = containers.least_object if type == "object" else containers.least_list
        value = build(certain)
        if value is MISSING:
            return

        # 2. It may happen to meet them all.
        unmet = self._first_unmet(choices, value)
        if unmet is None:
            yield value
            return

        # 3. Take each way to meet that choice as certain, and start again.
        other_choices = [choice for choice in choices if choice is not unmet]
        known = {id(node) for node in certain}
        for way in self._ways.to_meet(unmet, certain, value):
            added = [node for node in self._nodes.certain([way]) if id(node) not in known]
            open_choices = choices_in(added) + other_choices
            yield from self._containers_meeting(type, certain + added, open_choices)

    def _first_unmet(self, choices: list[Json], value: Any) -> Json | None:
        for choice in choices:
            if not self._nodes.accepts(choice, value):
                return choice
        return None

    def _is_contradictory(self, certain: list[Json]) -> bool:
        """Whether one node negates another, or negates `true`."""
        negated = {self._nodes.text(node) for node in values_of(certain, "not")}
        if not negated:
            return False
        return "true" in negated or any(self._nodes.text(node) in negated for node in certain)

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise GaveUpError


def _all_allow(nodes: list[Json], type: str) -> bool:
    """Whether every node allows some value of a type. Integers count as numbers."""
    for allowed in values_of(nodes, "type"):
        names = [allowed] if isinstance(allowed, str) else allowed
        if type not in names and not (type == "number" and "integer" in names):
            return False
    return True
