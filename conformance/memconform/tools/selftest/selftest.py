"""Proves that the cases can fail: each seeded fault runs against its own requirement's cases."""

from collections.abc import Iterator
from dataclasses import dataclass

from memconform.api import Format
from memconform.api.faults import Fault, Flaw
from memconform.harness.connection import InProcess
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.model.case import Case
from memconform.targets import reference
from memref.io.pointer import Json


@dataclass(frozen=True)
class Trial:
    requirement: str
    description: str
    caught_by: str | None


def reference_with(flaw: Flaw) -> Session:
    session = Session(
        InProcess(
            lambda ask: (
                reference.answer(ask) if ask["op"] == "hello" else flaw(ask, reference.answer)
            )
        )
    )
    session.start()
    return session


def trials(format: Format) -> Iterator[Trial]:
    sound = reference_with(lambda request, answer: answer(request))
    for fault in format.faults():
        yield _try(fault, format, sound)


def musts_without_a_fault(format: Format) -> list[str]:
    seeded = {f"{format.id}/{fault.rule}" for fault in format.faults()}
    requirements = format.spec.requirements.values()
    return [
        one.id
        for one in requirements
        if one.strength == "MUST" and not one.untested and one.id not in seeded
    ]


def _try(fault: Fault, format: Format, sound: Session) -> Trial:
    requirement, faulty = f"{format.id}/{fault.rule}", reference_with(fault.flaw)
    for case in (case for case in format.cases if requirement in case.requirements):
        # A case that the sound reference also fails would catch anything.
        if (
            _caught(case, run_case(case, format, faulty))
            and run_case(case, format, sound)["outcome"] == "pass"
        ):
            return Trial(requirement, fault.description, case.id)
    return Trial(requirement, fault.description, None)


def _caught(case: Case, entry: Json) -> bool:
    """An error does not count: it would only show that the fault itself is broken."""
    return bool(entry["outcome"] == ("fail" if case.strength == "MUST" else "warn"))
