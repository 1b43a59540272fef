"""The levels that a run reached, counted in the requirements that the target claims."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from memconform.model.case_result import OUTCOMES, CaseResult, Outcome, Reason, worst
from memconform.model.context import format_of
from memconform.model.result import Level, LevelStatus, RunResult

# How a requirement went. It is "blocked" when another's failure kept a case of it from being
# judged, and "unanswered" when a case that cannot withhold a level had no answer to judge.
_Standing = Outcome | Literal["blocked", "unanswered", "not-claimed"]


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
    claimed_ops: set[str] = set()
    for claim in result.target.claims_of(format, role):
        claimed_levels.update(claim.levels)
        claimed_ops.update(claim.ops)
    left_out = [op for op in info.roles[role].optional_ops if op not in claimed_ops]
    can_award = _can_award(result, format, role, cases)
    standings = _standings(result, cases)
    # In a whole run, a requirement has no case here only if all ran for another role.
    without_a_case: _Standing = "skip" if result.partial else "not-claimed"

    is_blocked_below = False
    has_passed_below = False
    for level in info.roles[role].levels:
        ids = _requirements_of(result, format, role, level)
        if level not in claimed_levels:
            yield _row(format, role, level, dict.fromkeys(ids, "skip"))
            continue
        row = _row(format, role, level, {id: standings.get(id, without_a_case) for id in ids})
        # Warnings withhold no level, but they cannot earn one by themselves.
        has_passed = has_passed_below or _any_passed(cases, level)

        status: LevelStatus = "not-awarded"
        if row.blocked_by or row.not_judged or is_blocked_below:
            status = "blocked"
        elif row.met and has_passed and can_award:
            status = "reached"
        is_blocked_below = info.cumulative and status == "blocked"
        has_passed_below = info.cumulative and has_passed

        needed_ops = result.optional_ops.get(format, {}).get(level, [])
        yield replace(row, status=status, without=[op for op in left_out if op in needed_ops])


def _row(format: str, role: str, level: str, standings: Mapping[str, _Standing]) -> Level:
    """The counts of a level, as yet without its status."""
    tally = Counter(standings.values())
    counts = {outcome: tally[outcome] for outcome in OUTCOMES}
    counts["skip"] += tally["blocked"]
    # What had no answer is no obstacle, but it must not raise the score of a level that failed.
    has_failed = tally["fail"] or tally["error"] or tally["blocked"]
    counts["skip" if has_failed else "warn"] += tally["unanswered"]
    return Level(
        format=format,
        role=role,
        level=level,
        status="not-claimed",
        met=counts["pass"] + counts["warn"],
        total=sum(counts.values()),
        counts=counts,
        blocked_by=[id for id in standings if standings[id] in ("fail", "error")],
        not_judged=[id for id in standings if standings[id] == "blocked"],
        not_claimed=[id for id in standings if standings[id] == "not-claimed"],
    )


def _any_passed(cases: list[CaseResult], level: str) -> bool:
    return any(case.level == level and case.outcome == "pass" for case in cases)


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


def _standings(result: RunResult, cases: list[CaseResult]) -> dict[str, _Standing]:
    requirements = result.context.requirements
    by_requirement = defaultdict(list)
    for case in cases:
        # Where a case tests a ruling beside a rule of upstream's, only that rule blocks a level.
        binding = [id for id in case.requirements if requirements[id].can_block]
        for id in case.requirements:
            if case.blocks and binding and id not in binding:
                by_requirement[id].append(replace(case, outcome="warn", blocks=False))
            else:
                by_requirement[id].append(case)
    return {id: _standing(own) for id, own in by_requirement.items()}


def _standing(cases: list[CaseResult]) -> _Standing:
    """How a requirement went, by its cases."""
    outcome = worst(cases)
    if outcome in ("fail", "error"):
        return outcome
    if any(case.blocked_by and case.blocks for case in cases):
        return "blocked"
    if any(case.blocked_by or case.has_no_answer for case in cases):
        return "unanswered"
    if all(case.reason is Reason.NOT_CLAIMED for case in cases):
        return "not-claimed"
    return outcome


def _requirements_of(result: RunResult, format: str, role: str, level: str) -> list[str]:
    """The requirements that count towards one level of one role."""
    ids = []
    for id, requirement in result.context.requirements.items():
        is_of_level = format_of(id) == format and requirement.level == level
        if is_of_level and role in result.scored_for.get(id, ()):
            ids.append(id)
    return ids
