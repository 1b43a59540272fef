"""Rules on the fields of one memory, in its JSON-LD form."""

import json
import re
from dataclasses import replace
from functools import cache

from memref.formats.mif import projection, storage
from memref.formats.mif.links import UUID
from memref.formats.mif.projection import URN
from memref.formats.mif.versions import Version
from memref.io import times
from memref.io.data import SPEC
from memref.io.pointer import Json, dig
from memref.io.schema import Schema, Violation, label
from memref.rules.findings import Report
from memref.rules.mif.merge_patch import patched

SCHEMA = Schema(SPEC / "mif-1" / "schemas" / "memory.schema.json")

# The places that hold a duration, and the rule on each. The schema asks only for a "P" (E12).
DURATIONS = {
    ("temporal", "ttl"): "temporal/ttl-is-duration",
    ("temporal", "decay", "halfLife"): "decay/half-life-is-duration",
}

_ALIAS_RULES = {
    "dc:created": "core/plain-time-keys",
    "dc:modified": "core/plain-time-keys",
    "compressed_at": "compression/time-key-is-camel-case",
    "memoryType": "core/concept-type-key",
}
# The schema refuses some values that the spec's prose uses (E4, E6, E20, E29). By the rule that
# they break, this has their shape and the milder rule that applies to them.
_PROSE_SPELLINGS = {
    "namespace/is-path": (r"[\w+-]+(/[\w+-]+)*", "namespace/no-plus"),
    "entities/type-is-core-or-custom": (
        r"([\w-]+:[A-Za-z]|[A-Z])[A-Za-z0-9-]*",
        "entities/custom-type-is-kebab",
    ),
    "relationships/type-is-name": (
        r"([\w-]+:)?[A-Za-z][\w-]*",
        "relationships/custom-type-has-prefix",
    ),
    "relationships/type-is-kebab": (
        r"([\w-]+:)?[A-Z][A-Za-z0-9]*",
        "relationships/type-is-not-pascal-case",
    ),
}
_PROSE_ONLY_FIELDS = (("embedding", "quantization"), ("embedding", "vector"))  # E5
# The earlier time, the later one, and the rule on their order.
_ORDERED_TIMES = [
    (("created",), ("modified",), "standard/modified-not-before-created"),
    (("temporal", "validFrom"), ("temporal", "validUntil"), "temporal/window-is-ordered"),
]
_USUAL_CONFIDENCE = {  # §12.1, E13
    "user_explicit": (0.9, 1.0),
    "user_implicit": (0.7, 0.9),
    "agent_inferred": (0.5, 0.7),
    "external_import": (0.3, 0.7),
    "system_generated": (0.2, 0.5),
}


@cache
def schema(version: Version) -> Schema:
    if version == "1":
        return SCHEMA
    patch = json.loads((SPEC / "mif-0.1" / "schemas" / "memory.patch.json").read_bytes())
    return Schema(patched(SCHEMA.document, patch))


def check(document: Json, report: Report, version: Version = "1") -> Json:
    """Apply the rules, and return the document with its keys spelled the plain way."""
    aliases = projection.aliases_in(document)
    for alias in aliases:
        message = f"`{alias}` should be `{projection.ALIASES[alias]}`"
        report.warn(_ALIAS_RULES[alias], message, (alias,))
    if aliases:
        document = projection.with_plain_keys(document)
    for violation in schema(version).violations(document):
        report.add_violation(_under_the_errata(violation))
    _check_id(document, report)
    _check_classification(document, report)
    _check_durations(document, report)
    _check_order_of_times(document, report)
    _check_confidence(document, report)
    return document


def is_before(one: object, other: object) -> bool:
    """Whether one timestamp is surely the earlier. A bare date stands for its whole day."""
    first = times.instant(one)
    if first is None:
        return False
    second = times.instant(other)
    if second is None or first >= second:
        return False
    return times.spelling(one) != "date" or first.date() < second.date()


def _under_the_errata(violation: Violation) -> Violation:
    """A violation as the errata rule on it, and with a better message for a common cause."""
    if violation.subschema.get("format") == "date-time":
        return _of_a_time(violation)
    if violation.keyword == "pattern" and violation.rule in _PROSE_SPELLINGS:
        shape, rule = _PROSE_SPELLINGS[violation.rule]
        if re.fullmatch(shape, violation.found, re.ASCII):
            return replace(violation, severity="warning", rule=rule)
    if violation.place in _PROSE_ONLY_FIELDS:
        message = (
            f"{label(violation.place)} is in the spec's text, but its schema refuses it; "
            "use `vectorUri` or `extensions`"
        )
        rule = "embedding/no-prose-only-fields"
        return replace(violation, severity="warning", rule=rule, message=message)
    if violation.place == ("conceptType",) and violation.keyword == "enum":
        message = (
            "the memory's type must be semantic, episodic or procedural; "
            "a kind of document, such as a decision record, goes in `namespace`"
        )
        return replace(violation, message=message)
    return violation


def _of_a_time(violation: Violation) -> Violation:
    """Other forms of ISO 8601 only earn a warning, but `created` needs a time of day (E3)."""
    name = label(violation.place)
    spelling = times.spelling(violation.found)
    if spelling is None or (spelling == "date" and violation.place == ("created",)):
        message = f"{name} must be a real date and time with a zone, such as 2026-03-01T09:30:00Z"
        return replace(violation, message=message)
    message = f"{name} is ISO 8601 but not RFC 3339; write it like 2026-03-01T09:30:00Z"
    return replace(violation, severity="warning", rule="core/times-are-rfc-3339", message=message)


def _check_id(document: Json, report: Report) -> None:
    urn = document.get("@id")
    if not isinstance(urn, str) or not urn.startswith(URN):  # the schema reports that
        return
    id = urn.removeprefix(URN)
    if not id:
        report.error("core/id-required", "the id is empty", ("@id",))
    elif not UUID.fullmatch(id):  # E1
        report.warn("core/id-is-uuid", "the id is not a UUID", ("@id",), id)


def _check_classification(document: Json, report: Report) -> None:
    if storage.is_local(document):
        message = "a `_local` memory is not meant to be exported"
        report.warn("namespace/local-is-not-exported", message, ("namespace",))
    for key in ("category", "memoryCategory"):
        if key in document:
            message = f"`{key}` should be expressed by `type` and `namespace`"
            report.warn("standard/no-flat-category", message, (key,))


def _check_durations(document: Json, report: Report) -> None:
    for place, rule in DURATIONS.items():
        value = dig(document, place)
        passes_the_schema = isinstance(value, str) and value.startswith("P")
        if passes_the_schema and times.duration_seconds(value) is None:
            message = f"{label(place)} must be an ISO 8601 duration such as P90D or PT12H"
            report.error(rule, message, place, value)


def _check_order_of_times(document: Json, report: Report) -> None:
    for earlier, later, rule in _ORDERED_TIMES:
        value = dig(document, later)
        if is_before(value, dig(document, earlier)):
            report.warn(rule, f"{label(later)} is earlier than {label(earlier)}", later, value)


def _check_confidence(document: Json, report: Report) -> None:
    at = ("provenance", "confidence")
    confidence = dig(document, at)
    source = dig(document, ("provenance", "sourceType"))
    if not isinstance(confidence, int | float) or str(source) not in _USUAL_CONFIDENCE:
        return
    low, high = _USUAL_CONFIDENCE[source]
    if not low <= confidence <= high:
        message = f"the confidence is outside {low} to {high}, the usual range for its source type"
        report.note("provenance/confidence-fits-source", message, at, confidence)
