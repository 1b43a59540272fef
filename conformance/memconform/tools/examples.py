"""A good and a bad example of a requirement, taken from its cases."""

from collections.abc import Sequence
from dataclasses import dataclass

from memconform.api import Format
from memconform.catalogue import sources
from memconform.model.case import Case, Step
from memconform.model.spec import Requirement
from memconform.wording import start_of
from memref.rules.findings import excerpt

_CLEAREST_FIRST = ("invalid", "tolerated", "valid", None)
_SHOWN_CHARACTERS = 2000
_SHOWN_FILES = 8


@dataclass(frozen=True)
class ExampleStep:
    """Some files, and what must come of them."""

    files: Sequence[tuple[str, str]]  # the name and the start of each
    outcome: str


@dataclass(frozen=True)
class Example:
    """A document or a behaviour. One that no file can show has only its title."""

    title: str
    steps: Sequence[ExampleStep] = ()


def good_and_bad(
    requirement: Requirement, format: Format, cases: Sequence[Case]
) -> tuple[Example, Example]:
    """From the smallest case of the clearest kind."""
    written = [case for case in cases if not case.is_derived]
    bad = Example(f"Bad: {_seeded_fault(requirement, format) or 'Any other answer.'}")
    if not written:
        origin = "Its inputs are made from hard values, and `memconform export` writes them out."
        return Example(f"Good: {cases[0].title}. {origin}"), bad
    case = min(
        written, key=lambda case: (_CLEAREST_FIRST.index(case.verdict), len(repr(case.steps)))
    )
    if case.verdict == "invalid":
        twin, *invalid = case.steps
        return _example("Good", [twin]), _example(f"Bad: {case.title}", invalid)
    if case.verdict == "tolerated":
        good = _example("Good", _valid_steps_like(case, [*cases, *format.cases]))
        return good, _example(f"Bad, though only a warning: {case.title}", case.steps)
    return _example(f"Good: {case.title}", case.steps), bad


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


def _example(title: str, steps: Sequence[Step]) -> Example:
    return Example(title, [_example_step(step) for step in steps])


def _example_step(step: Step) -> ExampleStep:
    files = []
    for source in step.inputs.values():
        for name, text in sources.listing(source).items():
            files.append((name, start_of(text.rstrip(), _SHOWN_CHARACTERS)))
    options = f" {excerpt(step.options)}" if step.options else ""
    outcome = f"{step.op}{options} gives {excerpt(step.expect or {'status': 'ok'}, 400)}"
    if len(files) > _SHOWN_FILES:
        outcome = f"with {len(files) - _SHOWN_FILES:,} more files, {outcome}"
    return ExampleStep(files[:_SHOWN_FILES], outcome)
