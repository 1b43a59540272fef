"""Whether a certificate proves the level that its reader requires."""

from collections.abc import Iterator

from memconform.attestation.statement import CheckAssertion, RunAssertion
from memconform.registry import format_named
from memconform.results.gate import RequiredLevel


def shortfalls(required: RequiredLevel, proved: CheckAssertion | RunAssertion) -> list[str]:
    wanted = f"{required.format} level {required.level}"
    if required.role:
        wanted += f" as {required.role}"
    if isinstance(proved, RunAssertion):
        return [f"{wanted} is required, but {cause}" for cause in _of_product(required, proved)]
    return [f"{wanted} is required, but {cause}" for cause in _of_export(required, proved)]


def _of_product(required: RequiredLevel, proved: RunAssertion) -> Iterator[str]:
    """As in `run`: without a role, every claimed role that has such a level must reach it."""
    spec = format_named(required.format).spec
    roles = []
    for claim in proved.target.claims:
        if claim.format != required.format or claim.role in roles:
            continue
        has_the_level = claim.role in spec.roles and required.level in spec.roles[claim.role].levels
        if has_the_level and required.role in (None, claim.role):
            roles.append(claim.role)
    if not roles:
        yield "the product does not claim it"
    reached = set()
    for row in proved.levels:
        if (row.format, row.level, row.status) == (required.format, required.level, "reached"):
            reached.add(row.role)
    for role in roles:
        if role not in reached:
            yield f"the product has not reached it as {role}"


def _of_export(required: RequiredLevel, proved: CheckAssertion) -> Iterator[str]:
    if required.role:
        yield "the certificate is about an export, and only a product has a role"
        return
    if required.format not in proved.specs:
        yield f"the export is in {', '.join(proved.specs)}"
        return
    level = proved.levels.get(required.format)
    order = list(format_named(required.format).spec.levels)
    if level is None:
        yield "the export has no level"
    elif order.index(level) < order.index(required.level):
        yield f"the export has level {level}"
