"""Judges readers by their replies, and writers and editors by the bundles that they leave.

spec/okf/expectations.yaml describes the keys of `expect` that are checked here.
"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from memconform.api.judge import Judge, Mismatch, Observation, Step
from memconform.api.variants import under
from memconform.formats.okf.records import TIME_KEYS
from memref.formats.okf import bundle, names
from memref.io import front_matter, times
from memref.io.errors import InputError
from memref.io.files import read_bytes, read_text, unix_lines, walk
from memref.io.pointer import Json
from memref.rules.okf.validator import OkfValidator

_with_times_in_utc = under({*TIME_KEYS, "last_changed"}, times.in_utc)


def listed_concepts(seen: Observation) -> list[Json]:
    """The concepts that came back, each with its `id`, `fields` and `body`."""
    listing = _view(seen.output, seen.step) if seen.step.output else seen.reply.result
    return list(listing["concepts"])


def _view(path: Path, step: Step) -> Json:
    if not path.is_dir():
        raise InputError("is not a folder", path)
    return {"concepts": [asdict(concept) for concept in bundle.read(path)]}


def _meaning(data: Json, step: Step) -> Json:
    """The concepts by their ids, as a case's `data` has them already."""
    if isinstance(data.get("concepts"), list):
        data = {concept["id"]: concept for concept in data["concepts"]}
    return {id: _concept_meaning(concept) for id, concept in data.items()}


def _concept_meaning(concept: Json) -> Json:
    meaning: Json = _with_times_in_utc(concept)
    if "body" in meaning:
        meaning["body"] = front_matter.trim_blank_lines(unix_lines(meaning["body"])).rstrip()
    if "links" in meaning:
        meaning["links"] = sorted(set(meaning["links"]))
    fields = meaning.get("fields", {})
    if isinstance(fields.get("verified"), dict):
        fields["verified"] = [fields["verified"]]
    return meaning


def _concept_ids(wanted: list[str], seen: Observation) -> Iterator[Mismatch]:
    found = sorted(concept["id"] for concept in listed_concepts(seen))
    if found != sorted(wanted):
        yield Mismatch("the ids of the concepts differ", sorted(wanted), found)


def _untouched_files(paths: list[str], seen: Observation) -> Iterator[Mismatch]:
    for path in paths:
        copy = seen.output / path
        if not copy.is_file():
            yield Mismatch(f"{path} is gone")
        elif read_bytes(copy) != read_bytes(seen.inputs["document"] / path):
            yield Mismatch(f"{path} has changed")


def _index_mentions(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    indexes = [read_text(file) for file in walk(seen.output) if file.name == names.INDEX]
    for text in texts:
        if not any(text in index for index in indexes):
            yield Mismatch("no index has this text", text)


JUDGE = Judge(
    validator=OkfValidator,
    view=_view,
    meaning=_meaning,
    checks={
        "concept_ids": _concept_ids,
        "untouched_files": _untouched_files,
        "index_mentions": _index_mentions,
    },
)
