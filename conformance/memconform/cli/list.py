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
            print(f"{name}  {tomllib.loads(path.read_text('utf-8'))['summary']}")
        return
    for one in formats_named(format):
        print("\n".join(_lines(kind, one)))


def _lines(kind: Kind, format: Format) -> Iterator[str]:
    spec = format.spec
    if kind is Kind.REQUIREMENTS:
        for one in spec.requirements.values():
            yield f"{one.id}  {one.strength}  level {one.level}  {one.statement}{' (not tested)' * bool(one.untested)}"
    elif kind is Kind.CASES:
        yield from (f"{case.id}  {case.title}" for case in format.cases)
    elif kind is Kind.ERRATA:
        yield from (
            f"{format.id}/{erratum.id}  {erratum.title}" for erratum in spec.errata.values()
        )
    else:
        counts = f"{len(spec.requirements)} requirements, {len(format.cases)} cases, {len(spec.errata)} errata"
        yield f"{format.id}  {spec.about['title']}, revision {spec.about['upstream']['revision']} ({counts})"
        for name, role in spec.roles.items():
            ops = ", ".join([*role.ops, *(f"[{op}]" for op in role.optional_ops)])
            yield f"  {name}: levels {', '.join(role.levels)}; ops {ops}"
        if spec.features:
            yield f"  features: {', '.join(spec.features)}"
