"""`explain`: a requirement, a case or an erratum in words."""

import difflib
import textwrap
from collections.abc import Iterator

from memconform.api import Format
from memconform.errors import UsageError
from memconform.model.case import Case
from memconform.model.spec import Erratum, Requirement
from memconform.registry import format_named
from memconform.tools.examples import Example, good_and_bad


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
    for example in good_and_bad(requirement, format, cases):
        yield from _example(example)
    yield "\nCases:"
    for case in cases:
        yield f"  {case.id}"


def _roles(cases: list[Case]) -> list[str]:
    roles = []
    for case in cases:
        roles += case.roles
    return list(dict.fromkeys(roles))


def _example(example: Example) -> Iterator[str]:
    yield f"\n{example.title}"
    for step in example.steps:
        for name, text in step.files:
            yield f"  {name}:"
            yield textwrap.indent(text, "    ")
        yield f"  {step.outcome}"


def _erratum(erratum: Erratum) -> Iterator[str]:
    yield f"\nErratum {erratum.id}: {erratum.title}"
    for text in (erratum.conflict, f"Ruling: {erratum.ruling}", f"Proposal: {erratum.proposal}"):
        yield textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="  ")
