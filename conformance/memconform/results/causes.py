"""One cause, one failure: which cases another one blocks, and which failures belong together."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memconform.model.case_result import OUTCOMES, CaseResult, Outcome, Reason, worst
from memconform.model.context import Context
from memconform.model.result import CasesResult
from memconform.wording import gist, telling_line

# A message about one field begins with its pointer, or with its name in backticks.
_FIELD = re.compile(r"(/[^/\s]+)+(?= )|`[^`]+`")
_SUMMARY_CHARACTERS = 300


@dataclass(frozen=True)
class Cause:
    """Failures or warnings that share a message or a field, so that one fix may mend them all."""

    format: str
    summary: str  # one line, which may quote the target
    cases: Sequence[CaseResult]  # those that show it, the worst first
    blocked: Sequence[CaseResult]  # those that could not be judged because of it

    @property
    def outcome(self) -> Outcome:
        return worst(self.cases)

    @property
    def blocks(self) -> bool:
        """Whether it withholds a level."""
        return any(case.blocks for case in self.cases)

    @property
    def requirements(self) -> list[str]:
        """The ids of those that it breaks. If it withholds a level, only those by which it does."""
        return _requirements_of([case for case in self.cases if case.blocks] or self.cases)

    @property
    def blocked_requirements(self) -> list[str]:
        """The ids of the others that have a case which it blocks."""
        broken = self.requirements
        return [id for id in _requirements_of(self.blocked) if id not in broken]


def of(result: CasesResult) -> list[Cause]:
    """The causes of all that went wrong. The one that blocks most comes first."""
    alike = defaultdict(list)
    blocked_by = defaultdict(list)
    for case in result.cases:
        if case.blocked_by:
            blocked_by[case.blocked_by].append(case)
        elif case.counts_as not in ("pass", "skip"):
            alike[case.format, _trait(case)].append(case)

    causes = []
    for cases in alike.values():
        cases.sort(key=lambda case: (OUTCOMES.index(case.counts_as), -len(blocked_by[case.id])))
        blocked_cases = []
        for case in cases:
            blocked_cases += blocked_by[case.id]
        causes.append(Cause(cases[0].format, _summary(cases[0]), cases, blocked_cases))
    return sorted(causes, key=_weight, reverse=True)


def with_each_refusal_once(cases: Sequence[CaseResult], context: Context) -> list[CaseResult]:
    """Of the cases that met the same refusal, the plainest reports it and blocks the others."""
    positions = {id: position for position, id in enumerate(context.requirements)}

    def plainest_first(case: CaseResult) -> tuple[bool, bool, int, bool, int]:
        level = list(context.formats[case.format].levels).index(case.level)
        # A case whose own input was refused has failed at just what its requirement demands.
        is_about_more = case.reason in (Reason.TWIN_REFUSED, Reason.BASE_REFUSED)
        position = positions[case.requirements[0]]
        return not case.blocks, not case.scored, level, is_about_more, position

    reporters = Reporters()
    for case in sorted((case for case in cases if case.refusal), key=plainest_first):
        reporters.offer(case)
    return [reporters.applied_to(case) for case in cases]


class Reporters:
    """For each refusal, the one case that reports it."""

    def __init__(self) -> None:
        self._by_name: dict[tuple[str, str], CaseResult] = {}

    def offer(self, case: CaseResult) -> None:
        """The first case that is offered for a refusal reports it."""
        if case.refusal and case.refusal.may_block and not case.blocked_by:
            self._by_name.setdefault((case.format, case.refusal.name), case)

    def applied_to(self, case: CaseResult) -> CaseResult:
        """The case as it is or, if another reports its refusal, as blocked by that one."""
        if case.refusal is None:
            return case
        reporter = self._by_name.get((case.format, case.refusal.name), case)
        # A failure never hides behind a warning.
        if reporter.id == case.id or (case.blocks and not reporter.blocks):
            return case
        return _blocked(case, reporter.id)


def _blocked(case: CaseResult, reporter_id: str) -> CaseResult:
    """The case with no accusation of its own. It still keeps its level from being awarded."""
    return replace(
        case,
        outcome="skip",
        reason=Reason.BLOCKED,
        message=f"blocked by {reporter_id}",
        blocked_by=reporter_id,
        mismatches=(),
        said=None,
        stderr=None,
        steps=(),
    )


def _trait(case: CaseResult) -> tuple[str, str]:
    """What the cases of one cause have in common."""
    if case.has_no_answer:
        return "no answer", gist(re.sub(r'".*"', "", case.message))
    if case.refusal and case.said:
        return "refusal", gist(case.said)
    field = _FIELD.match(case.message)
    if field:
        keys = field[0].strip("`/").split("/")
        return "field", ".".join(key for key in keys if not key.isdecimal())
    # Words such as "the input was accepted" fit many faults, so the requirement must match too.
    return case.requirements[0], gist(case.message)


def _summary(case: CaseResult) -> str:
    summary = case.message
    if case.refusal and case.said:
        summary += f"; it said: {telling_line(case.said)}"
    # Spaces within a line stay, since they may be part of a value that was lost.
    lines = [line.strip() for line in summary.splitlines() if line.strip()]
    return " ".join(lines)[:_SUMMARY_CHARACTERS]


def _weight(cause: Cause) -> tuple[bool, int, int]:
    requirements = len(cause.requirements) + len(cause.blocked_requirements)
    return cause.blocks, requirements, len(cause.cases) + len(cause.blocked)


def _requirements_of(cases: Sequence[CaseResult]) -> list[str]:
    ids: list[str] = []
    for case in cases:
        ids += case.requirements
    return list(dict.fromkeys(ids))
