"""The ways in which a new schema rejects what an old one accepted, each with a document that shows it.

Adding an optional field to an open object is no break, though some value of that name was allowed before and no longer
is. So no document counts that uses a field which only the new schema declares.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

from memconform.tools.spec.schemas.bundle import Bundle, Objection
from memconform.tools.spec.schemas.nodes import (
    Node,
    Nodes,
    children,
    distinct,
    holding,
    named_keys,
    text,
)
from memconform.tools.spec.schemas.references import Spot
from memconform.tools.spec.schemas.solver import GaveUpError, Solver
from memref.io.pointer import MISSING, Json, Place

_MOST_PLACES = 5_000
_EFFORT = 20_000  # past this many steps, each difference gets only its first try
_SHRUNK_LIST = 20
_NO_DEMAND = {"$ref", "allOf", "examples", "default", "then", "else", "minContains", "maxContains"}
_ON_MEMBERS = {"properties", "patternProperties", "additionalProperties", "prefixItems", "items"}
_COMPANIONS = {"if": ("then", "else"), "contains": ("minContains", "maxContains")}
_ON_TEXT = {"pattern", "format", "minLength", "maxLength"}
_CHOICES = {"anyOf", "oneOf", "not", "if", "dependentSchemas"}
# No finite set of tries shows that a change to one of these is harmless.
_UNDECIDED = {"pattern", "format", "unevaluatedProperties", "unevaluatedItems"}


@dataclass(frozen=True)
class Break:
    objection: Objection
    witness: Any


@dataclass(frozen=True)
class Suspicion:
    rule: Spot
    place: Place
    keyword: str | None  # None when the search gave up on the whole schema


@dataclass(frozen=True)
class _Site:
    """A place in a document, with every node that may apply to it."""

    place: Place
    old: list[Json]
    new: list[Json]


class Comparison:
    def __init__(self, old: Bundle, new: Bundle, documents: Iterable[Any] = ()) -> None:
        self._old, self._new, self._nodes = old, new, Nodes(old, new)
        self._solver = Solver(self._nodes)
        self._breaks: dict[Spot, Break] = {}
        self.suspicions: list[Suspicion] = []
        self.new_fields: list[tuple[Spot, Place]] = []
        self._has_more_to_find, self._met_novelty = True, False
        if old.root == new.root:
            return
        # One search of the whole decides the verdict. Those from each difference then name the other breaks.
        outcome = self._search((), True)
        self._has_more_to_find = outcome is not False or self._met_novelty
        for site in self._sites():
            self._search_at(site)
        if outcome is None and not self._breaks:
            self.suspicions.append(Suspicion(new.origin(None), (), None))
        for document in documents:
            self._consider(document)
        self.suspicions = [one for one in self.suspicions if one.rule not in self._breaks]

    @property
    def breaks(self) -> list[Break]:
        """One for each rule of the new schema, the smallest witness first."""
        return sorted(self._breaks.values(), key=lambda one: len(text(one.witness)))

    def is_witness(self, document: Any) -> bool:
        return (
            self._old.accepts(document)
            and not self._new.accepts(document)
            and not self._novelties(document)
        )

    def _sites(self) -> Iterator[_Site]:
        """The places where the schemas differ, the shallowest first."""
        pending: list[tuple[Place, list[Node], list[Node]]] = [
            ((), [self._old.root], [self._new.root])
        ]
        seen: set[tuple[frozenset[str], frozenset[str]]] = set()
        for place, olds, news in pending:
            pair = frozenset(map(text, olds)), frozenset(map(text, news))
            if pair[0] == pair[1] or pair in seen or not news or len(seen) > _MOST_PLACES:
                continue
            seen.add(pair)
            yield (site := _Site(place, self._nodes.possible(olds), self._nodes.possible(news)))
            for key in self._members(site):
                if owner := _introducer(key, site.old, site.new):
                    if not any(key in node.get("required", ()) for node in site.new):
                        self.new_fields.append(
                            (self._new.origin(owner, "properties", str(key)), (*place, key))
                        )
                else:
                    pending.append(
                        ((*place, key), children(site.old, key), children(site.new, key))
                    )

    def _members(self, site: _Site) -> list[str | int]:
        both = site.old + site.new
        self._solver.restart()
        return [
            *self._solver.keys(both),
            *range(max(len(node.get("prefixItems", ())) for node in [{}, *both]) + 1),
        ]

    def _search_at(self, site: _Site) -> None:
        before = {text(demand) for node in site.old for _, demand in _demands(node)}
        for node in site.new:
            for keyword, demand in _demands(node):
                if text(demand) not in before:
                    found = self._search(site.place, {"not": demand})
                    if found is None or (not found and self._is_doubtful(site, keyword, demand)):
                        self.suspicions.append(
                            Suspicion(self._new.origin(node, keyword), site.place, keyword)
                        )
        kept = set(map(text, site.new))
        for branch in distinct(
            one for node in site.old for key in ("anyOf", "oneOf") for one in node.get(key, ())
        ):
            if text(branch) not in kept:
                self._search(site.place, branch)

    def _search(self, place: Place, aim: Node) -> bool | None:
        """Looks for a witness that has such a value at this place. None when it gave up."""
        rules = [self._old.root, _nested(place, aim)]
        shunned: frozenset[str] = frozenset()
        try:
            if (document := self._solver.find(rules)) is MISSING or self._consider(document):
                return document is not MISSING
            if not self._has_more_to_find or self._solver.effort > _EFFORT:
                return False
            while (
                document := self._solver.find([*rules, {"not": self._new.root}], shunned)
            ) is not MISSING:
                if (novelties := self._novelties(document)) <= shunned:
                    return self._consider(document)
                shunned, self._met_novelty = shunned | novelties, True
        except GaveUpError:
            return None
        return False

    def _is_doubtful(self, site: _Site, keyword: str, demand: Json) -> bool:
        """Whether a new demand that has no witness may still be tighter."""
        if (
            keyword in _CHOICES
            or not site.old
            or any("enum" in node or "const" in node for node in site.old)
        ):
            return False
        try:
            before = [{keyword: node[keyword]} for node in site.old if keyword in node]
            if (
                keyword in _UNDECIDED and before
            ):  # unless it lets something new in, it was hardly meant to loosen
                return self._solver.find([demand, {"not": {"anyOf": before}}]) is MISSING
            if before and keyword.startswith(("min", "max")):
                sign = 1 if keyword.startswith("min") else -1
                return all(sign * demand[keyword] > sign * one[keyword] for one in before)
            has_branches = any(node.keys() & _CHOICES for node in site.new)
            if (
                keyword in _ON_TEXT
                and not has_branches
                and any(node.keys() & _UNDECIDED for node in site.old)
            ):
                return self._solver.find([*before, {"not": demand}]) is not MISSING
            # The old rules for this place allow a breach, but no whole document could be built around it.
            alone = self._solver.find([*site.old, {"not": demand}])
            return (
                alone is not MISSING
                and self._solver.find([self._old.root, _nested(site.place, True)]) is MISSING
            )
        except GaveUpError:
            return True

    def _consider(self, document: Any) -> bool:
        if not self.is_witness(document):
            return False
        rules = dict.fromkeys(objection.rule for objection in self._new.objections(document))
        for rule in (rule for rule in rules if rule not in self._breaks):
            witness = self._shrunk(document, rule)
            objection = next(one for one in self._new.objections(witness) if one.rule == rule)
            self._breaks[rule] = Break(objection, witness)
        return True

    def _shrunk(self, document: Any, rule: Spot) -> Any:
        def shows(smaller: Any) -> bool:
            return self.is_witness(smaller) and any(
                one.rule == rule for one in self._new.objections(smaller)
            )

        while (smaller := next(filter(shows, _smaller(document)), MISSING)) is not MISSING:
            document = smaller
        return document

    def _novelties(self, document: Any) -> set[str]:
        """The keys in a document that only the new schema declares."""
        found = set()
        pending: list[tuple[Any, list[Node], list[Node]]] = [
            (document, [self._old.root], [self._new.root])
        ]
        for value, olds, news in pending:
            if isinstance(value, dict | list) and news and olds != news:
                old, new = self._nodes.possible(olds, value), self._nodes.possible(news)
                for key in value if isinstance(value, dict) else range(len(value)):
                    if _introducer(key, old, new):
                        found.add(str(key))
                    else:
                        pending.append((value[key], children(old, key), children(new, key)))
        return found


def _introducer(key: str | int, old: list[Json], new: list[Json]) -> Json | None:
    """The new node that declares a field of which the old ones say nothing."""
    if key in named_keys(old) or any(child is not False for child in children(old, key)):
        return None
    return next(
        (node for node in new if node.get("properties", {}).get(key, False) is not False), None
    )


def _demands(node: Json) -> Iterator[tuple[str, Json]]:
    """What a node asks of the value itself, one demand at a time."""
    for keyword in sorted(node.keys() - _NO_DEMAND - _ON_MEMBERS):
        if keyword == "required":
            yield from ((keyword, {keyword: [key]}) for key in node[keyword])
        else:
            yield (
                keyword,
                {key: node[key] for key in (keyword, *_COMPANIONS.get(keyword, ())) if key in node},
            )


def _nested(place: Place, aim: Node) -> Node:
    return reduce(lambda inner, key: holding(key, inner), reversed(place), aim)


def _smaller(value: Any) -> Iterator[Any]:
    """The value with one member less, at any depth."""
    if isinstance(value, dict):
        yield from ({key: item for key, item in value.items() if key != gone} for gone in value)
        yield from (value | {key: smaller} for key in value for smaller in _smaller(value[key]))
    elif isinstance(value, list) and len(value) <= _SHRUNK_LIST:
        for n, item in enumerate(value):
            yield from (
                [*value[:n], *middle, *value[n + 1 :]]
                for middle in ([], *([one] for one in _smaller(item)))
            )
