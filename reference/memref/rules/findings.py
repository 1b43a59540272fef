"""What a validator says about a file."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from memref.io.pointer import MISSING, Json, Place, spell

Severity = Literal["error", "warning", "info"]

_EXCERPT_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Finding:
    requirement: str
    severity: Severity
    path: str
    line: int | None
    message: str  # never quotes the file, so that a report can be shared without `found`
    pointer: str | None = None
    found: str | None = None

    def as_json(self) -> Json:
        return {
            key: value
            for key in self.__slots__
            if (value := getattr(self, key)) is not None or key == "line"
        }

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        found = f" (found {self.found})" if self.found else ""
        return f"{place}: {self.severity}: {self.message}{found} [{self.requirement}]"


class Report:
    """Collects the findings on one file. A rule is a requirement's id without the format in front."""

    def __init__(self, format: str, path: str) -> None:
        self.format, self.path = format, path
        self.findings: list[Finding] = []
        self.line_of: Callable[[Place], int] | None = None
        self.own_keys: dict[
            str, str
        ] = {}  # where the file spells a top-level key otherwise than the rules do

    def add(
        self,
        severity: Severity,
        rule: str,
        message: str,
        at: Place = (),
        found: Any = MISSING,
        line: int | None = None,
    ) -> None:
        if at and (own := self.own_keys.get(str(at[0]))):
            at, message = (own, *at[1:]), message.replace(f"`{at[0]}`", f"`{own}`")
        if line is None and self.line_of:
            line = self.line_of(at)
        shown = None if found is MISSING else excerpt(found)
        self.findings.append(
            Finding(
                f"{self.format}/{rule}",
                severity,
                self.path,
                line,
                message,
                spell(at) or None,
                shown,
            )
        )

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
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= length else text[: length - 1] + "…"
