"""The optional fields of a brain's notes (G2).

The spec gives them no types, so a value that upstream's engine would not write is only noted (R30).
"""

from pathlib import Path
from typing import Any

from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.rules.findings import Report

_TYPES = ("world-fact", "belief", "observation", "experience")
_FRESHNESS = ("stable", "strengthening", "weakening", "stale", "contradicted")
_EVIDENCE = "a list of items with `source`, `quote` and `date`"

# Each field, with its usual value in words.
USUAL = {
    "type": f"one of {', '.join(_TYPES)}",
    "freshness": f"one of {', '.join(_FRESHNESS)}",
    "confidence": "a number from 0 to 1",
    "sources_count": "a whole number from 0",
    "evidence": _EVIDENCE,
    "counter_evidence": _EVIDENCE,
}


def check(path: Path, report: Report) -> list[str]:
    """Returns the fields that the note uses."""
    try:
        front = front_matter.parse(read_text(path), path).front
    except InputError as error:  # such as a template with {{date}} in it
        message = f"its fields were not checked: the file {error.cause}"
        report.note("brain/fields-are-usual", message, line=error.line)
        return []
    if front is None:
        return []
    used = [key for key in USUAL if front.data.get(key) is not None]
    for key in used:
        value = front.data[key]
        if not _is_usual(key, value):
            message = f"`{key}` is usually {USUAL[key]}"
            report.note("brain/fields-are-usual", message, (key,), value, front.line_of((key,)))
    return used


def _is_usual(key: str, value: Any) -> bool:
    if key == "type":
        return value in _TYPES
    if key == "freshness":
        return value in _FRESHNESS
    if key == "confidence":
        return type(value) in (int, float) and 0 <= value <= 1
    if key == "sources_count":
        return type(value) is int and value >= 0
    if not isinstance(value, list):
        return False
    return all(isinstance(item, dict) and "source" in item for item in value)
