"""Rules on the fields of one memory, in its JSON-LD form."""

import json
import re
from dataclasses import replace
from functools import cache

from memref.formats.mif import projection
from memref.formats.mif.versions import Version, patched
from memref.io import times
from memref.io.data import SPEC
from memref.io.pointer import Json, dig
from memref.rules.findings import Report
from memref.rules.schema import Schema, Violation, label

SCHEMA = Schema(SPEC / "mif-1" / "schemas" / "memory.schema.json")

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_ALIAS_RULES = {
    "dc:created": "core/plain-time-keys",
    "dc:modified": "core/plain-time-keys",
    "compressed_at": "compression/time-key-is-camel-case",
    "memoryType": "core/concept-type-key",
}
# Values that the schema refuses and the spec's prose uses: the broken rule, their shape, and the milder rule.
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
DURATIONS = {
    ("temporal", "ttl"): "temporal/ttl-is-duration",
    ("temporal", "decay", "halfLife"): "decay/half-life-is-duration",
}
_ORDERED_TIMES = [
    (("created",), ("modified",), "standard/modified-not-before-created"),
    (("temporal", "validFrom"), ("temporal", "validUntil"), "temporal/window-is-ordered"),
]
_USUAL_CONFIDENCE = {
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
    if aliases := projection.aliases_in(document):
        for alias in aliases:
            report.warn(
                _ALIAS_RULES[alias], f"`{alias}` should be `{projection.ALIASES[alias]}`", (alias,)
            )
        document = projection.with_plain_keys(document)
    for violation in schema(version).violations(document):
        _weigh(violation).add_to(report)
    _check_identity(document, report)
    _check_times(document, report)
    _check_confidence(document, report)
    return document


def _weigh(violation: Violation) -> Violation:
    """A schema violation as the errata rule on it, and with a better message where the cause is a common one."""
    name, value = label(violation.place), violation.found
    if violation.subschema.get("format") == "date-time":
        spelling = times.spelling(value)
        message = f"{name} must be a real date and time with a zone, such as 2026-03-01T09:30:00Z"
        if spelling and (spelling != "date" or violation.place != ("created",)):
            message = f"{name} is ISO 8601 but not RFC 3339; write it like 2026-03-01T09:30:00Z"
            return replace(
                violation, severity="warning", rule="core/times-are-rfc-3339", message=message
            )
        return replace(violation, message=message)
    if violation.keyword == "pattern" and violation.rule in _PROSE_SPELLINGS:
        shape, rule = _PROSE_SPELLINGS[violation.rule]
        if re.fullmatch(shape, value, re.ASCII):
            return replace(violation, severity="warning", rule=rule)
    if violation.place in (("embedding", "quantization"), ("embedding", "vector")):
        message = f"{name} is in the spec's text, but its schema refuses it; use `vectorUri` or `extensions`"
        return replace(
            violation, severity="warning", rule="embedding/no-prose-only-fields", message=message
        )
    if violation.place == ("conceptType",) and violation.keyword == "enum":
        hint = "a kind of document, such as a decision record, goes in `namespace`"
        return replace(
            violation, message=f"the memory's type must be semantic, episodic or procedural; {hint}"
        )
    return violation


def _check_identity(document: Json, report: Report) -> None:
    urn = document.get("@id")
    if urn == projection.URN:
        report.error("core/id-required", "the id is empty", ("@id",))
    elif (
        isinstance(urn, str)
        and urn.startswith(projection.URN)
        and not UUID.fullmatch(urn, len(projection.URN))
    ):
        report.warn(
            "core/id-is-uuid", "the id is not a UUID", ("@id",), urn.removeprefix(projection.URN)
        )
    if str(document.get("namespace")).partition("/")[0] == "_local":
        report.warn(
            "namespace/local-is-not-exported",
            "a `_local` memory is not meant to be exported",
            ("namespace",),
        )
    for key in ("category", "memoryCategory"):
        if key in document:
            report.warn(
                "standard/no-flat-category",
                f"`{key}` should be expressed by `type` and `namespace`",
                (key,),
            )


def _check_times(document: Json, report: Report) -> None:
    for place, rule in DURATIONS.items():
        value = dig(document, place)
        if (
            isinstance(value, str)
            and value.startswith("P")
            and times.duration_seconds(value) is None
        ):
            report.error(
                rule,
                f"{label(place)} must be an ISO 8601 duration such as P90D or PT12H",
                place,
                value,
            )
    for first, second, rule in _ORDERED_TIMES:
        if is_before(dig(document, second), dig(document, first)):
            report.warn(
                rule,
                f"{label(second)} is earlier than {label(first)}",
                second,
                dig(document, second),
            )


def is_before(one: object, other: object) -> bool:
    """Whether one timestamp is surely the earlier. A bare date stands for its whole day."""
    if not (first := times.instant(one)) or not (second := times.instant(other)):
        return False
    return first < second and (len(str(one)) > 10 or first.date() < second.date())


def _check_confidence(document: Json, report: Report) -> None:
    source, confidence = (
        dig(document, ("provenance", key), None) for key in ("sourceType", "confidence")
    )
    if (
        isinstance(source, str)
        and source in _USUAL_CONFIDENCE
        and isinstance(confidence, int | float)
    ):
        low, high = _USUAL_CONFIDENCE[source]
        if not low <= confidence <= high:
            message = (
                f"the confidence is outside {low} to {high}, the usual range for its source type"
            )
            report.note(
                "provenance/confidence-fits-source",
                message,
                ("provenance", "confidence"),
                confidence,
            )
