"""The optional fields of a brain's notes. The spec gives them no types, so an unusual value is only noted (R30)."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.rules.findings import Report

_TYPES = ("world-fact", "belief", "observation", "experience")
_FRESHNESS = ("stable", "strengthening", "weakening", "stale", "contradicted")


def _is_evidence(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(item, dict) and "source" in item for item in value
    )


# What upstream's engine writes in each field.
USUAL: dict[str, tuple[Callable[[Any], bool], str]] = {
    "type": (lambda value: value in _TYPES, "one of " + ", ".join(_TYPES)),
    "freshness": (lambda value: value in _FRESHNESS, "one of " + ", ".join(_FRESHNESS)),
    "confidence": (
        lambda value: type(value) in (int, float) and 0 <= value <= 1,
        "a number from 0 to 1",
    ),
    "sources_count": (lambda value: type(value) is int and value >= 0, "a whole number from 0"),
    "evidence": (_is_evidence, "a list of items with `source`, `quote` and `date`"),
    "counter_evidence": (_is_evidence, "a list of items with `source`, `quote` and `date`"),
}


def check(path: Path, report: Report) -> list[str]:
    """Returns the fields that the note uses."""
    try:
        front = front_matter.parse(read_text(path), path).front
    except InputError as error:  # such as a template with {{date}} in it
        report.note(
            "brain/fields-are-usual",
            f"its fields were not checked: the file {error.cause}",
            line=error.line,
        )
        return []
    if front is None:
        return []
    used = [key for key in USUAL if front.data.get(key) is not None]
    for key in used:
        is_usual, words = USUAL[key]
        if not is_usual(front.data[key]):
            line = front.line_of((key,))
            report.note(
                "brain/fields-are-usual",
                f"`{key}` is usually {words}",
                (key,),
                front.data[key],
                line,
            )
    return used
