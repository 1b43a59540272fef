"""The repairs that `check --fix` makes, which `Format.fixes` gives by rule.

A fix only proposes. The suite has the validator try each repair, and makes it only if its
findings go and no other comes. So a fix must see to one thing: that no other repair is as right.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from memref.io import front_matter, pointer, times
from memref.io.schema import Schema
from memref.io.spans import JsonSpans, Member, Span, YamlSpans
from memref.rules.findings import Finding

_TIME_WITH_ZONE = re.compile(
    r"""
    (?P<year>\d{4}) -? (?P<month>\d\d) -? (?P<day>\d\d) [Tt ]
    (?P<hour>\d\d) :? (?P<minute>\d\d) :? (?P<second>\d\d (?:[.,]\d+)?) [ ]?
    (?: [Zz] | UTC | GMT | (?P<zone_hours>[+-]\d\d) (?: :? (?P<zone_minutes>\d\d) )? )
    """,
    re.ASCII | re.VERBOSE,
)


@dataclass(frozen=True, order=True)
class Edit:
    """Puts `text` in the place of `Source.text[start:end]`."""

    start: int
    end: int
    text: str

    @classmethod
    def replacing(cls, span: Span, text: str) -> "Edit":
        return cls(span.start, span.end, text)


@dataclass(frozen=True)
class Repair:
    """Edits of one file that are made together, and the findings that they remove."""

    findings: Sequence[Finding]
    edits: Sequence[Edit]


@dataclass
class Source:
    """A file that has findings."""

    path: Path
    text: str  # with LF line ends and no byte order mark. The suite keeps the file's own

    def at(self, json_pointer: str | None) -> Member | None:
        """What stands at a finding's pointer, in JSON, in YAML or in front matter."""
        return self._spans.at(pointer.split(json_pointer)) if json_pointer else None

    @cached_property
    def _spans(self) -> JsonSpans | YamlSpans:
        suffix = self.path.suffix.lower()
        if suffix in (".yaml", ".yml"):
            return YamlSpans(self.text)
        if suffix != ".md" and self.text.lstrip().startswith(("{", "[")):
            return JsonSpans(self.text)
        start, end = front_matter.extent(self.text)
        return YamlSpans(self.text[start:end], start)


# Proposes repairs for the findings that one file has under one rule.
Fix = Callable[[Source, Sequence[Finding]], Iterable[Repair]]


def respelling(right_spelling: Callable[[str], str | None]) -> Fix:
    """A fix for the text that a finding points at. The new text must need no quotes or escapes."""

    def fix(source: Source, findings: Sequence[Finding]) -> Iterator[Repair]:
        for finding in findings:
            member = source.at(finding.pointer)
            if member is None or member.value is None:
                continue
            text = right_spelling(member.value.text)
            if text and text != member.value.text:
                yield Repair([finding], [Edit.replacing(member.value, text)])

    return fix


def in_rfc_3339(text: str) -> str | None:
    """The same time and zone in RFC 3339. None if it lacks its seconds or its zone."""
    parts = _TIME_WITH_ZONE.fullmatch(text)
    if parts is None:
        return None
    zone = "Z"
    if parts["zone_hours"]:
        zone = f"{parts['zone_hours']}:{parts['zone_minutes'] or '00'}"
    time = parts.expand(r"\g<year>-\g<month>-\g<day>T\g<hour>:\g<minute>:\g<second>")
    time = time.replace(",", ".") + zone
    return time if times.spelling(time) == "rfc3339" else None


def schema_fixes(schema: Schema) -> dict[str, Fix]:
    """For the rules of a schema: the letter case of a listed value, and the spelling of a time."""
    fixes = {}
    listed: dict[str, list[Any]] = {}
    for rule, keyword, constraint in schema.constraints(["enum", "const", "format"]):
        if keyword == "enum":
            listed.setdefault(rule, []).extend(constraint)
        elif keyword == "const":
            listed.setdefault(rule, []).append(constraint)
        elif constraint == "date-time":
            fixes[rule] = respelling(in_rfc_3339)
    for rule, values in listed.items():
        fixes[rule] = respelling(partial(_in_listed_case, values))
    return fixes


def _in_listed_case(values: list[Any], text: str) -> str | None:
    alike = {value for value in values if isinstance(value, str) and value.lower() == text.lower()}
    return alike.pop() if len(alike) == 1 else None
