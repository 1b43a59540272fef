"""Checks a certified export again, as its certificate says that it was checked."""

from collections.abc import Sequence
from pathlib import Path

from memconform.attestation.statement import CheckAssertion
from memconform.checking import pool
from memconform.checking.check import check
from memconform.model.result import CheckResult, ProblemCode
from memconform.registry import format_named
from memref.io import limits
from memref.io.limits import MIB


def check_as(stated: CheckAssertion, paths: Sequence[Path]) -> CheckResult:
    options = stated.options
    format = format_named(options.format) if options.format else None
    return check(paths, format, options.revision, mapper=pool.inspect_all, exclude=options.exclude)


def disagreement(stated: CheckAssertion, now: CheckAssertion) -> str | None:
    """The first part of the statement that a new check does not bear out."""
    if now.verdict != stated.verdict:
        return "verdict"
    if now.specs.keys() != stated.specs.keys():
        return "formats"
    # Another build of the suite may count differently, or have another revision of a spec.
    if now.suite != stated.suite:
        return None
    if now.counts != stated.counts or now.files_not_checked != stated.files_not_checked:
        return "counts"
    if now.files_excluded != stated.files_excluded:
        return "count of excluded files"
    if now.specs != stated.specs or now.revisions != stated.revisions:
        return "specs"
    if now.levels != stated.levels:
        return "levels"
    return None


def why_no_verdict(stated: CheckAssertion, result: CheckResult) -> str:
    causes = [problem.message for problem in result.problems[:1]]
    words = ": ".join(["its export cannot be checked again", *causes])
    is_beyond_limit = any(problem.code is ProblemCode.BEYOND_LIMIT for problem in result.problems)
    flags = _higher_limits(stated)
    if is_beyond_limit and flags:
        words += f". It was checked with {' '.join(flags)}; to allow that, give `verify` the same"
    return words


def _higher_limits(stated: CheckAssertion) -> list[str]:
    """The flags for the limits that the check had raised.

    They are only named. Whoever wrote a certificate must not set how much its reader takes in.
    """
    if stated.limits is None:
        return []
    then, now = stated.limits, limits.current()
    values = {
        "--max-document-mib": (then.document_bytes // MIB, now.document_bytes // MIB),
        "--max-text-mib": (then.text_bytes // MIB, now.text_bytes // MIB),
        "--max-depth": (then.depth, now.depth),
        "--max-alias-nodes": (then.alias_nodes, now.alias_nodes),
    }
    return [f"{flag} {used}" for flag, (used, allowed) in values.items() if used > allowed]
