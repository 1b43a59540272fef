"""What a validator says about a file."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from memref.io.parsed import Quirk
from memref.io.pointer import MISSING, Json, Place, spell
from memref.io.schema import Severity, Violation, label

_EXCERPT_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Finding:
    """One rule that a file breaks, or one remark on it."""

    requirement: str
    severity: Severity
    path: str
    line: int | None
    message: str  # never quotes the file, so that a report can be shared without `found`
    pointer: str | None = None
    found: str | None = None
    # `memconform check` sets these two.
    fixable: bool = False  # it has exactly one right repair, which --fix makes
    known: bool = False  # the baseline lists it

    def as_json(self) -> Json:
        """As the adapter protocol has it. Only `line` is given when it is not known."""
        data: Json = {
            "requirement": self.requirement,
            "severity": self.severity,
            "path": self.path,
            "line": self.line,
            "message": self.message,
        }
        if self.pointer is not None:
            data["pointer"] = self.pointer
        if self.found is not None:
            data["found"] = self.found
        return data

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        found = f" (found {self.found})" if self.found else ""
        return f"{place}: {self.severity}: {self.message}{found} [{self.requirement}]"


class Report:
    """Collects the findings on one file. A rule is a requirement's id without its format."""

    def __init__(self, format: str, path: str) -> None:
        self.format = format
        self.path = path
        self.findings: list[Finding] = []
        self.line_of: Callable[[Place], int] | None = None
        # For a top-level key as the rules spell it, how this file spells it
        self.own_keys: dict[str, str] = {}

    def add(
        self,
        severity: Severity,
        rule: str,
        message: str,
        at: Place = (),
        found: Any = MISSING,
        line: int | None = None,
    ) -> None:
        """Add a finding on the value `found` at the place `at`, whose line is looked up."""
        own_key = self.own_keys.get(str(at[0])) if at else None
        if own_key:
            message = message.replace(f"`{at[0]}`", f"`{own_key}`")
            at = (own_key, *at[1:])
        if line is None and self.line_of:
            line = self.line_of(at)
        finding = Finding(
            requirement=f"{self.format}/{rule}",
            severity=severity,
            path=self.path,
            line=line,
            message=message,
            pointer=spell(at) or None,
            found=None if found is MISSING else excerpt(found),
        )
        self.findings.append(finding)

    def add_violation(self, violation: Violation) -> None:
        self.add(
            violation.severity, violation.rule, violation.message, violation.place, violation.found
        )

    def add_repeated_keys(self, rule: str, quirks: Iterable[Quirk]) -> None:
        """Add an error for each key that is given twice."""
        for quirk in quirks:
            if quirk.kind == "duplicate-key":
                message = f"{label(quirk.place)} is given twice; keep one"
                self.error(rule, message, quirk.place, line=quirk.line)

    def error(
        self, rule: str, message: str, at: Place = (), found: Any = MISSING, line: int | None = None
    ) -> None:
        self.add("error", rule, message, at, found, line)

    def warn(
        self, rule: str, message: str, at: Place = (), found: Any = MISSING, line: int | None = None
    ) -> None:
        self.add("warning", rule, message, at, found, line)

    def note(
        self, rule: str, message: str, at: Place = (), found: Any = MISSING, line: int | None = None
    ) -> None:
        self.add("info", rule, message, at, found, line)


def excerpt(value: Any, length: int = _EXCERPT_LENGTH) -> str:
    """A value as JSON, cut to a length that fits in a message."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= length else text[: length - 1] + "…"
