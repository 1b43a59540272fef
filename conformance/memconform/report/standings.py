"""How a case or a requirement went, as the reports put it, and which causes come first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from memconform.model.case_result import STANDINGS, CaseResult, Standing
from memconform.model.result import CasesResult
from memconform.report import summaries
from memconform.results import causes
from memconform.results.causes import Cause

WORDS: dict[Standing, str] = {
    "fail": "failed",
    "error": "no answer",
    "blocked": "blocked",
    "warn": "warned",
    "pass": "passed",
    "skip": "not run",
}


def counted(cases: Iterable[CaseResult]) -> dict[Standing, int]:
    """The number of cases with each standing that occurs, the worst first."""
    numbers = Counter(case.standing for case in cases)
    return {standing: numbers[standing] for standing in STANDINGS if numbers[standing]}


def tally(cases: Iterable[CaseResult]) -> str:
    """Such as "2 failed, 5 passed, 1 not run"."""
    return ", ".join(f"{number:,} {WORDS[standing]}" for standing, number in counted(cases).items())


@dataclass(frozen=True)
class SortedCauses:
    """All causes of a result, by how soon they matter. In each list, the largest comes first."""

    next_level: Sequence[Cause]  # without levels, all that fail
    higher_levels: Sequence[Cause]
    warnings: Sequence[Cause]


def sorted_causes(result: CasesResult) -> SortedCauses:
    roles = summaries.role_summaries(result)
    next_levels: set[tuple[str, str, str]] = set()
    for role in roles:
        next_levels.update((row.format, row.role, row.level) for row in role.next_levels)

    next_level = []
    higher_levels = []
    warnings = []
    for cause in causes.of(result):
        if not cause.blocks:
            warnings.append(cause)
        elif not next_levels or next_levels.intersection(_withheld(cause)):
            next_level.append(cause)
        else:
            higher_levels.append(cause)
    return SortedCauses(next_level, higher_levels, warnings)


def withheld_in_words(cause: Cause) -> str:
    """The levels that a cause withholds, such as "level 1 of reader, writer"."""
    roles: dict[str, list[str]] = {}
    for _, role, level in _withheld(cause):
        roles.setdefault(level, []).append(role)
    return "; ".join(f"level {level} of {', '.join(names)}" for level, names in roles.items())


def withheld_roles(cause: Cause) -> list[str]:
    """The roles from which a cause withholds a level."""
    return list(dict.fromkeys(role for _, role, _ in _withheld(cause)))


def _withheld(cause: Cause) -> list[tuple[str, str, str]]:
    """The format, role and level of each."""
    found = []
    for case in (*cause.cases, *cause.blocked):
        if case.blocks:
            found += [(case.format, role, case.level) for role in case.roles]
    return list(dict.fromkeys(found))
