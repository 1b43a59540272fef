"""`memconform list`."""

import tomllib
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer

from memconform.api import Format
from memconform.cli import options
from memconform.harness.ready_made import ready_made
from memconform.registry import formats_named


class Kind(StrEnum):
    FORMATS = "formats"
    REQUIREMENTS = "requirements"
    CASES = "cases"
    ERRATA = "errata"
    TARGETS = "targets"


def command(
    kind: Annotated[Kind, typer.Argument()] = Kind.FORMATS, format: options.Formats = None
) -> None:
    """List the formats, requirements, cases, errata or ready-made targets."""
    if kind is Kind.TARGETS:
        for name, path in ready_made().items():
            manifest = tomllib.loads(path.read_text("utf-8"))
            print(f"{name}  {manifest['summary']}")
        return
    for chosen in formats_named(format):
        for line in _LINES[kind](chosen):
            print(line)


def _overview(format: Format) -> Iterator[str]:
    spec = format.spec
    revision = spec.about["upstream"]["revision"]
    counts = [
        f"{len(spec.requirements)} requirements",
        _count_of_cases(format),
        f"{len(spec.errata)} errata",
    ]
    yield f"{format.id}  {spec.about['title']}, revision {revision} ({', '.join(counts)})"
    for name, role in spec.roles.items():
        ops = role.ops + [f"[{op}]" for op in role.optional_ops]
        yield f"  {name}: levels {', '.join(role.levels)}; ops {', '.join(ops)}"
    if spec.features:
        yield f"  features: {', '.join(spec.features)}"
    if "revisions" in spec.about:
        yield f"  revisions: {', '.join(spec.about['revisions'])}"


def _count_of_cases(format: Format) -> str:
    """An entry gives a case for each variant of its file, so the cases alone would flatter."""
    entries = {case.entry for case in format.cases if not case.is_derived}
    derived = [case for case in format.cases if case.is_derived]
    counted = f"{len(format.cases)} cases from {len(entries)} written entries"
    return f"{counted} and {len(derived)} derived from hard values" if derived else counted


def _requirements(format: Format) -> Iterator[str]:
    for id, requirement in format.spec.requirements.items():
        line = f"{id}  {requirement.strength}  level {requirement.level}  {requirement.statement}"
        yield f"{line} (not tested)" if requirement.untested else line


def _cases(format: Format) -> Iterator[str]:
    for case in format.cases:
        yield f"{case.id}  {case.title}"


def _errata(format: Format) -> Iterator[str]:
    for erratum in format.spec.errata.values():
        yield f"{format.id}/{erratum.id}  {erratum.title}"


_LINES = {
    Kind.FORMATS: _overview,
    Kind.REQUIREMENTS: _requirements,
    Kind.CASES: _cases,
    Kind.ERRATA: _errata,
}
