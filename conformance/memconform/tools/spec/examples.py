"""Checks the examples in a spec's text: against a schema that the user names, or else by the suite's validator."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from memconform.api import Format
from memconform.api.upstream import Reading
from memconform.catalogue import sources
from memconform.errors import UsageError
from memconform.tools.spec import outcome
from memconform.tools.spec.normative import read_spec
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.snippets import ELISION, Located, snippets
from memconform.tools.spec.statements import statements
from memconform.wording import count
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig, split
from memref.rules.findings import Finding, Report

_PLACEHOLDER = re.compile(r".*(\.\.\.|…)|<[^<>]+>|\{[\w-]+\}|.*-here")
_CHECKED = ("document", "fragment", "malformed")


def check(paths: list[Path], format: Format, schema: Path | None, command: list[str]) -> Json:
    checker = _Checker(format, schema)
    entries, findings = [], []
    for path in dict.fromkeys(paths):
        text = read_spec(path)
        headings = [one for one in statements(text) if one.kind == "heading"]
        for located in snippets(text):
            kind, found = checker.examine(located, path)
            section = next((one.text for one in reversed(headings) if one.line < located.line), "")
            entry: Json = {
                "path": str(path),
                "line": located.line,
                "section": section,
                "kind": kind,
            }
            if kind in _CHECKED:
                severities = {finding.severity for finding in found}
                entry["outcome"] = (
                    "fail"
                    if "error" in severities
                    else "warn"
                    if "warning" in severities
                    else "pass"
                )
                entry["messages"] = [
                    finding.message for finding in found if finding.severity == "error"
                ]
            entries.append(entry)
            findings += found
    checked = Counter(entry["path"] for entry in entries if "outcome" in entry)
    result = outcome.new(
        "examples", format, command, {path: checked[str(path)] for path in paths}, findings
    )
    failing = [entry for entry in entries if entry.get("outcome") == "fail"]
    result["examples"] = entries
    result["headline"] = f"{len(failing) or 'None'} of {count(checked.total(), 'example')} failed"
    if not checked:
        outcome.refuse(
            result, f"found no example of {format.id} in {count(len(entries), 'block')} of code"
        )
    _add_tables(result, entries, failing)
    return result


def _add_tables(result: Json, entries: list[Json], failing: list[Json]) -> None:
    def where(entry: Json) -> list[str]:
        return [f"{entry['path']}:{entry['line']}", entry["section"]]

    kinds = Counter(entry["kind"] for entry in entries)
    failures = Counter(entry["kind"] for entry in failing)
    totals = (
        [kind, n, failures[kind] if kind in _CHECKED else "not checked"]
        for kind, n in kinds.most_common()
    )
    outcome.add_table(result, "What the blocks hold", ["Kind", "Found", "Failed"], totals)
    rows = ([*where(entry), entry["kind"], entry["messages"][0]] for entry in failing)
    outcome.add_table(result, "Failing examples", ["Place", "Section", "Kind", "First error"], rows)
    unknown = (
        [*where(entry), entry["kind"]]
        for entry in entries
        if entry["kind"] in ("unclassified", "skeleton")
    )
    outcome.add_table(
        result, "Not classified, and so not checked", ["Place", "Section", "Kind"], unknown
    )


class _Checker:
    def __init__(self, format: Format, schema: Path | None) -> None:
        self._format, self._upstream = format, outcome.upstream_of(format)
        if schema and not self._upstream.instances:
            raise UsageError(f"{format.id} has no JSON Schema; leave out --schema")
        self._schema = Bundle(schema) if schema else None

    def examine(self, located: Located, spec: Path) -> tuple[str, list[Finding]]:
        """What kind of thing it is, and the findings on it."""
        report = Report(self._format.id, str(spec))
        if located.fault:
            report.error(
                "spec/examples-are-well-formed",
                f"the example {located.fault.cause}",
                line=located.fault.line,
            )
            return "malformed", report.findings
        if located.snippet is None:
            return "skeleton", []
        reading = self._upstream.classify(located.snippet)
        if not isinstance(reading, Reading):
            return reading or "unclassified", []
        try:
            json.dumps(
                located.snippet.data, default=repr, allow_nan=False, ensure_ascii=False
            ).encode()
        except ValueError:
            message = (
                "the example holds what JSON cannot: NaN, an infinity or half a surrogate pair"
            )
            report.error("spec/examples-are-well-formed", message, line=located.line)
            return "malformed", report.findings
        with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
            path = Path(scratch, reading.source["name"])
            sources.write(reading.source, path, self._format.judge().builders)
            found = list(
                self._against_schema(path, report) if self._schema else self._against_suite(path)
            )
        placed = (
            _in_the_spec(replace(finding, path=str(spec)), located, reading) for finding in found
        )
        return reading.kind, [finding for finding in placed if finding]

    def _against_schema(self, path: Path, report: Report) -> Iterator[Finding]:
        assert self._schema is not None
        assert self._upstream.instances is not None
        try:
            for instance in self._upstream.instances(path):
                for violation in self._schema.violations(instance):
                    found = dig(instance, violation.place)
                    report.error(
                        "spec/examples-obey-the-schema", violation.message, violation.place, found
                    )
        except InputError as error:
            report.error(
                "spec/examples-are-well-formed", f"the example {error.cause}", line=error.line
            )
        yield from report.findings

    def _against_suite(self, path: Path) -> Iterator[Finding]:
        for finding in self._format.validator()(path).run().findings:
            if (
                finding.requirement.partition("/")[2] not in self._upstream.excused
                and finding.severity != "info"
            ):
                yield finding


def _in_the_spec(finding: Finding, located: Located, reading: Reading) -> Finding | None:
    """The finding at the spec's own line. A value that only stands for a real one is no error."""
    assert located.snippet is not None
    place = split(finding.pointer or "")
    if not place or located.line_of is None:
        is_verbatim = reading.source.get("text") == located.snippet.text
        return replace(finding, line=located.line + ((finding.line or 1) - 1) * is_verbatim)
    own = _as_written(located.snippet.data, place[len(reading.at) :])
    value = dig(located.snippet.data, own)
    if value == ELISION:
        return None
    if isinstance(value, str) and _PLACEHOLDER.fullmatch(value) and finding.severity == "error":
        finding = replace(
            finding,
            severity="warning",
            message=f"{finding.message}; the value is only a placeholder",
        )
    return replace(finding, line=located.line_of(own))


def _as_written(data: Any, place: Place) -> Place:
    """As much of a place as the data has. Its keys may be spelled otherwise there: `id` for `@id`, or in snake case."""

    def letters(key: object) -> str:
        return re.sub(r"[\W_]", "", str(key)).lower()

    own: list[str | int] = []
    for key in map(str, place):
        keys: list[Any] = list(
            data if isinstance(data, dict) else range(len(data) if isinstance(data, list) else 0)
        )
        alike = [one for one in keys if str(one) == key] or [
            one for one in keys if letters(one) == letters(key)
        ]
        alike = alike or [one for one in keys if isinstance(one, str) and key.endswith(one.title())]
        if not alike:
            break
        own.append(alike[0])
        data = data[alike[0]]
    return tuple(own)
