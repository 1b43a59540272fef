"""Findings and cases by their requirement, which is how every report lists them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from memconform.model.case_result import OUTCOMES, CaseResult, worst
from memconform.model.context import Context, format_of
from memconform.model.result import FindingsResult
from memconform.model.spec import Erratum, Requirement
from memref.rules.findings import Finding

Member = TypeVar("Member", Finding, CaseResult)

_SEVERITIES = ("error", "warning", "info")


@dataclass(frozen=True)
class Group(Generic[Member]):
    """The findings or the cases of one requirement."""

    id: str
    requirement: Requirement
    errata: Sequence[Erratum]
    outcome: str  # for findings, their severity
    members: Sequence[Member]

    @property
    def format(self) -> str:
        return format_of(self.id)


def finding_groups(result: FindingsResult) -> list[Group[Finding]]:
    """One for each requirement and severity, errors first. In a group, new findings come first."""
    groups = []
    for severity in _SEVERITIES:
        members = defaultdict(list)
        for finding in sorted(result.findings, key=lambda finding: finding.known):
            if finding.severity == severity:
                members[finding.requirement].append(finding)
        for id in sorted(members):
            errata = _errata(result.context, id, [])
            groups.append(Group(id, result.context.requirements[id], errata, severity, members[id]))
    return groups


def case_groups(context: Context, cases: Iterable[CaseResult]) -> list[Group[CaseResult]]:
    """The worst first, both among the groups and within each."""
    members = defaultdict(list)
    for case in sorted(cases, key=lambda case: OUTCOMES.index(case.counts_as)):
        for id in case.requirements:
            members[id].append(case)
    groups = []
    for id, requirement in context.requirements.items():
        if id in members:
            errata = _errata(context, id, [case.erratum for case in members[id] if case.erratum])
            groups.append(Group(id, requirement, errata, worst(members[id]), members[id]))
    return sorted(groups, key=lambda group: OUTCOMES.index(group.outcome))


def _errata(context: Context, requirement_id: str, more_ids: list[str]) -> list[Erratum]:
    errata = context.formats[format_of(requirement_id)].errata
    ids = dict.fromkeys([*context.requirements[requirement_id].errata, *more_ids])
    return [errata[id] for id in ids if id in errata]
