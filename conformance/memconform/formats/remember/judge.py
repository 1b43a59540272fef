"""Judges parsers by their sections, and engines by the marker lines in whatever they emit.

spec/remember/expectations.yaml describes the keys of `expect` that are checked here.
"""

import re
from collections.abc import Iterator
from typing import Any

from memconform.api.judge import Judge, Mismatch, Observation, Step
from memref.io.files import unix_lines
from memref.io.pointer import Json
from memref.rules.remember.validator import RememberValidator

_MARKER = re.compile(r"MARK-[A-Z0-9-]+")
_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d([T ][\d:.]+Z?)?")


def _meaning(data: Any, step: Step) -> Any:
    if step.op == "resolve":
        return emitted_text(data)
    sections = []
    for section in data["sections"]:
        body = unix_lines(section["body"]).strip()
        # A parser may report a section without a name or a body, or leave it out (R8, R16).
        if section["name"] and body:
            sections.append({"name": section["name"], "body": body})
    return {"sections": sections}


def emitted_text(result: Json, only_section: str | None = None) -> str:
    """What an engine hands to the model. Free text has no sections, so all of it is given."""
    if "sections" not in result:
        return str(result["text"])
    parts = []
    for section in result["sections"]:
        is_wanted = only_section is None or section["name"].casefold() == only_section.casefold()
        if is_wanted and section["body"].strip():
            parts.append(f"## {section['name']}\n{section['body']}")
    return "\n".join(parts)


def _markers(expected: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
    result = seen.reply.result
    for name, wanted in expected.items():
        found = list(dict.fromkeys(_MARKER.findall(emitted_text(result, name))))
        if "sections" not in result:  # free text also has the markers of other sections
            found = [marker for marker in found if marker in wanted]
        if found != wanted:
            yield Mismatch(f"the marker lines of {name} differ", wanted, found)


def _gone(markers: list[str], seen: Observation) -> Iterator[Mismatch]:
    emitted = _MARKER.findall(emitted_text(seen.reply.result))
    left = [marker for marker in markers if marker in emitted]
    if left:
        yield Mismatch("text that should not apply reaches the model", [], left)


def _same_rules_as(index: int, seen: Observation) -> Iterator[Mismatch]:
    before = _rule_lines(seen.earlier[index])
    now = _rule_lines(seen)
    if before != now:
        yield Mismatch(f"the rules differ from those of step {index + 1}", before, now)


def _rule_lines(seen: Observation) -> list[str]:
    """An engine may also say where the brain is and what day it is, and list the file itself."""
    text = emitted_text(seen.reply.result)
    text = text.replace(seen.output.parent.name, "")
    text = _DATE_AND_TIME.sub("", text)
    lines = [line.strip() for line in text.split("\n")]
    return [line for line in lines if line and "REMEMBER" not in line]


JUDGE = Judge(
    validator=RememberValidator,
    meaning=_meaning,
    checks={"markers": _markers, "gone": _gone, "same_rules_as": _same_rules_as},
)
