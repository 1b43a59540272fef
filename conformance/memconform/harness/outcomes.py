"""What a wrong answer means for a level. Only upstream withholds one (docs/judging.md)."""

from dataclasses import replace

from memconform.model.case import Case
from memconform.model.case_result import CaseResult, Outcome, Reason

# A claimed level cannot be reached while one of its cases is skipped for such a reason.
_BLOCKING_SKIPS = (Reason.UNSUPPORTED, Reason.GIVEN_UP)


def result_of(
    case: Case, roles: list[str], outcome: Outcome, reason: Reason, message: str = ""
) -> CaseResult:
    """A case's result, as yet without evidence."""
    if outcome == "fail" and not case.can_block:
        outcome = "warn"
    is_in_the_way = outcome in ("fail", "error") or reason in _BLOCKING_SKIPS
    return CaseResult(
        id=case.id,
        format=case.format,
        title=case.title,
        requirements=case.requirements,
        level=case.level,
        roles=roles,
        outcome=outcome,
        reason=reason,
        blocks=case.can_block and is_in_the_way,
        scored=case.strength != "MAY",
        message=message,
    )


def as_warning(result: CaseResult) -> CaseResult:
    """A crash keeps its outcome, but no longer blocks a level."""
    outcome = "warn" if result.outcome == "fail" else result.outcome
    return replace(result, outcome=outcome, blocks=False)


def breaks_a_must(case: Case, result: CaseResult) -> bool:
    """Whether the answer breaks a MUST, even one that only warns. A fair reading breaks none."""
    if case.strength != "MUST" or result.outcome not in ("fail", "warn"):
        return False
    if result.reason is Reason.REFUSED_ALOUD:
        return False
    for step in case.steps:
        for reading in step.otherwise:
            if result.reason is Reason.OTHER_READING and result.erratum == reading.erratum:
                return reading.outcome == "fail"
    return True
