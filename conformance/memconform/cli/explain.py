"""`memconform explain`."""

import difflib
import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from memconform.api import Format
from memconform.catalogue import sources
from memconform.errors import UsageError
from memconform.model.case import Case, Step
from memconform.model.spec import Erratum, Requirement
from memconform.registry import format_named
from memconform.results.document import format_of
from memref.io.display import printable
from memref.rules.findings import excerpt

_TELLING_FIRST = ("invalid", "tolerated", "valid", None)
_BASES = {
    "keyword": "the spec's keyword",
    "schema": "the spec's schema",
    "claim": "a documented claim",
}


def command(
    id: Annotated[str, typer.Argument(metavar="REQUIREMENT", help="Or a case, or FORMAT/ERRATUM.")],
) -> None:
    """Show a requirement with its source, its errata, and a good and a bad example."""
    format = format_named(format_of(id))
    spec, cases = format.spec, {case.id: case for case in format.cases}
    if id in spec.requirements:
        lines = _requirement(
            spec.requirements[id],
            format,
            [case for case in format.cases if id in case.requirements],
        )
    elif id in cases:
        lines = _requirement(spec.requirements[cases[id].requirements[0]], format, [cases[id]])
    elif (name := id.partition("/")[2]) in spec.errata:
        lines = _erratum(spec.errata[name])
    else:
        near = difflib.get_close_matches(id, spec.requirements, 3)
        raise UsageError(
            f"there is no requirement {id}"
            + (f"; did you mean {' or '.join(near)}?" if near else "")
        )
    print(printable("\n".join(lines)).strip())


def _requirement(requirement: Requirement, format: Format, cases: list[Case]) -> Iterator[str]:
    yield f"{requirement.id}\n  {requirement.statement}\n"
    yield f"Strength: {requirement.strength}, by {_BASES.get(requirement.basis, 'our ruling')}"
    yield f"Level:    {requirement.level}"
    yield f"Section:  {requirement.section} (revision {format.spec.about['upstream']['revision']})"
    if requirement.revisions:
        yield f"Holds in: revisions {requirement.revisions}"
    if cases:
        yield f"Roles:    {', '.join(dict.fromkeys(role for case in cases for role in case.roles))}"
    if requirement.fix:
        yield f"Fix:      {requirement.fix}"
    for name in requirement.errata:
        yield from _erratum(format.spec.errata[name])
    if requirement.untested:
        yield f"\nNot tested: {requirement.untested}"
        return
    yield from _examples(requirement, format, cases)
    yield "\nCases:"
    yield from (f"  {case.id}" for case in cases)


def _examples(requirement: Requirement, format: Format, cases: list[Case]) -> Iterator[str]:
    case = min(cases, key=lambda case: (_TELLING_FIRST.index(case.verdict), len(repr(case.steps))))
    if case.verdict == "invalid":
        yield from _example("Good", case.steps[:1])
        yield from _example(f"Bad: {case.title}", case.steps[1:])
    elif case.verdict == "tolerated":
        plain = [
            one
            for one in [*cases, *format.cases]
            if one.verdict == "valid" and one.needs == case.needs
        ]
        yield from _example("Good", plain[0].steps if plain else [])
        yield from _example(f"Bad, though only a warning: {case.title}", case.steps)
    else:
        yield from _example(f"Good: {case.title}", case.steps)
        faults = [
            fault.description
            for fault in format.faults()
            if f"{format.id}/{fault.rule}" == requirement.id
        ]
        yield f"\nBad: {faults[0] if faults else 'Any other answer.'}"


def _example(title: str, steps: list[Step]) -> Iterator[str]:
    yield f"\n{title}"
    for step in steps:
        for source in step.inputs.values():
            for name, text in sources.listing(source).items():
                yield f"  {name}:\n{textwrap.indent(text.rstrip()[:2000], '    ')}"
        options = f" {excerpt(step.options)}" if step.options else ""
        yield f"  {step.op}{options} gives {excerpt(step.expect or {'status': 'ok'}, 400)}"


def _erratum(erratum: Erratum) -> Iterator[str]:
    yield f"\nErratum {erratum.id}: {erratum.title}"
    for text in (erratum.conflict, f"Ruling: {erratum.ruling}", f"Proposal: {erratum.proposal}"):
        yield textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="  ")
