"""What a target claims, and which cases follow from that."""

from collections.abc import Sequence
from dataclasses import dataclass

from memconform.catalogue import revisions
from memconform.catalogue.spec import Spec
from memconform.harness.connection import BadReplyError
from memconform.model.case import Case
from memconform.model.case_result import Reason
from memconform.model.target import Claim, claimed_revision
from memconform.registry import all_formats
from memref.io.pointer import Json

RESTART = "restart"  # a step that the harness carries out itself, so no target claims it
# The feature of a target that applies whichever revision a request or a document names.
FOLLOWS_REVISIONS = "revisions"


@dataclass(frozen=True)
class Skip:
    """Why a target's claims keep a case from running."""

    reason: Reason
    message: str


@dataclass(frozen=True)
class Applicability:
    """Whether a case applies to a target."""

    roles: list[str]  # the roles that its result counts for
    skip: Skip | None = None


def read_claims(stated: list[Json]) -> tuple[Claim, ...]:
    """A hello's claims, with their defaults. A format that is not installed is passed over."""
    formats = all_formats()
    claims = []
    for entry in stated:
        if entry["format"] in formats:
            claims.append(_claim(formats[entry["format"]].spec, entry))
    if not claims:
        raise BadReplyError(f"the hello claims none of the formats {', '.join(formats)}")
    for claim in claims:
        if claim.revision != claimed_revision(claims, claim.format):
            raise BadReplyError(f"the claims on {claim.format} do not all name the same revision")
    return tuple(claims)


def applicability(case: Case, spec: Spec, claims: Sequence[Claim]) -> Applicability:
    """The claims are narrowed by the case's revisions, its level, its features and its ops."""
    if not revisions.applies_to(case, spec, claimed_revision(claims, case.format)):
        return _not_claimed(case, f"it holds only in the revisions {' and '.join(case.revisions)}")

    at_level = []
    for claim in claims:
        if claim.format == case.format and claim.role in case.roles and case.level in claim.levels:
            at_level.append(claim)
    if not at_level:
        return _not_claimed(case, f"level {case.level} is not claimed as {' or '.join(case.roles)}")

    with_features = [claim for claim in at_level if set(case.needs) <= set(claim.features)]
    if not with_features:
        return _not_claimed(case, f"not claimed: {' with '.join(case.needs)}")

    ops = {step.op for step in case.steps} - {RESTART}
    roles = [claim.role for claim in with_features if ops <= set(claim.ops)]
    if roles:
        return Applicability(list(dict.fromkeys(roles)))

    claim = with_features[0]
    missing = ops - set(claim.ops)
    listed = ", ".join(sorted(missing))
    if missing & set(spec.roles[claim.role].optional_ops):
        return _not_claimed(case, f"not claimed: the optional operation {listed}")
    message = f"the level needs {listed}, which is not among the claim's ops"
    return Applicability([claim.role], Skip(Reason.UNSUPPORTED, message))


def is_destructive(claim: Claim) -> bool:
    """Whether the cases of its role wipe the target's data."""
    return all_formats()[claim.format].spec.roles[claim.role].destructive


def is_destructive_op(spec: Spec, op: str) -> bool:
    """Whether only a destructive role is asked for it. An unknown operation counts as one."""
    if op not in spec.operations:
        return True
    roles = [role for role in spec.roles.values() if op in role.ops or op in role.optional_ops]
    return bool(roles) and all(role.destructive for role in roles)


def _not_claimed(case: Case, message: str) -> Applicability:
    return Applicability(case.roles, Skip(Reason.NOT_CLAIMED, message))


def _claim(spec: Spec, stated: Json) -> Claim:
    name = stated["role"]
    _require_known("role", [name], list(spec.roles), spec)
    role = spec.roles[name]

    levels = [str(level) for level in stated["levels"]]
    _require_known(f"level for a {name}", levels, role.levels, spec)
    if spec.about["cumulative"]:
        highest = max(role.levels.index(level) for level in levels)
        levels = role.levels[: highest + 1]

    ops = stated.get("ops", role.ops)

    by_default = [feature for feature, about in spec.features.items() if not about.get("opt_in")]
    features = list(stated.get("features", by_default))
    _require_known("feature", features, list(spec.features), spec)
    for feature in role.all_of:
        if feature in ops and feature not in features:  # one named after an operation comes with it
            features.append(feature)
    if role.one_of and not set(role.one_of) & set(features):
        choices = ", ".join(role.one_of)
        raise BadReplyError(f"a {name} of {spec.id} must claim one of the features {choices}")

    revision = _revision(spec, stated)
    for feature in role.one_of:
        span = spec.features[feature].get("needed_in")
        if revision and span and revisions.is_within(revision, span) and feature not in features:
            raise BadReplyError(
                f"a {name} of {spec.id} {revision} must claim the feature {feature}"
            )
    # It is sent only the cases of its own revision, so it need not tell revisions apart.
    if revision and FOLLOWS_REVISIONS in spec.features and FOLLOWS_REVISIONS not in features:
        features.append(FOLLOWS_REVISIONS)

    return Claim(spec.id, name, levels, ops, features, revision)


def _revision(spec: Spec, stated: Json) -> str | None:
    if "revision" not in stated:
        return None
    revision = revisions.revision_meant(spec, stated["revision"]) or stated["revision"]
    _require_known("revision", [revision], revisions.known_revisions(spec), spec)
    return revision


def _require_known(kind: str, claimed: list[str], known: list[str], spec: Spec) -> None:
    for name in claimed:
        if name not in known:
            cause = f"the hello claims {name!r}, which is no {kind} in {spec.id}"
            raise BadReplyError(f"{cause}; use {', '.join(known)}")
