"""How the suite judges parsers, by their sections, and engines, by marker lines in whatever they emit."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from memconform.api.judge import Judge, Mismatch, Observation
from memref.io.files import unix_lines
from memref.rules.remember.validator import RememberValidator

if TYPE_CHECKING:
    from memconform.catalogue.cases import Step

_MARKER = re.compile(r"MARK-[A-Z0-9-]+")
_CLOCK = re.compile(r"\d{4}-\d\d-\d\d([T ][\d:.]+Z?)?")


def _meaning(data: Any, step: "Step") -> Any:
    """Sections without a name or a body may be reported or not (R8, R16)."""
    pairs = ((one["name"], unix_lines(one["body"]).strip()) for one in data["sections"])
    return {"sections": [{"name": name, "body": body} for name, body in pairs if name and body]}


def _emitted(seen: Observation, only: str | None = None) -> str:
    result = seen.reply.result
    if "sections" not in result:
        return str(result["text"])
    sections = (
        one
        for one in result["sections"]
        if only is None or one["name"].casefold() == only.casefold()
    )
    return "\n".join(f"## {one['name']}\n{one['body']}" for one in sections if one["body"].strip())


def _markers(expected: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
    """Each section's markers reach the model in this order. Free text has no sections, so there any place will do."""
    for name, wanted in expected.items():
        found = list(dict.fromkeys(_MARKER.findall(_emitted(seen, name))))
        if "sections" not in seen.reply.result:
            found = [marker for marker in found if marker in wanted]
        if found != wanted:
            yield Mismatch(f"the marker lines of {name} differ", wanted, found)


def _gone(markers: list[str], seen: Observation) -> Iterator[Mismatch]:
    if left := [marker for marker in markers if marker in _MARKER.findall(_emitted(seen))]:
        yield Mismatch("text that should not apply reaches the model", [], left)


def _holds(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    yield from (
        Mismatch("text does not reach the model unchanged", text)
        for text in texts
        if text not in _emitted(seen)
    )


def _same_as(index: int, seen: Observation) -> Iterator[Mismatch]:
    before, now = (_without_circumstances(one) for one in (seen.earlier[index], seen))
    if before != now:
        yield Mismatch(f"the rules differ from those of step {index + 1}", before, now)


def _without_circumstances(seen: Observation) -> list[str]:
    """An engine may say where the brain is and what day it is, and may list the file itself."""
    text = _CLOCK.sub("", _emitted(seen).replace(seen.output.parent.name, ""))
    return [line.strip() for line in text.split("\n") if line.strip() and "REMEMBER" not in line]


JUDGE = Judge(
    validator=RememberValidator,
    meaning=_meaning,
    checks={"markers": _markers, "gone": _gone, "holds": _holds, "same_as": _same_as},
)
