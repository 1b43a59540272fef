"""JSON Schemas whose constraints name the rules that they stand for.

Three annotations tie a schema to the requirement catalogue:

- `x-rule`: the rule for this subschema and all inside it. As an object it maps a keyword (or
  `required:KEY`, or `*`) to a rule.
- `x-severity`: `warning` for this subschema alone. As an object it maps a keyword to a severity.
- `x-expects`: what the value must be, in words, where the keyword alone would read badly.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import jsonschema_rs

from memref.io.pointer import MISSING, Json, Place, dig

Severity = Literal["error", "warning", "info"]

_TYPE_NAMES = {
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "minLength": "text of at least {} character(s)",
    "maxLength": "text of at most {} characters",
    "minItems": "a list of at least {} item(s)",
    "maxItems": "a list of at most {} item(s)",
    "pattern": "text that matches {}",
    "format": "a valid {}",
}


@dataclass(frozen=True)
class Violation:
    """One constraint of a schema that a value breaks."""

    rule: str
    severity: Severity
    keyword: str
    place: Place
    message: str
    found: Any
    subschema: Json


class Schema:
    """A self-contained draft 2020-12 schema, with formats checked. It is read when first used."""

    def __init__(self, source: Path | Json) -> None:
        self._source = source

    @cached_property
    def document(self) -> Json:
        if isinstance(self._source, Path):
            document: Json = json.loads(self._source.read_bytes())
            return document
        return self._source

    @cached_property
    def _validator(self) -> jsonschema_rs.Draft202012Validator:
        return jsonschema_rs.Draft202012Validator(self.document, validate_formats=True)

    def violations(self, data: Any) -> Iterator[Violation]:
        """Each constraint that the data breaks."""
        try:
            if self._validator.is_valid(data):  # much quicker than a search for errors
                return
            errors = self._validator.iter_errors(data)
        except ValueError:  # a lone surrogate, which the validator cannot take
            data = json.loads(json.dumps(data, ensure_ascii=False).encode("utf-8", "replace"))
            errors = self._validator.iter_errors(data)
        for error in errors:
            yield from self._explain(error, data)

    def problem(self, data: Any) -> str | None:
        """The first violation in one line, for data that needs no list of findings."""
        for violation in self.violations(data):
            return violation.message
        return None

    def constraints(self, keywords: Sequence[str]) -> Iterator[tuple[str, str, Any]]:
        """Each use of one of the keywords: its rule, the keyword, and its value."""
        pending: list[list[str | int]] = [[]]
        while pending:
            place = pending.pop()
            node = dig(self.document, place)
            if isinstance(node, list):
                pending += [[*place, index] for index in range(len(node))]
            elif isinstance(node, dict):
                pending += [[*place, key] for key in node if not key.startswith("x-")]
                # Under `properties`, a key is the name of a field and no keyword.
                for keyword in keywords:
                    if keyword in node and place[-1:] != ["properties"]:
                        yield self._rule(place, keyword), keyword, node[keyword]

    def _explain(self, error: jsonschema_rs.ValidationError, data: Any) -> Iterator[Violation]:
        owner = error.schema_path[:-1]
        keyword = str(error.schema_path[-1])
        subschema = dig(self.document, owner, {})
        place = tuple(error.instance_path)

        def violation(constraint: str, at: Place, fault: str, found: Any = MISSING) -> Violation:
            rule = self._rule(owner, constraint)
            severity: Severity = _annotation(subschema, "x-severity", constraint) or "error"
            return Violation(rule, severity, keyword, at, f"{label(at)} {fault}", found, subschema)

        if keyword == "required":
            key = error.kind.as_dict()["property"]
            yield violation(f"required:{key}", (*place, key), "is missing")
        elif keyword == "additionalProperties":
            for key in sorted(error.kind.as_dict()["unexpected"]):
                yield violation(keyword, (*place, key), "is not a field of this object")
        else:
            expected = subschema.get("x-expects") or _expectation(keyword, subschema.get(keyword))
            yield violation(keyword, place, f"must be {expected}", dig(data, place))

    def _rule(self, owner: list[str | int], constraint: str) -> str:
        """The rule that a subschema names for a constraint, or else the nearest one around it."""
        rule = _annotation(dig(self.document, owner, {}), "x-rule", constraint)
        while owner and not rule:
            owner = owner[:-1]
            rule = _annotation(dig(self.document, owner), "x-rule", "*")
        return rule or ""


def label(place: Place) -> str:
    """A place as people write it: `citations[0].url`."""
    text = ""
    for key in place:
        text += f"[{key}]" if isinstance(key, int) else f".{key}"
    text = text.removeprefix(".")
    return f"`{text}`" if text else "the document"


def _annotation(subschema: Any, name: str, key: str) -> Any:
    value = subschema.get(name) if isinstance(subschema, dict) else None
    if not isinstance(value, dict):
        return value
    return value.get(key) or value.get(key.partition(":")[0]) or value.get("*")


def _expectation(keyword: str, constraint: Any) -> str:
    if keyword == "type":
        names = [constraint] if isinstance(constraint, str) else constraint
        return " or ".join(_TYPE_NAMES[name] for name in names)
    if keyword == "enum":
        return "one of " + ", ".join(map(str, constraint))
    if keyword == "const":
        return json.dumps(constraint)
    return _BOUNDS.get(keyword, "of the documented shape").format(constraint)
