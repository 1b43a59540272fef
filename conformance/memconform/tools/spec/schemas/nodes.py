"""Questions about the subschemas of bundles."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

import jsonschema_rs

from memconform.tools.spec.schemas.bundle import DEFS, Bundle
from memref.io.pointer import MISSING, Json

Node = Json | bool

_LINK = re.compile(re.escape(DEFS) + r"([0-9a-f]{16})")


def text(node: Any) -> str:
    return json.dumps(node, sort_keys=True)


def distinct(values: Iterable[Any]) -> list[Any]:
    return list({text(value): value for value in values}.values())


@cache
def matches(pattern: str, string: str) -> bool:
    return _pattern(pattern).is_valid(string)


@cache
def _pattern(pattern: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator({"pattern": pattern})


def children(nodes: Iterable[Json], key: str | int) -> list[Node]:
    """What these nodes themselves ask of one member of an object or a list."""
    found: list[Node] = []
    for node in nodes:
        if isinstance(key, int):
            found += node.get("prefixItems", [])[key : key + 1] or [node.get("items", True)]
        else:
            own = [
                sub
                for pattern, sub in node.get("patternProperties", {}).items()
                if matches(pattern, key)
            ]
            own += [node["properties"][key]] if key in node.get("properties", {}) else []
            found += own or [node.get("additionalProperties", True)]
    return [child for child in found if child is not True]


def named_keys(nodes: Iterable[Json]) -> list[str]:
    keywords = ("required", "properties", "dependentRequired", "dependentSchemas")
    return list(
        dict.fromkeys(
            key for node in nodes for keyword in keywords for key in node.get(keyword, ())
        )
    )


def conditions(node: Json) -> Iterator[Json]:
    """A node's `if`, and its dependencies written as one."""
    if "if" in node:
        yield {key: node.get(key, True) for key in ("if", "then", "else")}
    required = {key: {"required": keys} for key, keys in node.get("dependentRequired", {}).items()}
    for key, then in (*required.items(), *node.get("dependentSchemas", {}).items()):
        yield {"if": {"type": "object", "required": [key]}, "then": then, "else": True}


def holding(key: str | int, inner: Node) -> Json:
    """An object or a list that has such a member."""
    if isinstance(key, int):
        return {"type": "array", "minItems": key + 1, "prefixItems": [*[True] * key, inner]}
    return {"type": "object", "required": [key], "properties": {key: inner}}


class Nodes:
    """The subschemas of several bundles, and any that are put together from them."""

    def __init__(self, *bundles: Bundle) -> None:
        self._defs = {name: node for bundle in bundles for name, node in bundle.defs.items()}
        self._links = {name: _LINK.findall(text(node)) for name, node in self._defs.items()}
        self._validators: dict[str, jsonschema_rs.Draft202012Validator] = {}
        self._texts: dict[
            int, tuple[str, Node]
        ] = {}  # holds each node, so that its id is not reused

    def text(self, node: Node) -> str:
        if id(node) not in self._texts:
            self._texts[id(node)] = text(node), node
        return self._texts[id(node)][0]

    def validator(self, node: Node) -> jsonschema_rs.Draft202012Validator:
        if (key := self.text(node)) not in self._validators:
            defs, pending = {}, _LINK.findall(key)
            for name in pending:
                if name not in defs:
                    defs[name] = self._defs[name]
                    pending += self._links[name]
            schema = {"$defs": defs, "allOf": [node]}
            self._validators[key] = jsonschema_rs.Draft202012Validator(
                schema, validate_formats=True
            )
        return self._validators[key]

    def accepts(self, node: Node, value: Any) -> bool:
        return self.validator(node).is_valid(value)

    def certain(self, nodes: Iterable[Node]) -> list[Json]:
        """The nodes that every value has to meet: these, and those under `$ref` and `allOf`."""
        return self._closure(nodes, lambda node: ())

    def possible(self, nodes: Iterable[Node], value: Any = MISSING) -> list[Json]:
        """Also the nodes of every branch and condition. Given a value, only of the branches that it meets."""

        def branches(node: Json) -> Iterator[Node]:
            yield from (node[key] for key in ("not", "if") if key in node)
            others = [
                *node.get("anyOf", ()),
                *node.get("oneOf", ()),
                *node.get("dependentSchemas", {}).values(),
            ]
            others += [node[key] for key in ("then", "else") if key in node]
            yield from (other for other in others if value is MISSING or self.accepts(other, value))

        return self._closure(nodes, branches)

    def _closure(self, nodes: Iterable[Node], more: Callable[[Json], Iterable[Node]]) -> list[Json]:
        found: dict[int, Json] = {}
        for node in (pending := list(nodes)):
            node = {"enum": []} if node is False else node
            if node is not True and id(node) not in found:
                found[id(node)] = node
                pending += [self._defs[node["$ref"].removeprefix(DEFS)]] if "$ref" in node else []
                pending += [*node.get("allOf", ()), *more(node)]
        return list(found.values())
