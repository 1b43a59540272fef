"""What must hold between a format's requirements, errata and cases."""

from collections import Counter
from collections.abc import Iterator

from memconform.catalogue.spec import Spec
from memconform.model.case import Case, Step


def problems(spec: Spec, cases: list[Case]) -> Iterator[str]:
    """All that is wrong with a format's catalogue."""
    yield from _requirement_problems(spec, cases)
    for id, count in Counter(case.id for case in cases).items():
        if count > 1:
            yield f"{id} is repeated"
    first_to_send: dict[str, str] = {}
    for case in cases:
        for problem in case_problems(spec, case):
            yield f"{case.id} {problem}"
        if case.is_derived:
            continue
        first = first_to_send.setdefault(repr((case.steps, case.roles)), case.id)
        if first != case.id:
            yield f"{case.id} is a copy of {first}"


def case_problems(spec: Spec, case: Case) -> Iterator[str]:
    """What is wrong with one case, in words that follow its id."""
    if not case.requirements:
        yield "has no requirement"
    yield from _role_problems(spec, case)
    for feature in case.needs:
        if feature not in spec.features:
            yield f"needs an unknown feature, {feature}"
    if case.is_derived:  # its steps are only an outline
        return
    accepted = []
    for step in case.steps:
        if step.expect.get("status") != "rejected":
            accepted.append(step)
        elif not any(_is_twin(earlier, step) for earlier in accepted):
            yield "expects a rejection, but has no valid twin"
        yield from _step_problems(spec, step)


def _requirement_problems(spec: Spec, cases: list[Case]) -> Iterator[str]:
    tested = set()
    for case in cases:
        tested.update(case.requirements)
    for id, requirement in spec.requirements.items():
        if (id in tested) == bool(requirement.untested):
            yield f"{id} needs either a case or a reason why it has none"
        if requirement.level not in spec.levels:
            yield f"{id} names an unknown level"
        for erratum in requirement.errata:
            if erratum not in spec.errata:
                yield f"{id} names an unknown erratum, {erratum}"


def _role_problems(spec: Spec, case: Case) -> Iterator[str]:
    asked = {step.op for step in case.steps}
    for name in case.roles:
        role = spec.roles.get(name)
        if role is None or case.level not in role.levels:
            yield f"names the role {name}, which has no level {case.level}"
        elif foreign := asked - {*role.ops, *role.optional_ops, "restart"}:
            yield f"asks a {name} for {', '.join(sorted(foreign))}"


def _step_problems(spec: Spec, step: Step) -> Iterator[str]:
    if any(reading.erratum not in spec.errata for reading in step.otherwise):
        yield "names an unknown erratum"
    operation = spec.operations.get(step.op)
    if operation is None:
        return
    if problem := operation.options_schema.problem(step.options):
        yield f"has options that {step.op} does not take: {problem}"
    if step.inputs.keys() - set(operation.inputs):
        yield f"has an input that {step.op} does not take"


def _is_twin(valid: Step, invalid: Step) -> bool:
    """It asks for the same operation, on something else."""
    # Compared as text, in which 0 and false differ.
    is_same = repr((valid.inputs, valid.options)) == repr((invalid.inputs, invalid.options))
    return valid.op == invalid.op and not is_same
