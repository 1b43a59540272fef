"""How the suite reads and compares what an implementation of MIF 0.1 hands back."""

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from memconform.api.judge import Judge, Mismatch, Observation
from memconform.formats.mif_1 import judge as current
from memref.formats.mif.legacy import keys, note, projection, wikilinks
from memref.formats.mif.legacy.meaning import meaning
from memref.io.pointer import Json, dig, split
from memref.rules.mif.legacy import Mif01Validator

if TYPE_CHECKING:
    from memconform.api.judge import Step


def _meaning(data: Any, step: "Step") -> Any:
    """Links count in a body only where Markdown was to be written. Anywhere else they had to be lifted out."""
    if step.op not in ("read", "write", "convert"):
        return current.JUDGE.meaning(data, step)
    if "@id" in data:
        return meaning(projection.from_jsonld(data))
    if step.options.get("to") == "markdown" and isinstance(data.get("content"), str):
        front: Json = {key: value for key, value in data.items() if key != "content"}
        return meaning(note.read(front, data["content"]))
    return meaning(keys.from_front_matter(data))


def _sections(names: list[str], seen: Observation) -> Iterator[Mismatch]:
    """Second-level headings that the written body must have."""
    body = current.as_written(seen.output, seen.step)["content"]
    present = {section for section, _ in wikilinks.prose_lines(body)}
    yield from (
        Mismatch(f"the body has no `## {name}` section")
        for name in names
        if name.lower() not in present
    )


def _written(patterns: dict[str, str], seen: Observation) -> Iterator[Mismatch]:
    """Places in the output, as it spells them, whose text must match a regular expression."""
    written = current.as_written(seen.output, seen.step)
    for pointer, pattern in patterns.items():
        value = dig(written, split(pointer))
        if not isinstance(value, str) or not re.fullmatch(pattern, value):
            yield Mismatch(f"{pointer} is not text of this shape", pattern, value)


JUDGE = Judge(
    validator=Mif01Validator,
    view=current.as_written,
    meaning=_meaning,
    checks={
        "spelled": current.spelled,
        "without_findings": partial(current.without_findings, Mif01Validator),
        "mentions": current.mentions,
        "sections": _sections,
        "written": _written,
    },
    builders={"vault": partial(current.write_folder, "0.1")},
)
