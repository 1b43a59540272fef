"""The rules that an object or a list can meet in several ways, and those ways.

A choice is a node with just `anyOf`, `oneOf`, `not`, or `if` with `then` and `else`. A way is a
node that a value can meet in order to meet the choice.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memconform.tools.spec.schemas import scalars
from memconform.tools.spec.schemas.containers import REPEATS_AN_ITEM
from memconform.tools.spec.schemas.keys import key_patterns, keys_to_try
from memconform.tools.spec.schemas.nodes import (
    Node,
    Nodes,
    Solve,
    children,
    conditions,
    holding,
    lists_its_values,
    longest_prefix,
    values_of,
)
from memref.io.pointer import MISSING, Json


def choices_in(nodes: list[Json]) -> list[Json]:
    """Negations come last, so that the other choices have narrowed them down."""
    choices = []
    for node in nodes:
        for keyword, branches in node.items():
            if keyword in ("anyOf", "oneOf"):
                choices.append({keyword: branches})
        choices += conditions(node)
    choices += [{"not": negated} for negated in values_of(nodes, "not")]
    return choices


@dataclass(frozen=True)
class Ways:
    """Lists the ways to meet a choice."""

    nodes: Nodes
    solve: Solve
    avoided_keys: frozenset[str]  # none of these is added in order to meet a `not`

    def to_meet(self, choice: Json, certain: list[Json], value: Any) -> Iterator[Node]:
        """`value` is the object or list that meets the `certain` nodes, but not the choice."""
        if "anyOf" in choice:
            yield from choice["anyOf"]
        elif "oneOf" in choice:
            branches = choice["oneOf"]
            for index, branch in enumerate(branches):
                others = branches[:index] + branches[index + 1 :]
                yield {"allOf": [branch, *_negated(others)]}
        elif "if" in choice:
            yield {"allOf": [choice["if"], choice["then"]]}
            yield {"allOf": [{"not": choice["if"]}, choice["else"]]}
        else:
            yield from self._to_break(choice["not"], certain, value)

    def _to_break(self, negated: Node, certain: list[Json], value: Any) -> Iterator[Node]:
        """It is enough to break one keyword of one of the nodes that `negated` is made of."""
        must_hold = {self.nodes.text(node) for node in certain}
        for node in self.nodes.certain([negated]):
            if self.nodes.text(node) in must_hold:
                continue
            if isinstance(value, dict):
                yield from self._to_break_object_rules(node, certain)
            else:
                yield from _to_break_list_rules(node, certain)
            yield from _to_break_choices(node)
            if lists_its_values(node):
                yield from _to_be_unlisted(node, value)

    def _to_break_object_rules(self, node: Json, certain: list[Json]) -> Iterator[Node]:
        # Leave out a required key.
        for key in node.get("required", ()):
            yield {"properties": {key: False}}

        # Give a key a value that it may not have, or use a key that may not be used.
        around = self.nodes.possible([*certain, node])
        for key in keys_to_try(around, self.solve):
            if key in self.avoided_keys:
                continue
            for rule in children([node], key):
                yield holding(key, {"not": rule})
            if "unevaluatedProperties" in node and key not in node.get("properties", ()):
                yield holding(key, {"not": node["unevaluatedProperties"]})
            if not self.nodes.accepts(node.get("propertyNames", True), key):
                yield {"required": [key]}

        # Make up a key that this node forbids and the certain ones allow.
        if "propertyNames" in node:
            forbidden: Json = {"type": "string", "not": node["propertyNames"]}
            for shape in [{}, *key_patterns(around)]:
                key = self.solve([forbidden, shape, *values_of(certain, "propertyNames")])
                if key is not MISSING:
                    yield {"required": [key]}

        yield from _out_of_range(node, "minProperties", "maxProperties")


def _to_break_list_rules(node: Json, certain: list[Json]) -> Iterator[Node]:
    for index in range(longest_prefix([node, *certain]) + 1):
        for rule in children([node], index):
            yield holding(index, {"not": rule})
        if "unevaluatedItems" in node:
            yield holding(index, {"not": node["unevaluatedItems"]})
    yield from _out_of_range(node, "minItems", "maxItems")
    if node.get("uniqueItems"):
        yield {REPEATS_AN_ITEM: True}
    if "contains" in node:
        with_default = {"minContains": 1, **node}
        for limit in _out_of_range(with_default, "minContains", "maxContains"):
            yield {"contains": node["contains"], "minContains": 0, **limit}


def _to_break_choices(node: Json) -> Iterator[Node]:
    if "not" in node:
        yield node["not"]

    # Meet no branch.
    for keyword in ("anyOf", "oneOf"):
        if keyword in node:
            yield {"allOf": _negated(node[keyword])}

    # Meet two branches where only one is allowed.
    branches = node.get("oneOf", [])
    for index in range(1, len(branches)):
        yield {"allOf": [branches[index]], "anyOf": branches[:index]}

    for condition in conditions(node):
        yield {"allOf": [condition["if"], {"not": condition["then"]}]}
        yield {"allOf": [{"not": condition["if"]}, {"not": condition["else"]}]}


def _to_be_unlisted(node: Json, value: Any) -> Iterator[Node]:
    """Differ from `value` in one member or in size, and be none of the other listed values."""
    others = [{"const": other} for other in scalars.listed([node]) if other != value]
    keys = list(value) if isinstance(value, dict) else range(len(value))
    differences = [holding(key, {"not": {"const": value[key]}}) for key in keys]
    differences.append({"minProperties": len(value) + 1, "minItems": len(value) + 1})
    for difference in differences:
        yield {"allOf": [difference, *_negated(others)]}


def _out_of_range(node: Json, lower: str, upper: str) -> Iterator[Json]:
    """Limits that ask for one less than the node's lower limit, or one more than its upper."""
    if node.get(lower):
        yield {upper: node[lower] - 1}
    if upper in node:
        yield {lower: node[upper] + 1}


def _negated(nodes: list[Any]) -> list[Json]:
    return [{"not": node} for node in nodes]
