"""A JSON Schema of any draft, with all that it refers to, as one schema of draft 2020-12.

Each target of a `$ref` is named by a digest of its meaning, so what two versions of a schema have
in common reads the same in both.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError

from memconform.tools.spec.schemas import keywords
from memconform.tools.spec.schemas.references import Location, SchemaFiles
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig
from memref.io.schema import label
from memref.rules.findings import excerpt

DEFS = "#/$defs/"

_OLD_DRAFT = re.compile(r"draft-0[3-7]")


@dataclass(frozen=True)
class Violation:
    """One reason why a schema rejects a document."""

    rule: Location  # the keyword, in the schema's own files
    place: Place  # in the document
    message: str


@dataclass(frozen=True)
class _Link:
    node: Json  # its `$ref` is filled in once the target has a name
    target: Location


@dataclass(frozen=True)
class _Definition:
    """The root of the schema or the target of a `$ref`, converted."""

    node: Json | bool
    links: list[_Link]  # the references inside it
    text: str  # the node as JSON, with each `$ref` still blank


class Bundle:
    """A self-contained schema that knows where each of its parts came from."""

    def __init__(self, path: Path, folders: Iterable[Path] = ()) -> None:
        """An `$id` that the schema's own folder lacks is looked for in `folders`."""
        self.path = path
        self._files = SchemaFiles([path.parent, *folders])
        # By the id() of a node. The node is kept too, so that no other object gets its id.
        self._origins: dict[int, tuple[Location, Json]] = {}

        start = Location(path, ())
        definitions = self._definitions_from(start)
        names = {location: _digest(location, definitions) for location in definitions}
        self.files = list(dict.fromkeys(location.path for location in definitions))
        self.defs: Json = {}
        for location, definition in definitions.items():
            self.defs.setdefault(names[location], definition.node)
            for link in definition.links:
                link.node["$ref"] = DEFS + names[link.target]

        self.root: Json = {"$ref": DEFS + names[start]}
        self._schema = {**self.root, "$defs": self.defs}
        try:
            self._validator = Draft202012Validator(self._schema, validate_formats=True)
        except ValueError as error:
            cause = str(error).splitlines()[0][:200]
            raise InputError(f"is not a valid JSON Schema: {cause}", path) from None

    def accepts(self, document: Any) -> bool:
        return self._validator.is_valid(document)

    def violations(self, document: Any) -> Iterator[Violation]:
        for error in self._validator.iter_errors(document):
            yield from self._explain(error)

    def origin(self, node: Any, *keys: str) -> Location:
        """Where a node of this bundle, or something inside it, stands in the schema's files."""
        if id(node) not in self._origins:
            return Location(self.path, keys)
        location, _ = self._origins[id(node)]
        return location.inside(*keys)

    def line_of(self, location: Location) -> int:
        return self._files.parsed(location.path).line_of(location.place)

    def _definitions_from(self, start: Location) -> dict[Location, _Definition]:
        definitions = {}
        pending = [start]
        for location in pending:
            if location in definitions:
                continue
            links: list[_Link] = []
            node = self._convert(self._files.value_at(location), location, links)
            definitions[location] = _Definition(node, links, json.dumps(node, sort_keys=True))
            pending += [link.target for link in links]
        return definitions

    def _convert(self, schema: Any, location: Location, links: list[_Link]) -> Json | bool:
        """A schema in draft 2020-12, without its annotations. Its references go into `links`."""
        if isinstance(schema, bool):
            return schema
        if not isinstance(schema, dict):
            cause = f"is not a valid JSON Schema: {label(location.place)} is no schema"
            raise InputError(cause, location.path, self.line_of(location))
        if "$ref" in schema and self._is_old_draft(location.path):
            modern = {"$ref": schema["$ref"]}  # those drafts ignore what stands beside it
        else:
            modern = keywords.modernised(schema)

        node: Json = {}
        for keyword, value in sorted(modern.items()):
            if keyword in keywords.KEPT_IN_A_BUNDLE:
                node[keyword] = self._convert_value(keyword, value, location, links)
            elif keyword in keywords.REFERENCES:
                target = self._files.follow(value, schema)
                if target is False:
                    return False
                if isinstance(target, Location):
                    node["$ref"] = ""
                    links.append(_Link(node, target))
        self._origins[id(node)] = (location, node)
        return node or True

    def _convert_value(self, keyword: str, value: Any, owner: Location, links: list[_Link]) -> Any:
        location = owner.inside(keyword)
        if keyword in keywords.WITH_A_SCHEMA:
            return self._convert(value, location, links)
        if keyword in keywords.WITH_A_LIST_OF_SCHEMAS and isinstance(value, list):
            items = []
            for index, item in enumerate(value):
                items.append(self._convert(item, location.inside(index), links))
            return items
        if keyword in keywords.WITH_A_MAP_OF_SCHEMAS and isinstance(value, dict):
            members = {}
            for name in sorted(value):
                members[name] = self._convert(value[name], location.inside(name), links)
            return members
        return value  # data, or a value of the wrong type, which the validator will refuse

    def _is_old_draft(self, path: Path) -> bool:
        draft = dig(self._files.parsed(path).data, ["$schema"], "")
        return bool(_OLD_DRAFT.search(str(draft)))

    def _explain(self, error: ValidationError) -> Iterator[Violation]:
        place = tuple(error.instance_path)
        details = error.kind.as_dict()

        # Where the value has the type of just one branch, that branch's reasons say more.
        branches = details.get("context", [])
        fitting = [errors for errors in branches if not _has_wrong_type(errors, place)]
        if len(fitting) == 1:
            for inner in fitting[0]:
                yield from self._explain(inner)
            return

        node, keys = self._owner_of(error)
        keyword = keys[0]
        rule = self.origin(node, *keys)
        if "property" in details:
            missing = (*place, details["property"])
            message = f"{label(missing)} is required"
            yield Violation(rule.inside(details["property"]), missing, message)
        elif "unexpected" in details and keyword.endswith("Properties"):
            for key in details["unexpected"]:
                yield Violation(rule, (*place, key), f"{label((*place, key))} is not allowed")
        elif error.kind.name == "falseSchema":
            yield Violation(rule, place, f"{label(place)} is not allowed")
        else:
            demand = keyword
            if keyword in keywords.WITH_DATA:
                demand += f": {excerpt(node[keyword], 80)}"
            yield Violation(rule, place, f"{label(place)} does not meet `{demand}`")

    def _owner_of(self, error: ValidationError) -> tuple[Any, list[str]]:
        """The innermost node that holds the broken keyword, and the keys from there to it."""
        path = error.schema_path
        depth = len(path) - 1
        while depth > 0 and id(dig(self._schema, path[:depth])) not in self._origins:
            depth -= 1
        return dig(self._schema, path[:depth]), [str(key) for key in path[depth:]]


def _has_wrong_type(errors: list[ValidationError], place: Place) -> bool:
    return any(one.kind.name == "type" and tuple(one.instance_path) == place for one in errors)


def _digest(start: Location, definitions: dict[Location, _Definition]) -> str:
    """A name for what a definition means, together with all that it refers to.

    A reference counts as the order in which its target was reached, so neither file names nor
    cycles matter.
    """
    numbers = {start: 0}
    reached = [start]
    parts = []
    for location in reached:
        definition = definitions[location]
        for link in definition.links:
            if link.target not in numbers:
                numbers[link.target] = len(reached)
                reached.append(link.target)
        parts.append((definition.text, [numbers[link.target] for link in definition.links]))
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
