"""Shows that a level means that nothing is lost: each role is wrapped in each everyday loss.

A wrapper knows no format. It damages a request's inputs, and hands them to the reference.
"""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memconform.api import Format
from memconform.api.faults import Flaw, Handler
from memconform.api.hard_values.cases import DerivedCase
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.tools.selftest.damage import LOSSES, Loss, damage
from memref.io.pointer import Json


@dataclass(frozen=True)
class Wrapper:
    """One role of the reference with one loss."""

    role: str
    loss: Loss
    cases: list[DerivedCase]  # those that send the role something to lose in this way


def wrappers(format: Format) -> Iterator[Wrapper]:
    """A role that holds no numbers has none to round, so not every pair is a wrapper."""
    for role in format.spec.roles:
        cases = _derived_cases(format, role)
        for loss in LOSSES:
            exposed = [case for case in cases if _has_something_to_lose(case, loss)]
            if exposed:
                yield Wrapper(role, loss, exposed)


def roles_without_hard_values(format: Format) -> list[str]:
    return [role for role in format.spec.roles if not _derived_cases(format, role)]


def is_caught(wrapper: Wrapper, format: Format) -> bool:
    """Whether it loses a level by a case that the reference passes. A crash does not count."""
    lossy = reference_session(lossy_flaw(wrapper.loss, format))
    for case in wrapper.cases:
        result = run_case(case, format, lossy)
        if result.outcome == "fail" and result.blocks:
            return run_case(case, format, reference_session()).outcome == "pass"
    return False


def lossy_flaw(loss: Loss, format: Format) -> Flaw:
    def flaw(request: Json, reference: Handler) -> Json:
        in_place = format.spec.operations[request["op"]].changes
        inputs = {}
        for name, given in request["inputs"].items():
            path = Path(given) if name in in_place else _copy_of(Path(given))
            damage(path, loss)
            inputs[name] = str(path)
        reply = reference(request | {"inputs": inputs, "options": loss.of(request["options"])})
        if request["op"] != "validate":
            return reply
        # A validator that reads only a part finds only those faults that show in that part.
        is_found = not _errors(reply).isdisjoint(_errors(reference(request)))
        return reply if is_found else {"status": "ok"}

    return flaw


def _derived_cases(format: Format, role: str) -> list[DerivedCase]:
    """The cases with hard values come before the large collections, which take longer."""
    cases = []
    for case in format.cases:
        if isinstance(case, DerivedCase) and role in case.roles and case.strength == "MUST":
            cases.append(case)
    return sorted(cases, key=lambda case: not case.hard_fields)


def _has_something_to_lose(case: DerivedCase, loss: Loss) -> bool:
    if not case.hard_fields:
        return loss.most_records is not None
    values = []
    for field in case.hard_fields:
        values += [hard.value for hard in field.kind.hard_values()]
    return any(loss.of(value) != value for value in values)


def _copy_of(path: Path) -> Path:
    copy = Path(tempfile.mkdtemp(dir=path.parent), path.name)
    if path.is_dir():
        return Path(shutil.copytree(path, copy))
    return Path(shutil.copyfile(path, copy))


def _errors(reply: Json) -> set[tuple[str, str]]:
    errors = set()
    for finding in reply.get("findings", []):
        if finding["severity"] == "error":
            errors.add((finding["requirement"], finding["message"]))
    return errors
