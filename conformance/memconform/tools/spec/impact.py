"""Whom a change to a spec touches: our cases, their requirements, and published implementations."""

import re
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memconform.api import Format
from memconform.catalogue import sources
from memconform.harness.ready_made import ready_made
from memconform.model.case import Case
from memconform.results import result_file
from memconform.results.baseline import Baseline
from memconform.tools.spec.outcome import upstream_of
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.pointer import Json, dig


@dataclass(frozen=True)
class Implementation:
    name: str
    levels: set[str]  # that it claims
    failures: set[str] | None  # the ids of cases. None when there are no results for it


def case_instances(format: Format) -> Iterator[tuple[Case, list[Any]]]:
    """The cases that put one file to a validator, each with what the upstream schema would see of it."""
    instances = upstream_of(format).instances
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        for number, case in enumerate(format.cases):
            source = case.steps[-1].inputs.get("document", {})
            if instances and case.verdict and "files" not in source:
                path = Path(scratch, str(number), source.get("name", "input"))
                sources.write(source, path, format.judge().builders)
                try:
                    found = instances(path)
                    strict_json.dump(found).encode()
                except (InputError, UnicodeError):  # it is not JSON, so no schema gets to see it
                    continue
                yield case, found


def implementations(format: Format, results: list[Path]) -> list[Implementation]:
    """Those in the result or baseline files. Without any, the ready-made targets that claim the format."""
    found = (_recorded(format, path) for path in results) if results else _ready_made(format)
    return [one for one in found if one.levels]


def touched(format: Format, implementation: Implementation, requirements: set[str]) -> Json:
    """Which of these requirements it claims, and which of those it is known to fail."""
    levels = list(format.spec.levels)
    claimed = implementation.levels & set(levels)
    if format.spec.about["cumulative"]:
        claimed = set(levels[: max(map(levels.index, claimed), default=-1) + 1])
    own = sorted(id for id in requirements if format.spec.requirements[id].level in claimed)
    if implementation.failures is None:
        return {"name": implementation.name, "claims": own, "fails": None}
    failed = {
        id
        for case in format.cases
        if case.id in implementation.failures
        for id in case.requirements
    }
    return {"name": implementation.name, "claims": own, "fails": [id for id in own if id in failed]}


def _recorded(format: Format, path: Path) -> Implementation:
    if dig(strict_json.read(path).data, ("failures",), None) is not None:
        baseline = Baseline.read(path)
        levels = {
            claim.split()[-1]
            for claim in baseline.claims
            if claim.split()[:3:2] == [format.id, "level"]
        }
        return Implementation(path.stem, levels, set(baseline.failures))
    result = result_file.to_data(result_file.read(path))
    if result["kind"] != "run":
        raise InputError("is neither a baseline nor a result of `run`", path)
    failures = {entry["id"] for entry in result["results"] if entry["outcome"] in ("fail", "error")}
    return Implementation(
        result["target"]["name"], _levels(format, result["target"]["claims"]), failures
    )


def _ready_made(format: Format) -> Iterator[Implementation]:
    """An adapter makes its claims only when it runs, so one that names the format is taken to claim all of it."""
    for name, path in ready_made().items():
        text = path.read_text("utf-8")
        adapters = (path.with_name(file) for file in re.findall(r"\{here\}/([\w.-]+)", text))
        if any(
            f'"{format.id}"' in adapter.read_text("utf-8")
            for adapter in adapters
            if adapter.is_file()
        ):
            yield Implementation(name, set(format.spec.levels), None)
        else:
            yield Implementation(name, _levels(format, tomllib.loads(text).get("claims", [])), None)


def _levels(format: Format, claims: list[Json]) -> set[str]:
    return {level for claim in claims if claim["format"] == format.id for level in claim["levels"]}
