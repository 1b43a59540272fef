"""What must hold between a format's requirements, errata and cases."""

from collections import Counter
from collections.abc import Iterator

from memconform.catalogue.cases import Case, Step
from memconform.catalogue.spec import Spec
from memref.rules.schema import Schema


def problems(spec: Spec, cases: list[Case]) -> Iterator[str]:
    tested = {id for case in cases for id in case.requirements}
    for id, requirement in spec.requirements.items():
        if (id in tested) == bool(requirement.untested):
            yield f"{id} needs either a case or a reason why it has none"
        if requirement.level not in spec.levels:
            yield f"{id} names an unknown level"
        yield from (
            f"{id} names an unknown erratum, {name}"
            for name in requirement.errata
            if name not in spec.errata
        )
    yield from (
        f"{id} is repeated" for id, count in Counter(case.id for case in cases).items() if count > 1
    )
    first_with: dict[str, str] = {}
    for case in cases:
        yield from (f"{case.id} {problem}" for problem in _case_problems(spec, case))
        if (first := first_with.setdefault(repr((case.steps, case.roles)), case.id)) != case.id:
            yield f"{case.id} is a copy of {first}"


def _case_problems(spec: Spec, case: Case) -> Iterator[str]:
    if not case.requirements:
        yield "has no requirement"
    for name in case.roles:
        role = spec.roles.get(name)
        if role is None or case.level not in role.levels:
            yield f"names the role {name}, which has no level {case.level}"
        elif strangers := {step.op for step in case.steps} - {
            *role.ops,
            *role.optional_ops,
            "restart",
        }:
            yield f"asks a {name} for {', '.join(sorted(strangers))}"
    yield from (
        f"needs an unknown feature, {feature}"
        for feature in case.needs
        if feature not in spec.features
    )
    accepted = []
    for step in case.steps:
        if step.expect.get("status") != "rejected":
            accepted.append(step)
        elif not any(twin.op == step.op and _request(twin) != _request(step) for twin in accepted):
            yield "expects a rejection, but has no valid twin"
        if any(other["erratum"] not in spec.errata for other in step.otherwise):
            yield "names an unknown erratum"
        operation = spec.operations.get(step.op)
        if operation and (problem := Schema(operation.options).problem(step.options)):
            yield f"has options that {step.op} does not take: {problem}"
        if operation and step.inputs.keys() - set(operation.inputs):
            yield f"has an input that {step.op} does not take"


def _request(step: Step) -> str:
    return repr((step.inputs, step.options))  # as text, in which 0 and false differ
