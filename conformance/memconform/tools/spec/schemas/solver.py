"""Finds a small value that meets a list of schemas, some of which may be negations.

It builds the least value that the unconditional rules allow. If that breaks a rule which leaves a choice (`anyOf`,
`oneOf`, `if`, `not`), it tries each way of meeting that rule. A validator confirms every answer.
"""

from collections.abc import Iterator
from itertools import chain
from math import inf
from typing import Any

from memconform.tools.spec.schemas import scalars
from memconform.tools.spec.schemas.nodes import (
    Node,
    Nodes,
    children,
    conditions,
    holding,
    named_keys,
)
from memref.io.pointer import MISSING, Json

_STEPS = 20_000
_LARGEST_LIST = 200_000
_TYPES = ("string", "number", "boolean", "object", "array", "null")
_REPEATS = "x-repeats"  # asks for a list with two equal items


class GaveUpError(Exception):
    """The search was too long, so nothing is known."""


class Solver:
    def __init__(self, nodes: Nodes) -> None:
        self.nodes = nodes
        self._found: dict[tuple[str, frozenset[str]], Any] = {}
        self._tried: set[str] = set()
        self._shunned: frozenset[str] = frozenset()
        self._steps = 0
        self.effort = 0  # the steps of all searches

    def restart(self, shunned: frozenset[str] = frozenset()) -> None:
        self._tried, self._shunned, self._steps = set(), shunned, 0

    def find(self, rules: list[Node], shunned: frozenset[str] = frozenset()) -> Any:
        """A value, or MISSING. It does not add a `shunned` key in order to break a negated schema."""
        self.restart(shunned)
        try:
            return self._solve(rules)
        except (RecursionError, ValueError):  # how Python and the validator meet too deep a nesting
            raise GaveUpError from None

    def keys(self, nodes: list[Json]) -> list[str]:
        """The keys that the nodes name, some for each of their patterns, and one that is new to them all."""
        keys = named_keys(nodes)
        patterns = [
            {"pattern": pattern} for node in nodes for pattern in node.get("patternProperties", ())
        ]
        naming = [node["propertyNames"] for node in nodes if "propertyNames" in node]
        unlike = [
            [*same, *({"not": other} for other in patterns if [other] != same)]
            for same in ([], *([p] for p in patterns))
        ]
        overlaps = [[one, other] for one in patterns for other in patterns]
        for rules in (*unlike, *overlaps):
            for names in ([], *([one] for one in naming)):
                key = self._solve(
                    [
                        {"type": "string", "minLength": 1, "not": {"enum": named_keys(nodes)}},
                        *rules,
                        *names,
                    ]
                )
                keys += [] if key is MISSING else [key]
        return list(dict.fromkeys(keys))

    def _solve(self, rules: list[Node]) -> Any:
        """A question that is open, or has failed in this search, has no answer: that ends recursive schemas."""
        question = "\n".join(sorted(set(map(self.nodes.text, rules))))
        if (question, self._shunned) not in self._found and question not in self._tried:
            self._tried.add(question)
            if (value := self._answer(rules)) is not MISSING:
                self._found[question, self._shunned] = value
        return self._found.get((question, self._shunned), MISSING)

    def _answer(self, rules: list[Node]) -> Any:
        self._step()
        certain = self.nodes.certain(rules)
        if self._contradicts_itself(certain):
            return MISSING
        meets = self.nodes.validator({"allOf": [True, *rules]}).is_valid
        if closed := [node for node in certain if "enum" in node or "const" in node]:
            return next(filter(meets, scalars.listed(closed)), MISSING)
        hints = self.nodes.possible(rules)
        types = [type for type in _TYPES if all(_allows(node, type) for node in certain)]
        values = chain.from_iterable(self._values(type, certain, hints) for type in types)
        return next(filter(meets, chain(values, scalars.listed(hints))), MISSING)

    def _values(self, type: str, certain: list[Json], hints: list[Json]) -> Iterator[Any]:
        if type in ("object", "array"):
            yield from self._choose(type, certain, list(_choices(certain)))
        elif type in ("string", "number"):
            yield from scalars.texts(hints) if type == "string" else scalars.numbers(hints)
        else:
            yield from (True, False) if type == "boolean" else (None,)

    def _choose(self, type: str, certain: list[Json], choices: list[Json]) -> Iterator[Any]:
        self._step()
        if self._contradicts_itself(certain) or not all(_allows(node, type) for node in certain):
            return
        if closed := [node for node in certain if "enum" in node or "const" in node]:
            yield from scalars.listed(closed)
            return
        if (
            value := self._object(certain) if type == "object" else self._array(certain)
        ) is MISSING:
            return
        if (
            unmet := next((one for one in choices if not self.nodes.accepts(one, value)), None)
        ) is None:
            yield value
            return
        rest, known = [one for one in choices if one is not unmet], set(map(id, certain))
        for way in self._ways(unmet, type, certain, value):
            added = [node for node in self.nodes.certain([way]) if id(node) not in known]
            yield from self._choose(type, certain + added, [*_choices(added), *rest])

    def _ways(self, choice: Json, type: str, certain: list[Json], value: Any) -> Iterator[Node]:
        if "anyOf" in choice:
            yield from choice["anyOf"]
        elif branches := choice.get("oneOf"):
            for n, branch in enumerate(branches):
                yield {
                    "allOf": [
                        branch,
                        *({"not": other} for other in branches[:n] + branches[n + 1 :]),
                    ]
                }
        elif "if" in choice:
            yield {"allOf": [choice["if"], choice["then"]]}
            yield {"allOf": [{"not": choice["if"]}, choice["else"]]}
        else:
            met = set(map(self.nodes.text, certain))
            for node in (
                node
                for node in self.nodes.certain([choice["not"]])
                if self.nodes.text(node) not in met
            ):
                yield from (
                    self._breaking_object(node, certain)
                    if type == "object"
                    else _breaking_array(node, certain)
                )
                yield from _breaking_choices(node)
                if "enum" in node or "const" in node:
                    others = [
                        {"not": {"const": other}}
                        for other in scalars.listed([node])
                        if other != value
                    ]
                    yield from ({"allOf": [way, *others]} for way in _differing(value))

    def _breaking_object(self, node: Json, certain: list[Json]) -> Iterator[Node]:
        yield from ({"properties": {key: False}} for key in node.get("required", ()))
        around = self.nodes.possible([*certain, node])
        for key in (key for key in self.keys(around) if key not in self._shunned):
            yield from (holding(key, {"not": child}) for child in children([node], key))
            if "unevaluatedProperties" in node and key not in node.get("properties", ()):
                yield holding(key, {"not": node["unevaluatedProperties"]})
            if not self.nodes.accepts(node.get("propertyNames", True), key):
                yield {"required": [key]}
        if "propertyNames" in node:
            allowed = [one["propertyNames"] for one in certain if "propertyNames" in one]
            for shape in (
                {},
                *({"pattern": p} for one in around for p in one.get("patternProperties", ())),
            ):
                key = self._solve(
                    [{"type": "string", "not": node["propertyNames"]}, shape, *allowed]
                )
                yield from [] if key is MISSING else [{"required": [key]}]
        yield from _beyond(node, "Properties")

    def _object(self, certain: list[Json]) -> Any:
        required = dict.fromkeys(key for node in certain for key in node.get("required", ()))
        built = {}
        for key in required:
            built[key] = self._member(certain, key)
            if built[key] is MISSING:
                return MISSING
        least, most = _span(certain, "Properties")
        for key in self._spare_keys(certain, least) if len(built) < least <= most else ():
            if (
                len(built) < least
                and key not in built
                and (value := self._member(certain, key)) is not MISSING
            ):
                built[key] = value
        return built if least <= len(built) <= most else MISSING

    def _spare_keys(self, certain: list[Json], count: int) -> Iterator[str]:
        keys = self.keys(certain)
        yield from keys
        yield from (f"{key}{n}" for n in range(min(count, _LARGEST_LIST)) for key in keys[-3:])
        yield from (key + key[-1:] * n for n in range(1, min(count, 100)) for key in keys[-3:])

    def _member(self, certain: list[Json], key: str) -> Any:
        if not all(self.nodes.accepts(node.get("propertyNames", True), key) for node in certain):
            return MISSING
        strict = [node for node in certain if node.get("unevaluatedProperties", True) is not True]
        rest = [node["unevaluatedProperties"] for node in strict if not self._evaluates(node, key)]
        return self._solve([*children(certain, key), *rest])

    def _evaluates(self, node: Json, key: str) -> bool:
        inside = self.nodes.possible([node])
        return key in named_keys(inside) or any(
            "additionalProperties" in one or children([one], key) for one in inside
        )

    def _array(self, certain: list[Json]) -> Any:
        least, most = _span(certain, "Items")
        repeats, is_unique = (
            any(node.get(key) for node in certain) for key in (_REPEATS, "uniqueItems")
        )
        counted = [node for node in certain if "contains" in node]
        owed = [int(node.get("minContains", 1)) for node in counted]
        if repeats and is_unique:
            return MISSING
        if least > most or max([least, *owed]) > _LARGEST_LIST:
            return MISSING
        items: list[Any] = []
        longest = min(
            most,
            max(least, 2)
            + sum(owed)
            + max((len(node.get("prefixItems", ())) for node in certain), default=0),
        )
        while len(items) < max(least, 2 * repeats) or any(count > 0 for count in owed):
            rules = children(certain, len(items))
            rules += [{"not": {"enum": list(items)}}] if is_unique and items else []
            rules += [{"const": items[-1]}] if repeats and len(items) == 1 else []
            rules += (
                {"not": one["contains"]}
                for one, count in zip(counted, owed, strict=True)
                if _is_full(one, count)
            )
            wanted = [
                one["contains"] for one, count in zip(counted, owed, strict=True) if count > 0
            ]
            tries = (
                self._solve([*rules, *more]) for more in (wanted, *([one] for one in wanted), [])
            )
            if (
                len(items) >= longest
                or (item := next((one for one in tries if one is not MISSING), MISSING)) is MISSING
            ):
                return MISSING
            items.append(item)
            owed = [
                n - self.nodes.accepts(one["contains"], item)
                for one, n in zip(counted, owed, strict=True)
            ]
        return items

    def _contradicts_itself(self, certain: list[Json]) -> bool:
        negated = [self.nodes.text(node["not"]) for node in certain if "not" in node]
        return bool(negated) and not {"true", *map(self.nodes.text, certain)}.isdisjoint(negated)

    def _step(self) -> None:
        self._steps, self.effort = self._steps + 1, self.effort + 1
        if self._steps > _STEPS:
            raise GaveUpError


