"""The levels that a run reached, counted in requirements."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from memconform.model.case_result import OUTCOMES, CaseResult, Outcome, Reason, worst
from memconform.model.context import format_of
from memconform.model.result import Level, LevelStatus, RunResult


def score(result: RunResult) -> list[Level]:
    """One row for each level of each role of each format."""
    levels: list[Level] = []
    for format, info in result.context.formats.items():
        scored = [case for case in result.cases if case.format == format and case.scored]
        for role in info.roles:
            cases = [case for case in scored if role in case.roles]
            levels += _score_role(result, format, role, cases)
    return levels


def _score_role(
    result: RunResult, format: str, role: str, cases: list[CaseResult]
) -> Iterator[Level]:
    info = result.context.formats[format]
    claimed_levels: set[str] = set()
    for claim in result.target.claims_of(format, role):
        claimed_levels.update(claim.levels)
    can_award = _can_award(result, format, role, cases)
    outcomes = _outcomes_by_requirement(cases)

    is_blocked_below = False
    for level in info.roles[role].levels:
        requirements = _requirements_of(result, format, role, level)
        is_claimed = level in claimed_levels
        own: dict[str, Outcome] = dict.fromkeys(requirements, "skip")
        if is_claimed:
            own = {id: outcomes.get(id, "skip") for id in requirements}
        counts = Counter(own.values())
        met = counts["pass"] + counts["warn"]
        blocked_by = [id for id, outcome in own.items() if outcome in ("fail", "error")]

        status: LevelStatus
        if not is_claimed:
            status = "not-claimed"
        elif blocked_by or is_blocked_below:
            status = "blocked"
        elif met and can_award:
            status = "reached"
        else:
            status = "not-awarded"
        is_blocked_below = info.cumulative and status == "blocked"

        all_counts = {outcome: counts[outcome] for outcome in OUTCOMES}
        yield Level(format, role, level, status, met, len(own), all_counts, blocked_by)


def _can_award(result: RunResult, format: str, role: str, cases: list[CaseResult]) -> bool:
    """Whether the run was whole for this role, and the claim has the features that it must."""
    if result.partial:
        return False
    # Of several shards, only some may have been run with --allow-reset.
    if any(case.reason in (Reason.NEEDS_ALLOW_RESET, Reason.OUR_MISTAKE) for case in cases):
        return False
    features: set[str] = set()
    for claim in result.target.claims_of(format, role):
        features.update(claim.features)
    return features.issuperset(result.context.formats[format].roles[role].all_of)


def _outcomes_by_requirement(cases: list[CaseResult]) -> Mapping[str, Outcome]:
    by_requirement = defaultdict(list)
    for case in cases:
        for id in case.requirements:
            by_requirement[id].append(case)
    return {id: worst(own) for id, own in by_requirement.items()}


def _requirements_of(result: RunResult, format: str, role: str, level: str) -> list[str]:
    """The requirements that count towards one level of one role."""
    ids = []
    for id, requirement in result.context.requirements.items():
        is_of_level = format_of(id) == format and requirement.level == level
        if is_of_level and role in result.scored_for.get(id, ()):
            ids.append(id)
    return ids
