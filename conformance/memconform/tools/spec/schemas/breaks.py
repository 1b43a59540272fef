"""The ways in which a new schema rejects what an old one accepted.

A witness is a document that the old schema accepts and the new one rejects. Adding an optional
field to an open object is no break, though some value of that name was allowed before and no
longer is. So a document that uses a field which only the new schema declares is no witness.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from memconform.tools.spec.schemas.bundle import Bundle, Violation
from memconform.tools.spec.schemas.nodes import (
    Node,
    Nodes,
    as_text,
    children,
    holding,
    lists_its_values,
    longest_prefix,
    named_keys,
    values_of,
)
from memconform.tools.spec.schemas.references import Location
from memconform.tools.spec.schemas.shrinking import shrunk
from memconform.tools.spec.schemas.solver import GaveUpError, Solver
from memref.io.pointer import MISSING, Json, Place

_MOST_PLACES = 5_000
_THOROUGH_STEPS = 20_000  # past this many steps, each difference gets only its first try

# These ask nothing of the value itself, or only together with another keyword.
_NO_DEMAND = {
    *("$ref", "allOf", "examples", "default"),
    *("properties", "patternProperties", "additionalProperties", "prefixItems", "items"),
    *("then", "else", "minContains", "maxContains"),
}
_COMPANIONS = {"if": ("then", "else"), "contains": ("minContains", "maxContains")}
_ON_TEXT = {"pattern", "format", "minLength", "maxLength"}
_CHOICES = {"anyOf", "oneOf", "not", "if", "dependentSchemas"}
# No finite set of tries shows that a change to one of these is harmless.
_UNDECIDABLE = {"pattern", "format", "unevaluatedProperties", "unevaluatedItems"}


@dataclass(frozen=True)
class Break:
    violation: Violation
    witness: Any


@dataclass(frozen=True)
class Suspicion:
    """A rule that looks stricter than it was, though no witness was found."""

    rule: Location
    place: Place
    keyword: str | None  # None when the search gave up on the whole schema


@dataclass(frozen=True)
class NewField:
    """An optional field that only the new schema declares."""

    declaration: Location
    place: Place


@dataclass(frozen=True)
class _Site:
    """A place in a document, with every node of each schema that may apply to it."""

    place: Place
    old: list[Json]
    new: list[Json]


class _Outcome(Enum):
    FOUND = auto()
    NOT_FOUND = auto()
    GAVE_UP = auto()


class Comparison:
    """Compares two schemas. `documents` are tried as witnesses too."""

    def __init__(self, old: Bundle, new: Bundle, documents: Iterable[Any] = ()) -> None:
        self._old = old
        self._new = new
        self._nodes = Nodes(old, new)
        self._solver = Solver(self._nodes)
        self._breaks: dict[Location, Break] = {}
        self._may_have_witness = True
        self._has_met_new_field = False
        self.suspicions: list[Suspicion] = []
        self.new_fields: list[NewField] = []
        if old.root != new.root:
            self._compare(documents)

    @property
    def breaks(self) -> list[Break]:
        """One for each rule of the new schema, the smallest witness first."""
        return sorted(self._breaks.values(), key=lambda one: len(as_text(one.witness)))

    def is_witness(self, document: Any) -> bool:
        if not self._old.accepts(document) or self._new.accepts(document):
            return False
        return not self._new_fields_in(document)

    def _compare(self, documents: Iterable[Any]) -> None:
        # 1. One search of the whole schema decides the verdict.
        outcome = self._search((), True)
        self._may_have_witness = outcome is not _Outcome.NOT_FOUND or self._has_met_new_field

        # 2. A search from each difference names the other breaks.
        for site in self._differing_sites():
            self._search_new_demands(site)
            self._search_lost_branches(site)
        if outcome is _Outcome.GAVE_UP and not self._breaks:
            self.suspicions.append(Suspicion(Location(self._new.path, ()), (), None))

        # 3. The given documents may show what the searches missed.
        for document in documents:
            self._record_if_witness(document)
        self.suspicions = [one for one in self.suspicions if one.rule not in self._breaks]

    def _differing_sites(self) -> Iterator[_Site]:
        """The places where the schemas differ, the shallowest first. It notes new fields too."""
        pending: list[tuple[Place, list[Node], list[Node]]] = []
        pending.append(((), [self._old.root], [self._new.root]))
        seen: set[tuple[frozenset[str], frozenset[str]]] = set()
        for place, old_rules, new_rules in pending:
            old_texts = frozenset(map(as_text, old_rules))
            new_texts = frozenset(map(as_text, new_rules))
            if not new_rules or old_texts == new_texts or (old_texts, new_texts) in seen:
                continue
            if len(seen) > _MOST_PLACES:
                return
            seen.add((old_texts, new_texts))
            site = _Site(place, self._nodes.possible(old_rules), self._nodes.possible(new_rules))
            yield site

            both = site.old + site.new
            members: list[str | int] = [*self._solver.keys_to_try(both)]
            members += range(longest_prefix(both) + 1)
            for key in members:
                inside = (*place, key)
                declarer = _declarer_of_new_field(key, site.old, site.new)
                if declarer is None:
                    pending.append((inside, children(site.old, key), children(site.new, key)))
                elif not any(key in keys for keys in values_of(site.new, "required")):
                    declaration = self._new.origin(declarer, "properties", str(key))
                    self.new_fields.append(NewField(declaration, inside))

    def _search_new_demands(self, site: _Site) -> None:
        """Try to break each demand that the old schema did not make here."""
        old_demands: set[str] = set()
        for node in site.old:
            old_demands.update(as_text(demand) for _, demand in _demands(node))
        for node in site.new:
            for keyword, demand in _demands(node):
                if as_text(demand) in old_demands:
                    continue
                outcome = self._search(site.place, {"not": demand})
                if outcome is _Outcome.FOUND:
                    continue
                if outcome is _Outcome.GAVE_UP or self._is_suspect(site, keyword, demand):
                    rule = self._new.origin(node, keyword)
                    self.suspicions.append(Suspicion(rule, site.place, keyword))

    def _search_lost_branches(self, site: _Site) -> None:
        """Try a value for each branch that the new schema no longer has here."""
        done = set(map(as_text, site.new))
        for node in site.old:
            for branch in [*node.get("anyOf", ()), *node.get("oneOf", ())]:
                if as_text(branch) not in done:
                    done.add(as_text(branch))
                    self._search(site.place, branch)

    def _search(self, place: Place, aim: Node) -> _Outcome:
        """Look for a witness whose value at this place meets `aim`, and record it."""
        try:
            is_found = self._find_witness([self._old.root, _nested(place, aim)])
        except GaveUpError:
            return _Outcome.GAVE_UP
        return _Outcome.FOUND if is_found else _Outcome.NOT_FOUND

    def _find_witness(self, rules: list[Node]) -> bool:
        # The least document often is a witness already, and is cheap to find.
        document = self._solver.find(rules)
        if document is MISSING:
            return False
        if self._record_if_witness(document):
            return True
        if not self._may_have_witness or self._solver.steps > _THOROUGH_STEPS:
            return False

        # Ask for one that the new schema rejects, and again without each new field that it uses.
        avoided: frozenset[str] = frozenset()
        while True:
            document = self._solver.find([*rules, {"not": self._new.root}], avoided)
            if document is MISSING:
                return False
            new_fields = self._new_fields_in(document)
            if new_fields <= avoided:
                return self._record_if_witness(document)
            avoided |= new_fields
            self._has_met_new_field = True

    def _is_suspect(self, site: _Site, keyword: str, demand: Json) -> bool:
        """Whether a new demand that has no witness may still be stricter."""
        if keyword in _CHOICES or not site.old or any(map(lists_its_values, site.old)):
            return False  # the search tries all that these allow
        try:
            return self._looks_stricter(site, keyword, demand)
        except GaveUpError:
            return True

    def _looks_stricter(self, site: _Site, keyword: str, demand: Json) -> bool:
        old_values = values_of(site.old, keyword)
        old_demands = [{keyword: value} for value in old_values]
        if old_values and keyword in _UNDECIDABLE:
            # Unless it lets something new in, it was hardly meant to loosen.
            return not self._is_satisfiable(demand, {"not": {"anyOf": old_demands}})
        if old_values and keyword.startswith("min"):
            return bool(demand[keyword] > max(old_values))
        if old_values and keyword.startswith("max"):
            return bool(demand[keyword] < min(old_values))

        has_choices = any(node.keys() & _CHOICES for node in site.new)
        was_undecidable = any(node.keys() & _UNDECIDABLE for node in site.old)
        if keyword in _ON_TEXT and was_undecidable and not has_choices:
            return self._is_satisfiable(*old_demands, {"not": demand})

        # The old rules for this place allow a breach, but no document could be built around it.
        if not self._is_satisfiable(*site.old, {"not": demand}):
            return False
        return not self._is_satisfiable(self._old.root, _nested(site.place, True))

    def _is_satisfiable(self, *rules: Node) -> bool:
        return self._solver.find(list(rules)) is not MISSING

    def _record_if_witness(self, document: Any) -> bool:
        if not self.is_witness(document):
            return False
        for violation in self._new.violations(document):
            if violation.rule not in self._breaks:
                self._breaks[violation.rule] = self._smallest_break(document, violation.rule)
        return True

    def _smallest_break(self, document: Any, rule: Location) -> Break:
        def violations_of_rule(candidate: Any) -> list[Violation]:
            return [one for one in self._new.violations(candidate) if one.rule == rule]

        def shows_the_break(candidate: Any) -> bool:
            return self.is_witness(candidate) and bool(violations_of_rule(candidate))

        witness = shrunk(document, shows_the_break)
        return Break(violations_of_rule(witness)[0], witness)

    def _new_fields_in(self, document: Any) -> set[str]:
        """The keys in a document that only the new schema declares."""
        found = set()
        pending: list[tuple[Any, list[Node], list[Node]]] = []
        pending.append((document, [self._old.root], [self._new.root]))
        for value, old_rules, new_rules in pending:
            if not isinstance(value, dict | list) or not new_rules or old_rules == new_rules:
                continue
            old = self._nodes.possible(old_rules, value)
            new = self._nodes.possible(new_rules)
            keys = list(value) if isinstance(value, dict) else range(len(value))
            for key in keys:
                if _declarer_of_new_field(key, old, new):
                    found.add(str(key))
                else:
                    pending.append((value[key], children(old, key), children(new, key)))
        return found


def _declarer_of_new_field(key: str | int, old: list[Json], new: list[Json]) -> Json | None:
    """The new node that declares this field, if the old nodes say nothing of it."""
    if key in named_keys(old) or any(rule is not False for rule in children(old, key)):
        return None
    for node in new:
        if node.get("properties", {}).get(key, False) is not False:
            return node
    return None


def _demands(node: Json) -> Iterator[tuple[str, Json]]:
    """What a node asks of the value itself: each keyword, with a node that asks just that."""
    for keyword in sorted(node.keys() - _NO_DEMAND):
        if keyword == "required":
            for key in node["required"]:
                yield keyword, {"required": [key]}
        else:
            together = (keyword, *_COMPANIONS.get(keyword, ()))
            yield keyword, {one: node[one] for one in together if one in node}


def _nested(place: Place, rule: Node) -> Node:
    """A node for a document that has a value at this place which meets the rule."""
    for key in reversed(place):
        rule = holding(key, rule)
    return rule