def _allows(node: Json, type: str) -> bool:
    names = node.get("type", _TYPES)
    return type in [
        "number" if name == "integer" else name
        for name in ([names] if isinstance(names, str) else names)
    ]


def _choices(certain: list[Json]) -> Iterator[Json]:
    """Negations come last, so that the rest has narrowed them down."""
    for node in certain:
        yield from ({key: value} for key, value in node.items() if key in ("anyOf", "oneOf"))
        yield from conditions(node)
    yield from ({"not": node["not"]} for node in certain if "not" in node)


def _breaking_choices(node: Json) -> Iterator[Node]:
    if "not" in node:
        yield node["not"]
    yield from (
        {"allOf": [{"not": one} for one in node[key]]} for key in ("anyOf", "oneOf") if key in node
    )
    branches = node.get("oneOf", [])
    yield from (
        {"allOf": [branch], "anyOf": branches[:n]} for n, branch in enumerate(branches) if n
    )
    for condition in conditions(node):
        yield {"allOf": [condition["if"], {"not": condition["then"]}]}
        yield {"allOf": [{"not": condition["if"]}, {"not": condition["else"]}]}


def _breaking_array(node: Json, certain: list[Json]) -> Iterator[Node]:
    for index in range(max(len(one.get("prefixItems", ())) for one in (node, *certain)) + 1):
        yield from (holding(index, {"not": child}) for child in children([node], index))
        yield from (
            [holding(index, {"not": node["unevaluatedItems"]})]
            if "unevaluatedItems" in node
            else []
        )
    yield from _beyond(node, "Items")
    if node.get("uniqueItems"):
        yield {_REPEATS: True}
    if "contains" in node:
        for bound in _beyond({"minContains": 1} | node, "Contains"):
            yield {"contains": node["contains"], "minContains": 0} | bound


def _beyond(node: Json, what: str) -> Iterator[Json]:
    if node.get(f"min{what}"):
        yield {f"max{what}": node[f"min{what}"] - 1}
    if f"max{what}" in node:
        yield {f"min{what}": node[f"max{what}"] + 1}


def _differing(value: Any) -> Iterator[Node]:
    """Ways to be another object or list than this one."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield holding(key, {"not": {"const": value[key]}})
    yield {"minProperties": len(value) + 1, "minItems": len(value) + 1}


def _span(certain: list[Json], what: str) -> tuple[int, float]:
    least = max((node.get(f"min{what}", 0) for node in certain), default=0)
    return int(least), min((node.get(f"max{what}", inf) for node in certain), default=inf)


def _is_full(node: Json, owed: int) -> bool:
    return bool(node.get("minContains", 1) - owed >= node.get("maxContains", inf))
