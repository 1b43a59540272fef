"""SARIF 2.1.0, for code scanning."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from memconform.report import views
from memref.io.display import printable
from memref.io.pointer import Json

_LEVELS = {
    "error": "error",
    "fail": "error",
    "warning": "warning",
    "warn": "warning",
    "info": "note",
}


def render(result: Json) -> str:
    found = list(_of_findings(result) if "findings" in result else _of_cases(result))
    rules = [
        _rule(id, result["requirements"][id]) for id in sorted({one["ruleId"] for one in found})
    ]
    notifications = [
        {"level": "error", "message": _message(problem)} for problem in result["problems"]
    ]
    run = {
        "tool": {
            "driver": {"name": "memconform", "version": result["suite"]["version"], "rules": rules}
        },
        "invocations": [
            {"executionSuccessful": not notifications, "toolExecutionNotifications": notifications}
        ],
        "results": found,
    }
    log = {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }
    return json.dumps(log, indent=1) + "\n"


def _rule(id: str, requirement: Json) -> Json:
    source = (
        f"{requirement['strength']}, {requirement['section']}. {requirement.get('fix', '')}".strip()
    )
    return {
        "id": id,
        "shortDescription": {"text": requirement["statement"]},
        "help": {"text": source},
    }


def _of_findings(result: Json) -> Iterator[Json]:
    for finding in result["findings"]:
        path = Path(finding["path"])
        uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
        location = {"artifactLocation": {"uri": uri}, "region": {"startLine": finding["line"] or 1}}
        yield {
            "ruleId": finding["requirement"],
            "level": _LEVELS[finding["severity"]],
            "message": _message(views.full_message(finding)),
            "locations": [{"physicalLocation": location}],
        }


def _of_cases(result: Json) -> Iterator[Json]:
    """A case has no place in the user's files, so its location is logical."""
    for entry in result["results"]:
        if entry.get("blocks") or entry["outcome"] not in ("pass", "skip"):
            yield {
                "ruleId": entry["requirements"][0],
                "level": _LEVELS.get(entry["outcome"], "error")
                if entry.get("scored", True)
                else "note",
                "message": _message(f"{entry['title']}: {entry['message']}"),
                "locations": [{"logicalLocations": [{"fullyQualifiedName": entry["id"]}]}],
            }


def _message(text: str) -> Json:
    # In a SARIF message, [text](target) is a link.
    return {"text": printable(text).replace("](", "] (")}
