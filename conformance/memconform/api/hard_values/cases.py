"""The cases that follow from a format's declarations. Their inputs are made only when they run."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, get_args

from memconform.api.hard_values import trials
from memconform.api.hard_values.declaration import Carrier, Declaration, Field, Scenario
from memconform.api.hard_values.table import Sort
from memconform.api.hard_values.trials import Trial
from memconform.catalogue.cases import spans_of
from memconform.catalogue.spec import Spec
from memconform.model.case import Case, Step
from memconform.model.spec import firmest_basis

_TOPIC = "hard-values"
_SINCE = "0.2.0"


@dataclass(frozen=True, kw_only=True, repr=False)
class DerivedCase(Case):
    """Its `steps` only name the operations. What it sends is in its trials."""

    declaration: Declaration
    hard_fields: Sequence[Field] = ()  # none in a scenario, or in the case of many records
    sorts: Sequence[Sort] = get_args(Sort)  # of the hard values that it sends

    @property
    def is_derived(self) -> bool:
        return True

    def plain_trial(self, without: Collection[str] = ()) -> Trial | None:
        """For the fields that a role need not carry, the trial that shows whether it does."""
        optional = [field for field in self._carried(without) if field.demand != "always"]
        if not optional or isinstance(self.declaration, Scenario):
            return None
        return trials.of_plain_values(self.declaration, optional)

    def hard_trials(self, without: Collection[str] = ()) -> Iterator[Trial]:
        if isinstance(self.declaration, Scenario):
            yield trials.of_scenario(self.declaration)
        elif self.hard_fields:
            yield from trials.of_hard_values(self.declaration, self._carried(without), self.sorts)
        else:
            if "large" in self.sorts:
                yield trials.of_many_records(self.declaration, self.declaration.count)
            yield from trials.of_twins(self.declaration)

    def written_out(self) -> Case:
        steps: list[Step] = []
        for trial in (self.plain_trial(), *self.hard_trials()):
            if trial:
                steps += [_moved(step, len(steps), trial) for step in trial.steps]
        values = {field.name: getattr(self, field.name) for field in fields(Case)}
        return replace(Case(**values), steps=steps)

    def _carried(self, without: Collection[str]) -> list[Field]:
        """`without` has the pointers of the fields that the role does not carry."""
        return [field for field in self.hard_fields if field.pointer not in without]


def derive(spec: Spec, declarations: Iterable[Declaration]) -> list[Case]:
    """For each carrier, a case for each level that it has fields at, and one of many records."""
    cases: list[Case] = []
    for declared in declarations:
        if isinstance(declared, Scenario):
            cases.append(_case(spec, declared, "large", declared.title, [declared.rule]))
            continue
        cases += _cases_of_fields(spec, declared)
        if declared.count_rule:
            title = f"{declared.count:,} records"
            cases.append(_case(spec, declared, "many", title, [declared.count_rule]))
    return cases


def _cases_of_fields(spec: Spec, carrier: Carrier) -> Iterator[Case]:
    """The requirements of one case must share a level and a strength."""
    groups: dict[str, list[Field]] = {}
    for field in carrier.fields:
        requirement = spec.requirements[f"{spec.id}/{field.rule}"]
        group = f"level-{requirement.level}"
        if requirement.strength != "MUST":
            group += f"-{requirement.strength.lower()}"
        groups.setdefault(group, []).append(field)
    for group, own in groups.items():
        names = dict.fromkeys(field.name.partition(".")[0] for field in own)
        rules = dict.fromkeys(field.rule for field in own)
        case = _case(spec, carrier, group, f"Hard values in {', '.join(names)}", list(rules))
        yield replace(case, hard_fields=own)


def _case(
    spec: Spec, declared: Declaration, group: str, title: str, rules: list[str]
) -> DerivedCase:
    route = declared.route
    requirements = [spec.requirements[f"{spec.id}/{rule}"] for rule in rules]
    outline = []
    for step in route.get("steps", [route]):
        outline.append(Step(step["op"], options=step.get("options", {})))
    return DerivedCase(
        id=f"{spec.id}/{_TOPIC}/{group}/{declared.name}",
        format=spec.id,
        title=title,
        requirements=[requirement.id for requirement in requirements],
        strength=requirements[0].strength,
        basis=firmest_basis(requirements),
        level=requirements[0].level,
        roles=route["roles"],
        steps=outline,
        needs=route.get("needs", []),
        since=route.get("since", _SINCE),
        via=route.get("via"),
        revisions=spans_of(route, requirements),
        declaration=declared,
    )


def _moved(step: Step, offset: int, trial: Trial) -> Step:
    """A step of a trial, as it stands after `offset` steps of the trials before it."""
    inputs: dict[str, Any] = {}
    for name, source in step.inputs.items():
        earlier = {key: source[key] + offset for key in ("output_of", "input_of") if key in source}
        inputs[name] = source | earlier
    expect = step.expect
    if trial.may_be_refused and "status" not in expect:
        expect = expect | {"refusal_warns": True}
    return replace(step, inputs=inputs, expect=expect)
