"""How the suite reads and compares what an implementation of MIF 0.1 hands back.

spec/mif-0.1/expectations.yaml describes the keys of `expect` that are checked here.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from memconform.api.judge import Judge, Mismatch, Observation, Step
from memconform.formats.mif_1 import judge as current
from memref.formats.mif.legacy import keys, note, projection, wikilinks
from memref.formats.mif.legacy.meaning import meaning
from memref.io.pointer import Json
from memref.rules.mif.legacy import Mif01Validator


def _meaning(data: Any, step: Step) -> Any:
    if step.op not in ("read", "write", "convert"):
        return current.JUDGE.meaning(data, step)
    if "@id" in data:
        return meaning(projection.from_jsonld(data))
    # Links in a body count only where Markdown was to be written. Elsewhere they must be fields.
    if step.options.get("to") == "markdown" and isinstance(data.get("content"), str):
        front: Json = {key: value for key, value in data.items() if key != "content"}
        return meaning(note.read(front, data["content"]))
    return meaning(keys.from_front_matter(data))


def _body_sections(names: list[str], seen: Observation) -> Iterator[Mismatch]:
    body = current.as_written(seen.output, seen.step)["content"]
    present = {line.section for line in wikilinks.lines(body)}
    for name in names:
        if name.lower() not in present:
            yield Mismatch(f"the body has no `## {name}` section")


JUDGE = Judge(
    validator=Mif01Validator,
    view=current.as_written,
    meaning=_meaning,
    checks={"spelled": current.spelled, "body_sections": _body_sections},
    builders={"vault": partial(current.write_folder, "0.1")},
    added_as_export=partial(current.write_added, "0.1"),
)
