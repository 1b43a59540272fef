"""Routes: the `roles`, the `needs` and the `op` or `steps` of a case whose inputs are still to be chosen."""

from memconform.api import Format
from memconform.harness.claims import Claim, standing
from memconform.model.case import Case, Step
from memref.io.pointer import Json


def is_claimed(format: Format, route: Json, rule: str, claims: list[Claim]) -> bool:
    """Whether a target claims a route, at its `level` or else the rule's. A role that wipes data never counts."""
    requirement = format.spec.requirements[f"{format.id}/{rule}"]
    roles = [role for role in route["roles"] if not format.spec.roles[role].destructive]
    steps = [Step(step["op"]) for step in route.get("steps", [route])]
    level = route.get("level", requirement.level)
    case = Case(
        "", format.id, "", [], requirement.strength, level, roles, steps, route.get("needs", [])
    )
    return not standing(case, format.spec, claims).skip
