"""The revisions of a spec, and the cases that hold in each (docs/protocol.md)."""

from memconform.catalogue.spec import Spec
from memconform.model.case import Case


def known_revisions(spec: Spec) -> list[str]:
    """Those that a claim may name, the oldest first."""
    return list(spec.about.get("revisions", [_pinned(spec)]))


def revision_meant(spec: Spec, name: str) -> str | None:
    """The known revision that a name stands for. `1.4` is the newest of its line."""
    for known in reversed(known_revisions(spec)):
        if known == name or known.startswith(f"{name}."):
            return known
    return None


def applies_to(case: Case, spec: Spec, claimed: str | None) -> bool:
    """Whether a case may be put to a target that claims this revision, or none."""
    if claimed is not None:
        return _holds_in(case, claimed)
    # Such a target has the pinned revision. It opts in to more with a feature.
    if _holds_in(case, _pinned(spec)):
        return True
    return any(spec.features.get(feature, {}).get("opt_in") for feature in case.needs)


def is_within(revision: str, span: str) -> bool:
    """Whether a revision lies in a span such as `1.4-` or `1.0-1.3`, which includes 1.3.9."""
    first, _, last = span.partition("-")
    numbers = [*_numbers(revision), 0, 0]  # so that 1.4 is not before 1.4.0
    if numbers < _numbers(first):
        return False
    if not last:
        return True
    limit = _numbers(last)
    return numbers[: len(limit)] <= limit


def _holds_in(case: Case, revision: str) -> bool:
    return all(is_within(revision, span) for span in case.revisions)


def _pinned(spec: Spec) -> str:
    return str(spec.about["upstream"]["revision"])


def _numbers(revision: str) -> list[int]:
    return [int(number) for number in revision.split(".")]
