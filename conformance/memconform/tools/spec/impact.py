"""Whom a change to a spec touches: our cases, and published implementations."""

import re
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memconform.api import Format
from memconform.catalogue import sources
from memconform.harness.ready_made import ready_made
from memconform.model.case import Case
from memconform.model.result import RunResult
from memconform.model.spec_result import TouchedImplementation
from memconform.results import result_file
from memconform.results.baseline import Baseline
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.pointer import MISSING, dig

_FILE_BESIDE_MANIFEST = re.compile(r"\{here\}/([\w.-]+)")


@dataclass(frozen=True)
class Implementation:
    """What is known of an implementation, in one format."""

    name: str
    levels: set[str]  # that it claims
    failures: set[str] | None  # the ids of cases. None when there are no results for it


def case_instances(format: Format) -> Iterator[tuple[Case, list[Any]]]:
    """The cases that give a validator one file, each with what the upstream schema sees of it."""
    instances_in = format.upstream().instances
    if instances_in is None:
        return
    builders = format.judge().builders
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        for number, case in enumerate(format.cases):
            source = case.steps[-1].inputs.get("document", {})
            if case.verdict is None or "files" in source:
                continue
            path = Path(scratch, str(number), source.get("name", "input"))
            sources.write(source, path, builders)
            try:
                instances = instances_in(path)
                strict_json.dump(instances).encode()
            except (InputError, UnicodeError):  # it is not JSON, so no schema gets to see it
                continue
            yield case, instances


def implementations(format: Format, result_files: Sequence[Path]) -> list[Implementation]:
    """Those that claim the format: in the result or baseline files, or else the ready-made ones."""
    if result_files:
        found = [_from_file(format, path) for path in result_files]
    else:
        found = [_from_manifest(format, name, path) for name, path in ready_made().items()]
    return [implementation for implementation in found if implementation.levels]


def touched(
    format: Format, implementation: Implementation, requirements: set[str]
) -> TouchedImplementation:
    """Which of these requirements it claims, and which of those it is known to fail."""
    levels = _with_lower_levels(format, implementation.levels)
    claimed = sorted(id for id in requirements if format.spec.requirements[id].level in levels)
    if implementation.failures is None:
        return TouchedImplementation(implementation.name, claimed, None)
    failed: set[str] = set()
    for case in format.cases:
        if case.id in implementation.failures:
            failed.update(case.requirements)
    return TouchedImplementation(implementation.name, claimed, sorted(failed.intersection(claimed)))


def _with_lower_levels(format: Format, claimed: set[str]) -> set[str]:
    """Where levels build on each other, a claim of one is a claim of those below it."""
    if not format.spec.about["cumulative"]:
        return claimed
    levels = list(format.spec.levels)
    while levels and levels[-1] not in claimed:
        levels.pop()
    return set(levels)


def _from_file(format: Format, path: Path) -> Implementation:
    is_baseline = dig(strict_json.read(path).data, ["failures"]) is not MISSING
    return _from_baseline(format, path) if is_baseline else _from_result(format, path)


def _from_baseline(format: Format, path: Path) -> Implementation:
    baseline = Baseline.read(path)
    levels = set()
    for claim in baseline.claims:
        match claim.split():
            case [format.id, _role, "level", level]:
                levels.add(level)
    return Implementation(path.stem, levels, set(baseline.failures))


def _from_result(format: Format, path: Path) -> Implementation:
    result = result_file.read(path)
    if not isinstance(result, RunResult):
        raise InputError("is neither a baseline nor a result of `run`", path)
    levels: set[str] = set()
    for claim in result.target.claims_of(format.id):
        levels.update(claim.levels)
    failures = {case.id for case in result.cases if case.outcome in ("fail", "error")}
    return Implementation(result.target.name, levels, failures)


def _from_manifest(format: Format, name: str, manifest: Path) -> Implementation:
    text = manifest.read_text("utf-8")

    # An adapter makes its claims only when it runs. One that names the format may claim all of it.
    for file_name in _FILE_BESIDE_MANIFEST.findall(text):
        adapter = manifest.with_name(file_name)
        if adapter.is_file() and f'"{format.id}"' in adapter.read_text("utf-8"):
            return Implementation(name, set(format.spec.levels), None)

    levels: set[str] = set()
    for claim in tomllib.loads(text).get("claims", []):
        if claim["format"] == format.id:
            levels.update(claim["levels"])
    return Implementation(name, levels, None)
