"""Whether a target claims a route: a case whose inputs are still to be chosen (api/routes.py)."""

from collections.abc import Sequence

from memconform.api import Format
from memconform.harness.claims import applicability
from memconform.model.case import Case, Step
from memconform.model.target import Claim
from memref.io.pointer import Json


def is_claimed(format: Format, route: Json, rule: str, claims: Sequence[Claim]) -> bool:
    """At the route's `level`, or else at the rule's. A role that wipes data never counts."""
    requirement = format.spec.requirements[f"{format.id}/{rule}"]
    outline = Case(
        id="",
        format=format.id,
        title="",
        requirements=[requirement.id],
        strength=requirement.strength,
        level=route.get("level", requirement.level),
        roles=[role for role in route["roles"] if not format.spec.roles[role].destructive],
        steps=[Step(step["op"]) for step in route.get("steps", [route])],
        needs=route.get("needs", []),
    )
    return applicability(outline, format.spec, claims).skip is None
