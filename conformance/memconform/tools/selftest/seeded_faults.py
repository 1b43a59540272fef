"""Shows that the cases can fail: each seeded fault runs against its own requirement's cases."""

from collections.abc import Iterator
from dataclasses import dataclass

from memconform.api import Format
from memconform.api.faults import Fault
from memconform.harness.outcomes import breaks_a_must
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.model.case import Case
from memconform.model.case_result import CaseResult


@dataclass(frozen=True)
class FaultResult:
    """What the cases made of one seeded fault."""

    requirement: str
    description: str
    is_flip: bool
    caught_by: str | None  # the id of a case
    # If no case caught it, the first in which its own code failed. Then the fault is at fault.
    crash: CaseResult | None = None


def try_faults(format: Format) -> Iterator[FaultResult]:
    sound = reference_session()
    for fault in format.faults():
        yield _try(fault, format, sound)


def musts_without_a_fault(format: Format) -> list[str]:
    """The ids of the MUSTs with written cases that no seeded fault breaks.

    One that only derived cases test is left to the lossy wrappers.
    """
    tested = set()
    for case in format.cases:
        if not case.is_derived:
            tested.update(case.requirements)
    seeded = {f"{format.id}/{fault.rule}" for fault in format.faults()}
    ids = []
    for id, requirement in format.spec.requirements.items():
        if requirement.strength == "MUST" and id in tested and id not in seeded:
            ids.append(id)
    return ids


def _is_caught(case: Case, result: CaseResult) -> bool:
    """A MUST that is only our ruling catches a fault with a warning."""
    if case.strength == "MUST":
        return breaks_a_must(case, result)
    return result.outcome == "warn"


def _try(fault: Fault, format: Format, sound: Session) -> FaultResult:
    requirement = f"{format.id}/{fault.rule}"
    faulty = reference_session(fault.flaw)
    crash = None
    for case in format.cases:
        if requirement not in case.requirements:
            continue
        result = run_case(case, format, faulty)
        if result.outcome == "error":
            crash = crash or result
        if not _is_caught(case, result):
            continue
        # A case that the sound reference also fails would catch anything.
        if run_case(case, format, sound).outcome == "pass":
            return FaultResult(requirement, fault.description, fault.is_flip, case.id)
    return FaultResult(requirement, fault.description, fault.is_flip, None, crash)
