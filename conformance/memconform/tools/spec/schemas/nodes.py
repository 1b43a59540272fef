"""Questions about the subschemas of bundles. A subschema is called a node."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from jsonschema_rs import Draft202012Validator

from memconform.tools.spec.schemas.bundle import DEFS, Bundle
from memref.io.pointer import MISSING, Json

Node = Json | bool
Solve = Callable[[list[Node]], Any]  # gives a value that meets all the nodes, or MISSING

_DEFINITION_NAME = re.compile(re.escape(DEFS) + r"([0-9a-f]{16})")
_KEYWORDS_WITH_KEYS = ("required", "properties", "dependentRequired", "dependentSchemas")


def as_text(value: Any) -> str:
    """JSON that is the same for equal values, so that they can be compared and put in sets."""
    return json.dumps(value, sort_keys=True)


@cache
def matches(pattern: str, text: str) -> bool:
    """Whether a text meets a `pattern`, by the engine that judges whole documents too."""
    return _pattern_validator(pattern).is_valid(text)


@cache
def _pattern_validator(pattern: str) -> Draft202012Validator:
    return Draft202012Validator({"pattern": pattern})


def values_of(nodes: Iterable[Json], keyword: str) -> list[Any]:
    """The value of a keyword in each node that has it."""
    return [node[keyword] for node in nodes if keyword in node]


def lists_its_values(node: Json) -> bool:
    return "enum" in node or "const" in node


def children(nodes: Iterable[Json], key: str | int) -> list[Node]:
    """What these nodes themselves ask of one member of an object or a list."""
    found: list[Node] = []
    for node in nodes:
        if isinstance(key, int):
            found.append(_item_rule(node, key))
        else:
            found += _property_rules(node, key)
    return [child for child in found if child is not True]


def _item_rule(node: Json, index: int) -> Any:
    prefix = node.get("prefixItems", [])
    return prefix[index] if index < len(prefix) else node.get("items", True)


def _property_rules(node: Json, key: str) -> list[Node]:
    rules = []
    for pattern, rule in node.get("patternProperties", {}).items():
        if matches(pattern, key):
            rules.append(rule)
    if key in node.get("properties", {}):
        rules.append(node["properties"][key])
    return rules or [node.get("additionalProperties", True)]


def named_keys(nodes: Iterable[Json]) -> list[str]:
    """The keys of an object that these nodes mention by name."""
    keys = []
    for node in nodes:
        for keyword in _KEYWORDS_WITH_KEYS:
            keys += node.get(keyword, ())
    return list(dict.fromkeys(keys))


def longest_prefix(nodes: Iterable[Json]) -> int:
    """The index from which these nodes treat all items of a list alike."""
    return max(map(len, values_of(nodes, "prefixItems")), default=0)


def conditions(node: Json) -> Iterator[Json]:
    """A node's `if` and each of its dependencies, as a node with `if`, `then` and `else`."""
    if "if" in node:
        yield {keyword: node.get(keyword, True) for keyword in ("if", "then", "else")}
    for key, others in node.get("dependentRequired", {}).items():
        yield _if_present(key, {"required": others})
    for key, rule in node.get("dependentSchemas", {}).items():
        yield _if_present(key, rule)


def _if_present(key: str, then: Node) -> Json:
    return {"if": {"type": "object", "required": [key]}, "then": then, "else": True}


def holding(key: str | int, rule: Node) -> Json:
    """A node for an object or a list that has this member, and whose member meets the rule."""
    if isinstance(key, int):
        anything_before: list[Node] = [True] * key
        return {"type": "array", "minItems": key + 1, "prefixItems": [*anything_before, rule]}
    return {"type": "object", "required": [key], "properties": {key: rule}}


class Nodes:
    """The nodes of several bundles, and any that are put together from them."""

    def __init__(self, *bundles: Bundle) -> None:
        self._defs: Json = {}
        for bundle in bundles:
            self._defs.update(bundle.defs)
        self._names_used_by = {
            name: _DEFINITION_NAME.findall(as_text(node)) for name, node in self._defs.items()
        }
        self._validators: dict[str, Draft202012Validator] = {}
        # By the id() of a node. The node is kept too, so that no other object gets its id.
        self._texts: dict[int, tuple[str, Node]] = {}

    def text(self, node: Node) -> str:
        """`as_text`, worked out once for each node."""
        if id(node) not in self._texts:
            self._texts[id(node)] = (as_text(node), node)
        return self._texts[id(node)][0]

    def validator(self, node: Node) -> Draft202012Validator:
        text = self.text(node)
        if text not in self._validators:
            schema = {"$defs": self._definitions_used_by(text), "allOf": [node]}
            self._validators[text] = Draft202012Validator(schema, validate_formats=True)
        return self._validators[text]

    def accepts(self, node: Node, value: Any) -> bool:
        return self.validator(node).is_valid(value)

    def certain(self, nodes: Iterable[Node]) -> list[Json]:
        """The nodes that every value has to meet: these, and those under `$ref` and `allOf`."""
        return self._closure(nodes, lambda node: [])

    def possible(self, nodes: Iterable[Node], value: Any = MISSING) -> list[Json]:
        """The certain nodes, and those of every branch and condition.

        Given a value, a branch counts only if the value meets it.
        """
        return self._closure(nodes, lambda node: self._branches(node, value))

    def _branches(self, node: Json, value: Any) -> list[Node]:
        tests = [node[keyword] for keyword in ("not", "if") if keyword in node]
        branches = [*node.get("anyOf", ()), *node.get("oneOf", ())]
        branches += node.get("dependentSchemas", {}).values()
        branches += [node[keyword] for keyword in ("then", "else") if keyword in node]
        if value is not MISSING:
            branches = [branch for branch in branches if self.accepts(branch, value)]
        return tests + branches

    def _closure(self, nodes: Iterable[Node], more: Callable[[Json], list[Node]]) -> list[Json]:
        """The nodes, and all that `$ref`, `allOf` and `more` lead to from them."""
        found: dict[int, Json] = {}
        pending = list(nodes)
        for node in pending:
            if node is True or id(node) in found:
                continue
            if node is False:
                node = {"enum": []}  # the same, in a form that has keywords to look at
            found[id(node)] = node
            if "$ref" in node:
                pending.append(self._defs[node["$ref"].removeprefix(DEFS)])
            pending += node.get("allOf", ())
            pending += more(node)
        return list(found.values())

    def _definitions_used_by(self, text: str) -> Json:
        """Only these are compiled with a node, since the search makes thousands of validators."""
        used = {}
        pending = _DEFINITION_NAME.findall(text)
        for name in pending:
            if name not in used:
                used[name] = self._defs[name]
                pending += self._names_used_by[name]
        return used
