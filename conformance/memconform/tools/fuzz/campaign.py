"""Tries the selected properties on one target, and makes the result."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memconform.harness.connection import AdapterError
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.harness.suite import Progress, describe
from memconform.harness.target import Target
from memconform.model.case_result import CaseResult, Reason
from memconform.model.result import FuzzResult, Problem, ProblemCode
from memconform.model.target import TargetInfo
from memconform.registry import formats_named
from memconform.results.context import new_context
from memconform.tools.fuzz.saving import CaseFolder
from memconform.tools.fuzz.search import Example, Search, contained
from memconform.tools.fuzz.selection import FormatProperty, select
from memconform.wording import count


@dataclass(frozen=True)
class Plan:
    """What the user asked of `fuzz`."""

    target: Target
    format_ids: Sequence[str]  # none means every format that the target claims
    patterns: Sequence[str]  # none means every property
    seed: int
    examples: int  # for each property
    timeout: float
    save_in: CaseFolder | None = None


def fuzz(plan: Plan, command: Sequence[str], progress: Progress) -> FuzzResult:
    """The result is whole even if the target does not start, or the run is interrupted."""
    cases: list[CaseResult] = []
    problems: list[Problem] = []
    with contained():
        selected = select(formats_named(list(plan.format_ids)), plan.patterns)
        with plan.target.prepared(plan.timeout) as new_session:
            session = new_session()
            try:
                session.start()
                claimed = {claim.format for claim in session.claims}
                selected = [one for one in selected if one.format.id in claimed]
                with progress("Fuzzing", len(selected)) as advance:
                    for subject in selected:
                        cases.append(try_property(plan, subject, session))
                        advance()
            except AdapterError as error:
                problems.append(Problem(ProblemCode.DID_NOT_START, error.at_start()))
            except KeyboardInterrupt:
                done = f"{len(cases)} of {len(selected)} properties"
                message = f"interrupted after {done}, with seed {plan.seed}"
                problems.append(Problem(ProblemCode.INTERRUPTED, message))
            target = describe(plan.target, session)

    problems += _our_mistakes(cases)
    if not problems:
        problems = _what_was_not_tested(plan, target, cases)
    formats = dict.fromkeys(one.format for one in selected if target.claims_of(one.format.id))
    result = FuzzResult(
        context=new_context(plan.target.recorded(command), formats),
        problems=problems,
        target=target,
        cases=sorted(cases, key=lambda case: case.id),
        seed=plan.seed,
    )
    found = len(result.counterexamples)
    summary = count(found, "counterexample") if found else "No counterexample"
    return replace(result, headline=f"{summary} with seed {plan.seed}")


def try_property(plan: Plan, subject: FormatProperty, session: Session) -> CaseResult:
    """One result for a whole property: that of its smallest failure, if it has one."""
    if not subject.claimed_ways(session.claims):
        return _skipped(subject, Reason.NOT_CLAIMED, "its role, level or feature is not claimed")
    search = Search(subject, session)
    smallest = search.run(plan.seed, plan.examples)
    judged = [example.result for example in search.tried if example.result.outcome != "skip"]
    if smallest:
        return replace(_broken(plan, subject, smallest), examples=len(judged))
    if judged:
        return _held(judged)
    message = "no example could be drawn; raise --examples"
    return replace(_skipped(subject, Reason.NO_EXAMPLE, message), examples=0)


def _broken(plan: Plan, subject: FormatProperty, smallest: Example) -> CaseResult:
    flags = ["--property", subject.id, "--seed", str(plan.seed), "--examples", str(plan.examples)]
    rerun = shlex.join(["memconform", "fuzz", *plan.target.arguments, *flags])
    result = replace(smallest.result, rerun=rerun)

    # Nobody is accused of a case that the reference cannot pass.
    of_the_reference = run_case(smallest.case, subject.format, reference_session())
    if replace(smallest, result=of_the_reference).is_broken:
        return replace(result, outcome="skip", reason=Reason.OUR_MISTAKE, blocks=False)

    if plan.save_in:
        file = plan.save_in.save(subject, smallest.entry, plan.seed)
        return replace(result, saved=str(file))
    return result


def _held(judged: list[CaseResult]) -> CaseResult:
    requirements: set[str] = set()
    roles: set[str] = set()
    for result in judged:
        requirements.update(result.requirements)
        roles.update(result.roles)
    first = judged[0]
    return CaseResult(
        id=first.id,
        format=first.format,
        title=first.title,
        requirements=sorted(requirements),
        level=first.level,
        roles=sorted(roles),
        outcome="pass",
        reason=Reason.AS_EXPECTED,
        message=f"it held in {count(len(judged), 'example')}",
        examples=len(judged),
    )


def _skipped(subject: FormatProperty, reason: Reason, message: str) -> CaseResult:
    format = subject.format
    requirement = format.spec.requirements[f"{format.id}/{subject.property.rule}"]
    roles: set[str] = set()
    for way in subject.property.ways:
        roles.update(way.route["roles"])
    return CaseResult(
        id=subject.id,
        format=format.id,
        title=subject.property.title,
        requirements=[requirement.id],
        level=requirement.level,
        roles=sorted(roles),
        outcome="skip",
        reason=reason,
        message=message,
    )


def _our_mistakes(cases: Sequence[CaseResult]) -> list[Problem]:
    problems = []
    for case in cases:
        if case.reason is Reason.OUR_MISTAKE:
            message = f"{case.id}: the reference fails too, which is memconform's bug: {case.rerun}"
            problems.append(Problem(ProblemCode.OUR_MISTAKE, message))
    return problems


def _what_was_not_tested(
    plan: Plan, target: TargetInfo, cases: Sequence[CaseResult]
) -> list[Problem]:
    """A verdict needs a tested property, and one in each format that was asked for by name."""
    tested = {case.format for case in cases if case.counts_as != "skip"}
    problems = []
    for id in dict.fromkeys(plan.format_ids):
        if not target.claims_of(id):
            message = f"no property of {id} ran: the target does not claim that format"
            problems.append(Problem(ProblemCode.FORMAT_NOT_CLAIMED, message))
        elif id not in tested:
            message = f"no property of {id} ran: none was both selected and claimed"
            problems.append(Problem(ProblemCode.NOTHING_SCORED, message))
    if not tested and not problems:
        message = "no property ran: the target claims none of those that were selected"
        problems.append(Problem(ProblemCode.NOTHING_SCORED, message))
    return problems
