"""Names for the refusals of valid inputs. Cases that share a name have one cause.

A name is a digest, so that a result without excerpts can keep it.
"""

import hashlib
from dataclasses import replace

from memconform.catalogue import sources
from memconform.model.case import Step
from memconform.model.case_result import CaseResult, Refusal
from memconform.model.protocol import Request
from memconform.targets import reference
from memconform.wording import gist

BASE_WAS_REJECTED = "the plain document that the case starts from was rejected"


def with_base(step: Step) -> Step | None:
    """The same request on the unedited document, if the step has one."""
    # An empty base only gives the file its name, and is no plain document.
    if step.base is None or step.base.get("text") == "":
        return None
    return replace(step, inputs=step.inputs | {"document": step.base}, expect={})


def is_valid(request: Request) -> bool:
    """Whether the reference takes the request, so that a target may be blamed for refusing it."""
    try:
        return bool(reference.answer(request.as_json())["status"] == "ok")
    except Exception:  # the request may hold a faulty output of the target's
        return False


def of_base(step: Step, result: CaseResult) -> Refusal:
    """Bases that are refused in the same words have one cause, whatever their form."""
    said = result.message if result.outcome == "error" else result.said
    return Refusal(_digest(gist(said) if said else step.op))


def without_a_base(step: Step, result: CaseResult) -> Refusal:
    """A twin is plain enough to stand for a base. Another input may be refused for its own sake."""
    return replace(of_base(step, result), may_block=step.is_twin)


def of_input(step: Step) -> Refusal | None:
    """Cases that send the very same request have one cause."""
    if any(sources.is_from_earlier_step(source) for source in step.inputs.values()):
        return None
    return Refusal(_digest(ascii((step.op, step.inputs, step.options))))


def are_two_faults(result: CaseResult, on_base: CaseResult) -> bool:
    """After a crash, a target may fail on the base for another reason, such as a failed start."""
    if result.outcome != "error" or on_base.outcome != "error":
        return False
    return gist(result.message) != gist(on_base.message)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:12]
