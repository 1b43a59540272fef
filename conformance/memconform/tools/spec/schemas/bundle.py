"""A JSON Schema of any draft, with all that it refers to, as one self-contained schema of draft 2020-12.

Each target of a `$ref` is named by a digest of its meaning, so what two versions have in common reads the same in both.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jsonschema_rs

from memconform.tools.spec.schemas.references import Library, Spot
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig
from memref.rules.findings import excerpt
from memref.rules.schema import label

DEFS = "#/$defs/"

_ONE = {
    "additionalProperties",
    "propertyNames",
    "unevaluatedProperties",
    "items",
    "contains",
    "unevaluatedItems",
}
_ONE |= {"not", "if", "then", "else"}
_LISTS = {"allOf", "anyOf", "oneOf", "prefixItems"}
_MAPS = {"properties", "patternProperties", "dependentSchemas"}
_VALUES = {
    "type",
    "enum",
    "const",
    "required",
    "dependentRequired",
    "pattern",
    "format",
    "multipleOf",
    "uniqueItems",
}
_VALUES |= {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "examples", "default"}
_VALUES |= {
    end + what for end in ("min", "max") for what in ("Length", "Items", "Properties", "Contains")
}
_REFS = ("$ref", "$dynamicRef", "$recursiveRef")
KEYWORDS = (
    {"$schema", "$id", "$defs", "definitions", "dependencies", *_REFS}
    | _ONE
    | _LISTS
    | _MAPS
    | _VALUES
)


@dataclass(frozen=True)
class Objection:
    """One reason why a schema rejects a document."""

    rule: Spot  # the keyword, in the schema's own files
    place: Place
    message: str


class Bundle:
    def __init__(self, path: Path, folders: Iterable[Path] = ()) -> None:
        """An `$id` that the schema's own folder lacks is looked for in `folders`."""
        self.path, self._library = path, Library([path.parent, *folders])
        self._origins: dict[
            int, tuple[Spot, Json]
        ] = {}  # holds each node, so that its id is not reused
        self._targets: dict[Spot, Any] = {}
        self._links: dict[Spot, list[tuple[Json, Spot]]] = {}
        pending = [root := Spot(path, ())]
        for spot in pending:
            if spot not in self._links:
                links = self._links[spot] = []
                self._targets[spot] = self._convert(self._library.at(spot), spot, links)
                pending += (target for _, target in links)
        shapes = {
            spot: json.dumps(target, sort_keys=True) for spot, target in self._targets.items()
        }
        names = {spot: self._digest(spot, shapes) for spot in self._targets}
        for link, target in (pair for links in self._links.values() for pair in links):
            link["$ref"] = DEFS + names[target]
        self.defs = {names[spot]: target for spot, target in reversed(self._targets.items())}
        self.root: Json = {"$ref": DEFS + names[root]}
        self._document = self.root | {"$defs": self.defs}
        try:
            self._validator = jsonschema_rs.Draft202012Validator(
                self._document, validate_formats=True
            )
        except ValueError as error:
            raise InputError(
                f"is not a valid JSON Schema: {str(error).splitlines()[0][:200]}", path
            ) from None

    def accepts(self, document: Any) -> bool:
        return self._validator.is_valid(document)

    def objections(self, document: Any) -> Iterator[Objection]:
        for error in self._validator.iter_errors(document):
            yield from self._explain(error)

    def origin(self, node: Any, *keyword: str) -> Spot:
        spot, _ = self._origins.get(id(node), (Spot(self.path, ()), node))
        return spot.inside(*keyword)

    def line_of(self, spot: Spot) -> int:
        return self._library.file(spot.path).line_of(spot.place)

    def _explain(self, error: jsonschema_rs.ValidationError) -> Iterator[Objection]:
        place, details = tuple(error.instance_path), error.kind.as_dict()
        *owner, keyword = error.schema_path
        while owner and id(dig(self._document, owner)) not in self._origins:
            *owner, keyword = owner
        node = dig(self._document, owner)
        rule = self.origin(node, *map(str, error.schema_path[len(owner) :]))
        # Where the value has the type of just one branch, that branch's reasons say more.
        fitting = [
            errors
            for errors in details.get("context", [])
            if not any(_is_mistyped(e, place) for e in errors)
        ]
        if len(fitting) == 1:
            yield from (objection for inner in fitting[0] for objection in self._explain(inner))
        elif "property" in details:
            at = (*place, details["property"])
            yield Objection(rule.inside(details["property"]), at, f"{label(at)} is required")
        elif "unexpected" in details and str(keyword).endswith("Properties"):
            yield from (
                Objection(rule, (*place, k), f"{label((*place, k))} is not allowed")
                for k in details["unexpected"]
            )
        elif error.kind.name == "falseSchema":
            yield Objection(rule, place, f"{label(place)} is not allowed")
        else:
            demand = f": {excerpt(node[keyword], 80)}" if keyword in _VALUES else ""
            yield Objection(rule, place, f"{label(place)} does not meet `{keyword}{demand}`")

    def _convert(self, raw: Any, spot: Spot, links: list[tuple[Json, Spot]]) -> Any:
        if isinstance(raw, bool):
            return raw
        if not isinstance(raw, dict):
            raise InputError(
                f"is not a valid JSON Schema: {label(spot.place)} is no schema",
                spot.path,
                self.line_of(spot),
            )
        is_old_draft = bool(
            re.search(r"draft-0[3-7]", str(dig(self._library.file(spot.path).data, ["$schema"])))
        )
        raw = {"$ref": raw["$ref"]} if is_old_draft and "$ref" in raw else _modern(raw)
        node: Json = {}
        for key, value in sorted(raw.items()):
            if key in _REFS and (target := self._library.follow(value, spot)):
                node["$ref"] = ""
                links.append((node, target))
            elif key in _ONE:
                node[key] = self._convert(value, spot.inside(key), links)
            elif key in _LISTS and isinstance(value, list):
                node[key] = [
                    self._convert(one, spot.inside(key, n), links) for n, one in enumerate(value)
                ]
            elif key in _MAPS and isinstance(value, dict):
                node[key] = {
                    name: self._convert(value[name], spot.inside(key, name), links)
                    for name in sorted(value)
                }
            elif key in _VALUES | _LISTS | _MAPS:
                node[key] = value
        self._origins[id(node)] = spot, node
        return node or True

    def _digest(self, start: Spot, shapes: dict[Spot, str]) -> str:
        numbers, reached, parts = {start: 0}, [start], []
        for spot in reached:
            for _, target in self._links[spot]:
                if target not in numbers:
                    numbers[target] = len(reached)
                    reached.append(target)
            parts.append((shapes[spot], [numbers[target] for _, target in self._links[spot]]))
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _is_mistyped(error: jsonschema_rs.ValidationError, place: Place) -> bool:
    return error.kind.name == "type" and tuple(error.instance_path) == place


def _modern(raw: Json) -> Json:
    """The keywords of earlier drafts as 2020-12 spells them."""
    node = dict(raw)
    if isinstance(node.get("items"), list):
        node |= {"prefixItems": node["items"], "items": node.get("additionalItems", True)}
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(node.get(exclusive), bool) and node.pop(exclusive) and bound in node:
            node[exclusive] = node.pop(bound)
    for key, needs in (
        node["dependencies"].items() if isinstance(node.get("dependencies"), dict) else ()
    ):
        node.setdefault("dependentRequired" if isinstance(needs, list) else "dependentSchemas", {})[
            key
        ] = needs
    if not isinstance(node.get("examples", []), list):
        del node["examples"]
    return node
