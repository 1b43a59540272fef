"""`spec examples`: checks the examples in a spec's text, by a schema or by our validator."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from memconform.api import Format
from memconform.api.upstream import Reading
from memconform.catalogue import sources
from memconform.errors import UsageError
from memconform.model.result import Problem, ProblemCode, Table
from memconform.model.spec_result import SpecExample, SpecExamplesResult
from memconform.tools.spec import reporting
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.shorthand import ELISION
from memconform.tools.spec.snippets import Example, Located, Malformed, Skeleton, examples_in
from memconform.tools.spec.statements import Statement, statements
from memconform.tools.spec.texts import read_spec
from memconform.wording import count
from memref.io.errors import InputError
from memref.io.pointer import Place, dig, split
from memref.rules.findings import Finding, Report

_PLACEHOLDER = re.compile(r".*(\.\.\.|…)|<[^<>]+>|\{[\w-]+\}|.*-here")
_CHECKED_KINDS = ("document", "fragment", "malformed")
_UNKNOWN_KINDS = ("unclassified", "skeleton")
_WELL_FORMED = "spec/examples-are-well-formed"


def check(
    paths: Sequence[Path], format: Format, schema: Bundle | None, command: Sequence[str]
) -> SpecExamplesResult:
    """Without a schema, the examples are held to the rules of `check`."""
    checker = _Checker(format, schema)
    examples = []
    findings = []
    counts = {}
    for path in dict.fromkeys(paths):
        text = read_spec(path)
        headings = [one for one in statements(text) if one.kind == "heading"]
        counts[path] = 0
        for example in examples_in(text):
            kind, own_findings = checker.examine(example, path)
            entry = SpecExample(str(path), example.line, _section(headings, example.line), kind)
            if kind in _CHECKED_KINDS:
                errors = [one.message for one in own_findings if one.severity == "error"]
                entry = replace(entry, outcome=_outcome(own_findings), messages=errors)
                counts[path] += 1
            examples.append(entry)
            findings += own_findings

    checked = sum(counts.values())
    failed = sum(example.outcome == "fail" for example in examples)
    problems = []
    if not checked:
        message = f"found no example of {format.id} in {count(len(examples), 'block')} of code"
        problems.append(Problem(ProblemCode.NOTHING_TO_CHECK, message))
    return SpecExamplesResult(
        context=reporting.context(SpecExamplesResult.kind, format, command),
        problems=problems,
        headline=f"{failed or 'None'} of {count(checked, 'example')} failed",
        tables=_tables(examples),
        exports=reporting.verdicts(format, counts, findings, is_judged=not problems),
        findings=list(dict.fromkeys(findings)),
        examples=examples,
    )


def _section(headings: list[Statement], line: int) -> str:
    for heading in reversed(headings):
        if heading.line < line:
            return heading.text
    return ""


def _outcome(findings: list[Finding]) -> Literal["pass", "warn", "fail"]:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "fail"
    if "warning" in severities:
        return "warn"
    return "pass"


def _tables(examples: list[SpecExample]) -> list[Table]:
    failures = Counter(example.kind for example in examples if example.outcome == "fail")
    totals: list[reporting.Row] = []
    for kind, number in Counter(example.kind for example in examples).most_common():
        totals.append((kind, number, failures[kind] if kind in _CHECKED_KINDS else "not checked"))

    failing = []
    unknown = []
    for example in examples:
        row = (reporting.place(example.path, example.line), example.section, example.kind)
        if example.messages:
            failing.append((*row, example.messages[0]))
        elif example.kind in _UNKNOWN_KINDS:
            unknown.append(row)

    columns = ["Place", "Section", "Kind"]
    return reporting.non_empty(
        reporting.table("What the blocks hold", ["Kind", "Found", "Failed"], totals),
        reporting.table("Failing examples", [*columns, "First error"], failing),
        reporting.table("Not classified, and so not checked", columns, unknown),
    )


class _Checker:
    def __init__(self, format: Format, schema: Bundle | None) -> None:
        self._format = format
        self._upstream = format.upstream()
        self._schema = schema
        if schema and not self._upstream.instances:
            raise UsageError(f"{format.id} has no JSON Schema; leave out --schema")

    def examine(self, example: Example, spec: Path) -> tuple[str, list[Finding]]:
        """What kind of thing an example is, and the findings on it."""
        report = Report(self._format.id, str(spec))
        if isinstance(example, Skeleton):
            return "skeleton", []
        if isinstance(example, Malformed):
            error = example.error
            report.error(_WELL_FORMED, f"the example {error.cause}", line=error.line)
            return "malformed", report.findings

        reading = self._upstream.classify(example.snippet)
        if not isinstance(reading, Reading):
            return reading or "unclassified", []
        if not _fits_in_json(example.snippet.data):
            what = "NaN, an infinity or half a surrogate pair"
            message = f"the example holds what JSON cannot: {what}"
            report.error(_WELL_FORMED, message, line=example.line)
            return "malformed", report.findings

        findings = []
        for finding in self._check_as_a_file(reading):
            placed = _in_the_spec(replace(finding, path=str(spec)), example, reading)
            if placed:
                findings.append(placed)
        return reading.kind, findings

    def _check_as_a_file(self, reading: Reading) -> list[Finding]:
        with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
            path = Path(scratch, reading.source["name"])
            sources.write(reading.source, path, self._format.judge().builders)
            if self._schema:
                return self._findings_of_schema(self._schema, path)
            return self._findings_of_validator(path)

    def _findings_of_schema(self, schema: Bundle, path: Path) -> list[Finding]:
        assert self._upstream.instances is not None  # the constructor has seen to that
        report = Report(self._format.id, str(path))
        try:
            instances = self._upstream.instances(path)
        except InputError as error:
            report.error(_WELL_FORMED, f"the example {error.cause}", line=error.line)
            return report.findings
        for instance in instances:
            for violation in schema.violations(instance):
                place = violation.place
                found = dig(instance, place)
                report.error("spec/examples-obey-the-schema", violation.message, place, found)
        return report.findings

    def _findings_of_validator(self, path: Path) -> list[Finding]:
        validator = self._format.validator()
        findings = []
        for finding in validator(path).run().findings:
            rule = finding.requirement.partition("/")[2]
            if finding.severity != "info" and rule not in self._upstream.excused:
                findings.append(finding)
        return findings


def _fits_in_json(data: Any) -> bool:
    try:
        json.dumps(data, default=repr, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        return False
    return True


def _in_the_spec(finding: Finding, example: Located, reading: Reading) -> Finding | None:
    """The finding at the spec's own line, or None if it is on a value that the spec left out."""
    place = split(finding.pointer or "")
    if not place or example.line_of is None:
        is_verbatim = reading.source.get("text") == example.snippet.text
        if is_verbatim and finding.line:
            return replace(finding, line=example.line + finding.line - 1)
        return replace(finding, line=example.line)

    own_place = _as_written(example.snippet.data, place[len(reading.at) :])
    value = dig(example.snippet.data, own_place)
    if value == ELISION:
        return None
    finding = replace(finding, line=example.line_of(own_place))
    if finding.severity == "error" and isinstance(value, str) and _PLACEHOLDER.fullmatch(value):
        message = f"{finding.message}; the value is only a placeholder"
        return replace(finding, severity="warning", message=message)
    return finding


def _as_written(data: Any, place: Sequence[str]) -> Place:
    """As much of a place as the data has, in the data's own spelling of the keys."""
    own_place: list[str | int] = []
    for wanted in place:
        if isinstance(data, dict):
            keys = list(data)
        elif isinstance(data, list):
            keys = list(range(len(data)))
        else:
            break
        alike = _keys_like(wanted, keys)
        if not alike:
            break
        own_place.append(alike[0])
        data = data[alike[0]]
    return tuple(own_place)


def _keys_like(wanted: str, keys: list[Any]) -> list[Any]:
    """The keys that may be another form's spelling of this one, the closest first."""
    same = [key for key in keys if str(key) == wanted]
    # `id` for `@id`, or `access_count` for `accessCount`
    same_letters = [key for key in keys if _letters(str(key)) == _letters(wanted)]
    # `type` for `conceptType`
    last_word = [key for key in keys if isinstance(key, str) and wanted.endswith(key.title())]
    return same + same_letters + last_word


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()
