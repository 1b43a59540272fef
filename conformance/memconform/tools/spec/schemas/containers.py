"""Builds the least object or list that some nodes allow, leaving their choices aside."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memconform.tools.spec.schemas.keys import keys_to_try
from memconform.tools.spec.schemas.nodes import (
    Node,
    Nodes,
    Solve,
    children,
    longest_prefix,
    named_keys,
    values_of,
)
from memref.io.pointer import MISSING, Json

# A keyword of our own, which asks for a list with two equal items.
REPEATS_AN_ITEM = "x-repeats"

_MOST_MEMBERS = 200_000
_LONGEST_SPARE_KEY = 100


@dataclass
class _Quota:
    """A `contains`, and how many of the items so far meet it."""

    rule: Node
    least: int
    most: float
    count: int = 0


@dataclass(frozen=True)
class Containers:
    """Each method gives a value, or MISSING if it finds none."""

    nodes: Nodes
    solve: Solve

    def least_object(self, certain: list[Json]) -> Any:
        built: Json = {}
        for keys in values_of(certain, "required"):
            for key in keys:
                built[key] = self._member(certain, key)
                if built[key] is MISSING:
                    return MISSING

        least, most = _size_limits(certain, "minProperties", "maxProperties")
        if len(built) < least <= most:
            self._fill(built, certain, least)
        return built if least <= len(built) <= most else MISSING

    def _fill(self, built: Json, certain: list[Json], size: int) -> None:
        for key in self._spare_keys(certain, size):
            if key not in built:
                value = self._member(certain, key)
                if value is not MISSING:
                    built[key] = value
            if len(built) == size:
                return

    def _spare_keys(self, certain: list[Json], count: int) -> Iterator[str]:
        """The keys to try, and then the last few of them numbered and lengthened."""
        keys = keys_to_try(certain, self.solve)
        yield from keys
        for number in range(min(count, _MOST_MEMBERS)):
            for key in keys[-3:]:
                yield f"{key}{number}"
        for extra in range(1, min(count, _LONGEST_SPARE_KEY)):
            for key in keys[-3:]:
                yield key + key[-1:] * extra

    def _member(self, certain: list[Json], key: str) -> Any:
        for naming_rule in values_of(certain, "propertyNames"):
            if not self.nodes.accepts(naming_rule, key):
                return MISSING
        rules = children(certain, key)
        for node in certain:
            leftover_rule = node.get("unevaluatedProperties", True)
            if leftover_rule is not True and not self._evaluates(node, key):
                rules.append(leftover_rule)
        return self.solve(rules)

    def _evaluates(self, node: Json, key: str) -> bool:
        """Whether a key may escape the node's `unevaluatedProperties`."""
        inside = self.nodes.possible([node])
        if key in named_keys(inside) or values_of(inside, "additionalProperties"):
            return True
        return bool(children(inside, key))

    def least_list(self, certain: list[Json]) -> Any:
        least, most = _size_limits(certain, "minItems", "maxItems")
        must_repeat = any(values_of(certain, REPEATS_AN_ITEM))
        is_unique = any(values_of(certain, "uniqueItems"))
        quotas = _quotas(certain)
        wanted_counts = [quota.least for quota in quotas]
        if (must_repeat and is_unique) or least > most:
            return MISSING
        if max([least, *wanted_counts]) > _MOST_MEMBERS:
            return MISSING

        # A list that has not met its quotas at this length never will.
        longest = min(most, max(least, 2) + sum(wanted_counts) + longest_prefix(certain))
        if must_repeat:
            least = max(least, 2)

        items: list[Any] = []
        while len(items) < least or any(quota.count < quota.least for quota in quotas):
            if len(items) >= longest:
                return MISSING
            rules = children(certain, len(items))
            if is_unique and items:
                rules.append({"not": {"enum": list(items)}})
            if must_repeat and len(items) == 1:
                rules.append({"const": items[0]})
            item = self._item(rules, quotas)
            if item is MISSING:
                return MISSING
            items.append(item)
            for quota in quotas:
                if self.nodes.accepts(quota.rule, item):
                    quota.count += 1
        return items

    def _item(self, rules: list[Node], quotas: list[_Quota]) -> Any:
        """An item that counts towards all open quotas if it can, or else one, or else none."""
        full = [{"not": quota.rule} for quota in quotas if quota.count >= quota.most]
        wanted = [quota.rule for quota in quotas if quota.count < quota.least]
        attempts = [wanted]
        attempts += [[rule] for rule in wanted]
        attempts.append([])
        for extra_rules in attempts:
            item = self.solve([*rules, *full, *extra_rules])
            if item is not MISSING:
                return item
        return MISSING


def _quotas(certain: list[Json]) -> list[_Quota]:
    quotas = []
    for node in certain:
        if "contains" in node:
            least = int(node.get("minContains", 1))
            quotas.append(_Quota(node["contains"], least, node.get("maxContains", math.inf)))
    return quotas


def _size_limits(certain: list[Json], lower: str, upper: str) -> tuple[int, float]:
    least = max(values_of(certain, lower), default=0)
    most = min(values_of(certain, upper), default=math.inf)
    return int(least), most
