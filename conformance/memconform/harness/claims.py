"""What a target claims, and which cases follow from that."""

from dataclasses import dataclass

from memconform.catalogue.spec import Spec
from memconform.harness.connection import AdapterError
from memconform.model.case import Case
from memconform.registry import all_formats
from memref.io.pointer import Json


@dataclass(frozen=True)
class Claim:
    format: str
    role: str
    levels: list[str]
    ops: list[str]
    features: list[str]


@dataclass(frozen=True)
class Standing:
    """Whether a case applies to a target."""

    roles: list[str]  # the claimed roles that it counts for
    skip: str | None = None
    blocks: bool = False  # it cannot run, although a claimed level needs it


def read_claims(hello: Json) -> list[Claim]:
    """The claims, with their defaults filled in. A format that this suite does not know is passed over."""
    known = all_formats()
    claims = [
        _claim(known[raw["format"]].spec, raw) for raw in hello["claims"] if raw["format"] in known
    ]
    if not claims:
        raise AdapterError(f"the hello claims none of the formats {', '.join(known)}")
    return claims


def is_destructive(claim: Claim) -> bool:
    return all_formats()[claim.format].spec.roles[claim.role].destructive


def destructive_ops(format: str) -> set[str]:
    """The operations that only a role which wipes its target is asked for."""
    roles = all_formats()[format].spec.roles.values() if format in all_formats() else ()
    ops = {
        kind: {op for one in roles if one.destructive == kind for op in one.ops + one.optional_ops}
        for kind in (True, False)
    }
    return {"reset", *ops[True] - ops[False]}


def standing(case: Case, spec: Spec, claims: list[Claim]) -> Standing:
    held = [claim for claim in claims if claim.format == case.format and claim.role in case.roles]
    if not (held := [claim for claim in held if case.level in claim.levels]):
        return Standing(
            case.roles, f"level {case.level} is not claimed as {' or '.join(case.roles)}"
        )
    if not (held := [claim for claim in held if set(case.needs) <= set(claim.features)]):
        return Standing(case.roles, f"not claimed: {' with '.join(case.needs)}")
    ops = {step.op for step in case.steps} - {"restart"}
    if able := [claim for claim in held if ops <= set(claim.ops)]:
        return Standing(list(dict.fromkeys(claim.role for claim in able)))
    claim = held[0]
    missing = sorted(ops - set(claim.ops))
    if set(missing) & set(spec.roles[claim.role].optional_ops):
        return Standing(case.roles, f"not claimed: the optional operation {', '.join(missing)}")
    return Standing(
        [claim.role],
        f"the level needs {', '.join(missing)}, which is not among the claim's ops",
        True,
    )


def _claim(spec: Spec, raw: Json) -> Claim:
    _require_known("role", [raw["role"]], list(spec.roles), spec)
    role, levels = spec.roles[raw["role"]], [str(level) for level in raw["levels"]]
    _require_known(f"level for a {raw['role']}", levels, role.levels, spec)
    if spec.about["cumulative"]:
        levels = role.levels[: max(map(role.levels.index, levels)) + 1]
    features = raw.get(
        "features", [name for name, feature in spec.features.items() if not feature.get("opt_in")]
    )
    _require_known("feature", features, list(spec.features), spec)
    ops = raw.get("ops", role.ops)
    # A feature that is named after an operation comes with it.
    features = [*features, *(name for name in role.all_of if name in ops and name not in features)]
    if role.one_of and not set(role.one_of) & set(features):
        raise AdapterError(
            f"a {raw['role']} of {spec.id} must claim one of the features {', '.join(role.one_of)}"
        )
    return Claim(spec.id, raw["role"], levels, ops, features)


def _require_known(kind: str, claimed: list[str], known: list[str], spec: Spec) -> None:
    for name in claimed:
        if name not in known:
            raise AdapterError(
                f"the hello claims {name!r}, which is no {kind} in {spec.id}; use {', '.join(known)}"
            )
