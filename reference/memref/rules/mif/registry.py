"""Rules on the relationship types in `.mif/config.yaml`, and on the edges that use them (1.4)."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from memref.formats.mif import relationship_types
from memref.formats.mif.relationship_types import Property
from memref.io import times, yaml12
from memref.io.data import SPEC
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig, objects
from memref.io.schema import Schema
from memref.rules.findings import Report
from memref.rules.mif import spelling

Registry = dict[str, list[Property]]  # by token

_SCHEMA = Schema(SPEC / "mif-1" / "schemas" / "registry.schema.json")
_TYPES = "relationship_types"
_PREFIXED_TOKEN = re.compile(r"[0-9a-z-]+:[0-9a-z-]+")
_PLAIN_NAME = re.compile(r"([A-Z][0-9a-z]+)*[A-Z]?")

# For each type of property, a test of its values and words for them. To `type`, True is no int.
_VALUES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "string": (lambda value: type(value) is str, "text"),
    "boolean": (lambda value: type(value) is bool, "true or false"),
    "integer": (lambda value: type(value) is int, "a whole number"),
    "decimal": (lambda value: type(value) in (int, float), "a number"),
    "date": (lambda value: times.spelling(value) == "date", "a date without a time"),
    "datetime": (lambda value: times.spelling(value) in ("rfc3339", "iso8601"), "a date and time"),
}


def read(config: Path, report: Report) -> Registry | None:
    """Apply the rules on the file. None if it declares no types, or is too faulty to tell."""
    if not config.exists():
        return None
    try:
        parsed = yaml12.read(config)
    except InputError as error:
        report.error("registry/shape", f"the file {error.cause}", line=error.line)
        return None
    report.line_of = parsed.line_of
    report.add_repeated_keys("registry/shape", parsed.quirks)
    for violation in _SCHEMA.violations(parsed.data):
        report.add_violation(violation)
    if report.findings:
        return None
    spelling.check_config_keys(parsed.data, report)
    if _TYPES not in parsed.data:  # E38
        return None
    _check_declarations(parsed.data, report)
    return relationship_types.custom_types(parsed.data[_TYPES])


def check_edges(document: Json, registry: Registry, report: Report) -> None:
    """Only a type with a prefix has to be declared."""
    for index, edge in objects(document.get("relationships")):
        token = edge.get("type")
        if not isinstance(token, str) or not _PREFIXED_TOKEN.fullmatch(token):
            continue
        at = ("relationships", index)
        if token not in registry:
            message = f"this type is not among the `{_TYPES}` of .mif/config.yaml; declare it"
            report.error("registry/custom-types-are-declared", message, (*at, "type"), token)
        elif isinstance(edge.get("metadata"), dict):
            _check_metadata(edge["metadata"], registry[token], (*at, "metadata"), report)


def _check_declarations(config: Json, report: Report) -> None:
    tokens = set()
    for index, declaration in enumerate(config[_TYPES]):
        at = (_TYPES, index)
        _check_names(declaration, at, report)
        prefix = declaration.get("namespace")
        if prefix is None:
            continue
        token = relationship_types.token(declaration["name"], prefix)
        if token in tokens:
            report.error("registry/declares-once", "this type is declared already", at, token)
        tokens.add(token)
        if dig(config, ("namespaces", prefix), None) is None:
            message = "`namespaces` gives this prefix no URI, so JSON-LD cannot expand the type"
            report.note("registry/prefixes-have-uris", message, (*at, "namespace"), prefix)


def _check_names(declaration: Json, at: Place, report: Report) -> None:
    for key in ("name", "inverse"):
        if key in declaration and not _PLAIN_NAME.fullmatch(declaration[key]):
            message = (
                f"`{key}` should be PascalCase with no two capitals in a row, "
                "since each capital starts a word of the token"
            )
            report.warn("registry/names-are-plain", message, (*at, key), declaration[key])


def _check_metadata(metadata: Json, properties: list[Property], at: Place, report: Report) -> None:
    for property in properties:
        if property.key not in metadata:
            continue
        value = metadata[property.key]
        demand = _unmet_demand(property, value)
        if demand:
            message = f"this value must be {demand}, as .mif/config.yaml declares"
            report.error("registry/values-fit", message, (*at, property.key), value)


def _unmet_demand(property: Property, value: Any) -> str | None:
    """What the value should have been, in words. None if it fits."""
    has_type, words = _VALUES[property.type]
    if not has_type(value):
        return words
    if property.type == "string" and property.choices and value not in property.choices:
        return "in the property's `enum`"
    if property.type in ("integer", "decimal") and property.bounds:
        least, greatest = property.bounds
        if not least <= value <= greatest:
            return "in the property's `range`"
    return None
