"""`explain`: a requirement, a case or an erratum in words."""

import difflib
import textwrap
from collections.abc import Iterator

from memconform.api import Format
from memconform.catalogue import sources
from memconform.errors import UsageError
from memconform.model.case import Case, Step
from memconform.model.spec import Erratum, Requirement
from memconform.registry import format_named
from memref.rules.findings import excerpt

_CLEAREST_FIRST = ("invalid", "tolerated", "valid", None)
_SHOWN_CHARACTERS = 2000


def explanation(id: str) -> str:
    format_id, _, name = id.partition("/")
    format = format_named(format_id)
    requirements = format.spec.requirements
    cases = {case.id: case for case in format.cases}
    if id in requirements:
        its_cases = [case for case in format.cases if id in case.requirements]
        lines = _requirement(requirements[id], format, its_cases)
    elif id in cases:
        lines = _requirement(requirements[cases[id].requirements[0]], format, [cases[id]])
    elif name in format.spec.errata:
        lines = _erratum(format.spec.errata[name])
    else:
        close = difflib.get_close_matches(id, requirements, 3)
        hint = f"; did you mean {' or '.join(close)}?" if close else ""
        raise UsageError(f"there is no requirement {id}{hint}")
    return "\n".join(lines).strip()


def _requirement(requirement: Requirement, format: Format, cases: list[Case]) -> Iterator[str]:
    revision = format.spec.about["upstream"]["revision"]
    yield f"{requirement.id}\n  {requirement.statement}\n"
    yield f"Strength: {requirement.basis_in_words}"
    if requirement.strength == "MUST" and not requirement.can_block:
        yield "          It only warns in `run`, and never withholds a level."
    if requirement.link:
        yield f"Source:   {requirement.link}"
    yield f"Level:    {requirement.level}"
    yield f"Section:  {requirement.section} (revision {revision})"
    if requirement.revisions:
        yield f"Holds in: revisions {requirement.revisions}"
    if cases:
        yield f"Roles:    {', '.join(_roles(cases))}"
    if requirement.fix:
        yield f"Fix:      {requirement.fix}"
    for name in requirement.errata:
        yield from _erratum(format.spec.errata[name])
    if requirement.untested:
        yield f"\nNot tested: {requirement.untested}"
        return
    yield from _examples(requirement, format, cases)
    yield "\nCases:"
    for case in cases:
        yield f"  {case.id}"


def _roles(cases: list[Case]) -> list[str]:
    roles = []
    for case in cases:
        roles += case.roles
    return list(dict.fromkeys(roles))


def _examples(requirement: Requirement, format: Format, cases: list[Case]) -> Iterator[str]:
    """A good and a bad example, from the smallest case of the clearest kind."""
    cases = [case for case in cases if not case.is_derived]
    if not cases:
        yield "\nIts inputs are made from hard values. `memconform export` writes them out."
        return
    case = min(cases, key=lambda case: (_CLEAREST_FIRST.index(case.verdict), len(repr(case.steps))))
    if case.verdict == "invalid":
        twin, *invalid = case.steps
        yield from _example("Good", [twin])
        yield from _example(f"Bad: {case.title}", invalid)
    elif case.verdict == "tolerated":
        yield from _example("Good", _valid_steps_like(case, [*cases, *format.cases]))
        yield from _example(f"Bad, though only a warning: {case.title}", case.steps)
    else:
        yield from _example(f"Good: {case.title}", case.steps)
        yield f"\nBad: {_seeded_fault(requirement, format) or 'Any other answer.'}"


def _valid_steps_like(tolerated: Case, candidates: list[Case]) -> list[Step]:
    for candidate in candidates:
        if candidate.verdict == "valid" and candidate.needs == tolerated.needs:
            return candidate.steps
    return []


def _seeded_fault(requirement: Requirement, format: Format) -> str | None:
    for fault in format.faults():
        if f"{format.id}/{fault.rule}" == requirement.id:
            return fault.description
    return None


def _example(title: str, steps: list[Step]) -> Iterator[str]:
    yield f"\n{title}"
    for step in steps:
        for source in step.inputs.values():
            for name, text in sources.listing(source).items():
                yield f"  {name}:"
                yield textwrap.indent(text.rstrip()[:_SHOWN_CHARACTERS], "    ")
        options = f" {excerpt(step.options)}" if step.options else ""
        yield f"  {step.op}{options} gives {excerpt(step.expect or {'status': 'ok'}, 400)}"


def _erratum(erratum: Erratum) -> Iterator[str]:
    yield f"\nErratum {erratum.id}: {erratum.title}"
    for text in (erratum.conflict, f"Ruling: {erratum.ruling}", f"Proposal: {erratum.proposal}"):
        yield textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="  ")
