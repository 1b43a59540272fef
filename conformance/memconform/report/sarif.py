"""SARIF 2.1.0, within the rules of GitHub's code scanning.

Nothing in it has the level `error` when the command exits 0.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator

from memconform.model.case_result import CaseResult
from memconform.model.result import CasesResult, FindingsResult, Result
from memconform.model.spec import Requirement
from memconform.report import sarif_locations, views
from memconform.wording import count
from memref.io.display import printable
from memref.io.pointer import Json

# GitHub refuses a log with more results, and takes no longer a description of a rule.
_MOST_RESULTS = 25_000
_LONGEST_DESCRIPTION = 1024
_LEVELS = ("error", "warning", "note")


def render(result: Result) -> str:
    found: list[Json] = []
    if isinstance(result, FindingsResult):
        found += _of_findings(result)
    elif isinstance(result, CasesResult):
        found += _of_cases(result)
    notifications = list(_notifications(result))
    if len(found) > _MOST_RESULTS:
        left_out = count(len(found) - _MOST_RESULTS, "result")
        text = f"{left_out} did not fit into this log. The result file of --json has them all."
        notifications.append({"level": "warning", "message": _message(text)})
        found = _most_telling_first(found)[:_MOST_RESULTS]
    rule_ids = sorted({one["ruleId"] for one in found})
    driver = {
        "name": "memconform",
        "version": result.context.suite.version,
        "rules": [_rule(result.context.requirements[id]) for id in rule_ids],
    }
    invocation = {
        "executionSuccessful": result.exit_status != 2,
        "exitCode": result.exit_status,
        "toolExecutionNotifications": notifications,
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


def _most_telling_first(found: list[Json]) -> list[Json]:
    """By level. Within a level the rules take turns, so that a common fault hides no rare one."""
    seen: Counter[tuple[str, str]] = Counter()
    ranks = []
    for index, one in enumerate(found):
        seen[one["level"], one["ruleId"]] += 1
        ranks.append((_LEVELS.index(one["level"]), seen[one["level"], one["ruleId"]], index))
    return [found[index] for _, _, index in sorted(ranks)]


def _notifications(result: Result) -> Iterator[Json]:
    for text in [*views.obstacles(result), *views.gate_reasons(result)]:
        yield {"level": "error", "message": _message(text)}
    for text in [views.not_checked(result), views.excluded(result)]:
        if text:
            yield {"level": "note", "message": _message(text)}


def _rule(requirement: Requirement) -> Json:
    help = f"{requirement.citation}\n{requirement.fix or ''}"
    rule = {
        "id": requirement.id,
        "shortDescription": _description(requirement.statement),
        "fullDescription": _description(f"{requirement.statement} ({requirement.section})"),
        "help": {"text": _escaped(help.strip())},
        "properties": {"basis": requirement.basis},
    }
    if requirement.link:
        rule["helpUri"] = requirement.link
    return rule


def _of_findings(result: FindingsResult) -> Iterator[Json]:
    levels = {"error": "error", "warning": _level_of_warnings(result), "info": "note"}
    locator = sarif_locations.FindingLocator(result)
    seen: Counter[str] = Counter()
    for finding in result.findings:
        text = views.full_message(finding)
        if not locator.is_in_its_own_file(finding):
            text = views.placed_message(finding)
        # The line is left out, so that an alert stays the same alert when its line moves.
        identity = f"{finding.requirement} {finding.path} {finding.pointer} {finding.message}"
        seen[identity] += 1
        yield {
            "ruleId": finding.requirement,
            "level": "note" if finding.known else levels[finding.severity],
            "message": _message(text),
            "locations": [{"physicalLocation": locator.location(finding)}],
            "partialFingerprints": _fingerprints(identity, seen[identity]),
        }


def _fingerprints(identity: str, occurrence: int = 1) -> Json:
    """What code scanning knows an alert by from one commit to the next. It reads only this key."""
    digest = hashlib.sha256(identity.encode("utf-8", "replace")).hexdigest()
    return {"primaryLocationLineHash": f"{digest[:16]}:{occurrence}"}


def _of_cases(result: CasesResult) -> Iterator[Json]:
    physical = sarif_locations.of_target(result)
    for case in result.cases:
        if case.counts_as not in ("pass", "skip"):
            logical = [{"fullyQualifiedName": case.id}]
            yield {
                "ruleId": case.requirements[0],
                "level": _level_of_case(result, case),
                "message": _message(f"{case.title}: {case.message} ({case.id})"),
                "locations": [{"physicalLocation": physical, "logicalLocations": logical}],
                "partialFingerprints": _fingerprints(case.id),
            }


def _level_of_case(result: CasesResult, case: CaseResult) -> str:
    if not case.scored:
        return "note"
    if views.is_excused(result, case):
        return "warning"
    return _level_of_warnings(result) if case.counts_as == "warn" else "error"


def _level_of_warnings(result: Result) -> str:
    is_strict = result.gate is not None and result.gate.strict
    return "error" if is_strict else "warning"


def _description(text: str) -> Json:
    return {"text": _escaped(text)[:_LONGEST_DESCRIPTION]}


def _message(text: str) -> Json:
    return {"text": _escaped(printable(text))}


def _escaped(text: str) -> str:
    """In a SARIF message, [text](target) is a link and {0} is a placeholder."""
    return text.replace("](", "] (").replace("{", "{{").replace("}", "}}")
