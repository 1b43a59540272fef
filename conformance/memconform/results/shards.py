"""Splits a run over several machines, and joins the parts again."""

import re
from collections.abc import Sequence
from dataclasses import replace

from memconform.errors import UsageError
from memconform.model.case_result import CaseResult
from memconform.model.result import Problem, ProblemCode, Result, RunResult, Shard
from memconform.results import run

_Part = tuple[Shard, RunResult]


def parse(text: str) -> tuple[int, int]:
    """The index and the count in the value of --shard."""
    parts = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise UsageError(f"--shard takes I/N with I from 1 to N, such as 2/4, not {text!r}")
    return int(parts[1]), int(parts[2])


def join(results: Sequence[Result]) -> list[Result]:
    """The results in their order, with the shards of each target made into one."""
    whole: dict[int, Result] = {}
    parts: dict[int, list[_Part]] = {}
    first_positions: dict[tuple[str, str | None], int] = {}
    for position, result in enumerate(results):
        if isinstance(result, RunResult) and result.shard is not None:
            target = (result.target.name, result.target.version)
            first_position = first_positions.setdefault(target, position)
            parts.setdefault(first_position, []).append((result.shard, result))
        else:
            whole[position] = result
    for position, own_parts in parts.items():
        whole[position] = _joined(own_parts)
    return [whole[position] for position in sorted(whole)]


def _joined(parts: list[_Part]) -> RunResult:
    # A shard whose target did not start has no claims and no formats to compare.
    started = [result for _, result in parts if result.target.claims]
    first = started[0] if started else parts[0][1]
    counts = {shard.count for shard, _ in parts}
    if len(counts) > 1 or any(_setting(result) != _setting(first) for result in started):
        raise UsageError(
            f"the shards of {first.target.name} differ in their suite, claims, formats or number"
        )
    indexes = {shard.index for shard, _ in parts}
    if len(indexes) < len(parts):
        raise UsageError(f"a shard of {first.target.name} is given twice")

    cases: list[CaseResult] = []
    problems: list[Problem] = []
    partial = None
    for shard, result in parts:
        cases += result.cases
        problems += result.problems
        partial = partial or shard.partial

    count = counts.pop()
    missing = [str(index) for index in range(1, count + 1) if index not in indexes]
    if missing:
        partial = f"shard {', '.join(missing)} of {count} is missing"
        problems.append(Problem(ProblemCode.MISSING_SHARD, partial))

    is_stand_in = any(result.target.is_stand_in for _, result in parts)
    joined = replace(
        first,
        target=replace(first.target, is_stand_in=is_stand_in),
        cases=cases,
        problems=problems,
        partial=partial,
        excerpts=all(result.excerpts for _, result in parts),
        shard=None,
        gate=None,
    )
    return run.concluded(joined)


def _setting(shard: RunResult) -> object:
    """What the shards of one run have in common."""
    return (
        shard.context.suite,
        list(shard.context.formats),
        list(shard.target.claims),
        list(shard.asked_for),
    )
