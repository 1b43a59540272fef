"""Makes the result of running cases against a target."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from memconform import __version__
from memconform.api import Format
from memconform.catalogue import revisions
from memconform.errors import UsageError
from memconform.model.case import Case
from memconform.model.case_result import CaseResult, Reason
from memconform.model.context import Context
from memconform.model.result import Problem, ProblemCode, RunResult, Shard
from memconform.model.target import TargetInfo, claimed_revision
from memconform.results import causes, levels
from memconform.results.context import new_context
from memconform.wording import count

# `concluded` works these out afresh: a shard may have scored nothing, while the whole run has.
_DERIVED_PROBLEMS = (ProblemCode.NOTHING_SCORED, ProblemCode.FORMAT_NOT_CLAIMED)


def new_result(
    command: Sequence[str],
    formats: Sequence[Format],
    target: TargetInfo,
    cases: Iterable[CaseResult],
    *,
    problems: Sequence[Problem] = (),
    partial: str | None = None,
    scored_up_to: str | None = None,
    asked_for: Sequence[str] = (),
    shard: tuple[int, int] = (1, 1),
) -> RunResult:
    """The finished result.

    `formats` are those that were run, and `asked_for` the ids that the user named. `scored_up_to`
    is a version of the suite: cases that were added after it are shown, but not scored.
    """
    context = new_context(command, formats)
    context = replace(context, suite=replace(context.suite, scored_up_to=scored_up_to))
    scored_for: dict[str, list[str]] = {}
    role_features: dict[str, dict[str, list[str]]] = {format.id: {} for format in formats}
    scored_cases = list(_scored_cases(formats, target, scored_up_to))
    for case in scored_cases:
        for id in case.requirements:
            _add_new(scored_for.setdefault(id, []), case.roles)
        for role in case.roles:
            _add_new(role_features[case.format].setdefault(role, []), case.needs)
    result = RunResult(
        context=context,
        target=target,
        cases=list(cases),
        problems=problems,
        partial=partial,
        scored_for=scored_for,
        role_features=role_features,
        optional_ops=_optional_ops(scored_cases, context),
        asked_for=list(dict.fromkeys(asked_for)),
    )
    index, shard_count = shard
    if shard_count > 1:
        why = f"it is shard {index} of {shard_count}; join the shards with `memconform report`"
        result = replace(result, shard=Shard(index, shard_count, partial), partial=why)
    return concluded(result)


def concluded(result: RunResult) -> RunResult:
    """The result with the levels and the problems that follow from its cases."""
    cases = sorted(result.cases, key=lambda case: case.id)
    cases = causes.with_each_refusal_once(cases, result.context)
    problems = [problem for problem in result.problems if problem.code not in _DERIVED_PROBLEMS]
    result = replace(result, cases=cases)
    if not problems:
        problems = [*_our_mistakes(cases), *_untested_formats(result)]
    if not problems and not _any_was_judged(result, cases):
        problems = [Problem(ProblemCode.NOTHING_SCORED, _why_nothing_scored(result, cases))]
    return replace(result, problems=problems, levels=levels.score(result))


def with_scoring(case: Case, result: CaseResult, scored_up_to: str | None) -> CaseResult:
    """The result of a case, which blocks no level if the case is only to be shown."""
    if _is_scored(case, scored_up_to):
        return result
    return replace(result, scored=False, blocks=False)


def version_key(version: str) -> tuple[int, ...]:
    """A version of the suite as three numbers, so that 0.1 equals 0.1.0."""
    if not re.fullmatch(r"[0-9]+(\.[0-9]+){0,2}", version):
        raise UsageError(f"--suite takes a version such as {__version__}, not {version!r}")
    numbers = [int(part) for part in version.split(".")]
    return (*numbers, 0, 0)[:3]


def _is_scored(case: Case, up_to: str | None) -> bool:
    if case.strength == "MAY":
        return False
    return up_to is None or version_key(case.since) <= version_key(up_to)


def _scored_cases(
    formats: Sequence[Format], target: TargetInfo, up_to: str | None
) -> Iterator[Case]:
    for format in formats:
        revision = claimed_revision(target.claims, format.id)
        for case in format.cases:
            if _is_scored(case, up_to) and revisions.applies_to(case, format.spec, revision):
                yield case


def _optional_ops(cases: list[Case], context: Context) -> dict[str, dict[str, list[str]]]:
    """By format and level, the optional operations that the cases need."""
    found: dict[str, dict[str, list[str]]] = {}
    for case in cases:
        for role in case.roles:
            optional = context.formats[case.format].roles[role].optional_ops
            ops = [step.op for step in case.steps if step.op in optional]
            if ops:
                _add_new(found.setdefault(case.format, {}).setdefault(case.level, []), ops)
    return found


def _add_new(names: list[str], more: Iterable[str]) -> None:
    for name in more:
        if name not in names:
            names.append(name)


def _our_mistakes(cases: Sequence[CaseResult]) -> Iterator[Problem]:
    unjudged = [case for case in cases if case.reason is Reason.OUR_MISTAKE]
    if unjudged:
        message = f"{count(len(unjudged), 'case')} went unjudged: {unjudged[0].message}"
        yield Problem(ProblemCode.OUR_MISTAKE, message)


def _untested_formats(result: RunResult) -> Iterator[Problem]:
    """A verdict covers every format that was asked for by name."""
    for format in result.asked_for:
        if not result.target.claims_of(format):
            message = f"no case of {format} was scored: the target does not claim that format"
            yield Problem(ProblemCode.FORMAT_NOT_CLAIMED, message)
            continue
        cases = [case for case in result.cases if case.format == format]
        # A partial run may select no case of a format, and says that it is partial.
        if not result.partial and not _any_was_judged(result, cases):
            message = f"{format}: {_why_nothing_scored(result, cases)}"
            yield Problem(ProblemCode.NOTHING_SCORED, message)


def _any_was_judged(result: RunResult, cases: Sequence[CaseResult]) -> bool:
    for case in cases:
        # Someone who selects only unscored cases wants to see just those.
        is_wanted = case.scored or result.partial is not None
        if case.blocks or (is_wanted and case.outcome != "skip"):
            return True
    return False


def _why_nothing_scored(result: RunResult, cases: Sequence[CaseResult]) -> str:
    if result.shard is None and any(case.reason is Reason.NEEDS_ALLOW_RESET for case in cases):
        return "no case was scored: those that the target claims need --allow-reset"
    return "no case was scored: the target claims none of those that were selected"
