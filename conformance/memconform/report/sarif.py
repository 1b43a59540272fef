"""SARIF 2.1.0, for code scanning. Nothing in it has the level `error` when the command exits 0."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from memconform.model.case_result import CaseResult
from memconform.model.result import CasesResult, FindingsResult, Result
from memconform.model.spec import Requirement
from memconform.report import views
from memref.io.display import printable
from memref.io.pointer import Json


def render(result: Result) -> str:
    found: list[Json] = []
    if isinstance(result, FindingsResult):
        found += _of_findings(result)
    elif isinstance(result, CasesResult):
        found += _of_cases(result)
    rule_ids = sorted({one["ruleId"] for one in found})
    driver = {
        "name": "memconform",
        "version": result.context.suite.version,
        "rules": [_rule(result.context.requirements[id]) for id in rule_ids],
    }
    invocation = {
        "executionSuccessful": result.exit_status != 2,
        "exitCode": result.exit_status,
        "toolExecutionNotifications": list(_notifications(result)),
    }
    revisions = {format: result.revisions(format) for format in result.context.formats}
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "results": found,
        "properties": {"revisions": revisions},
    }
    log = {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }
    return json.dumps(log, indent=1) + "\n"


def _notifications(result: Result) -> Iterator[Json]:
    for text in [*views.obstacles(result), *views.gate_reasons(result)]:
        yield {"level": "error", "message": _message(text)}
    not_checked = views.not_checked(result)
    if not_checked:
        yield {"level": "note", "message": _message(not_checked)}


def _rule(requirement: Requirement) -> Json:
    source = f"{requirement.strength}, {requirement.section}. {requirement.fix or ''}"
    return {
        "id": requirement.id,
        "shortDescription": {"text": requirement.statement},
        "help": {"text": source.strip()},
    }


def _of_findings(result: FindingsResult) -> Iterator[Json]:
    levels = {"error": "error", "warning": _level_of_warnings(result), "info": "note"}
    for finding in result.findings:
        location = {
            "artifactLocation": {"uri": _uri(Path(finding.path))},
            "region": {"startLine": finding.line or 1},
        }
        yield {
            "ruleId": finding.requirement,
            "level": levels[finding.severity],
            "message": _message(views.full_message(finding)),
            "locations": [{"physicalLocation": location}],
        }


def _uri(path: Path) -> str:
    return path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))


def _of_cases(result: CasesResult) -> Iterator[Json]:
    """A case has no place in the user's files, so its location is logical."""
    for case in result.cases:
        if case.counts_as not in ("pass", "skip"):
            yield {
                "ruleId": case.requirements[0],
                "level": _level_of_case(result, case),
                "message": _message(f"{case.title}: {case.message}"),
                "locations": [{"logicalLocations": [{"fullyQualifiedName": case.id}]}],
            }


def _level_of_case(result: CasesResult, case: CaseResult) -> str:
    if not case.scored:
        return "note"
    if views.is_excused(result, case):
        return "warning"
    return _level_of_warnings(result) if case.outcome == "warn" else "error"


def _level_of_warnings(result: Result) -> str:
    is_strict = result.gate is not None and result.gate.strict
    return "error" if is_strict else "warning"


def _message(text: str) -> Json:
    # In a SARIF message, [text](target) is a link.
    return {"text": printable(text).replace("](", "] (")}
