"""Checks a certificate: its signature, its digests and, for an export, its verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.attestation import digests, envelope, statement
from memconform.attestation.digests import Subject
from memconform.attestation.statement import CheckAssertion, RunAssertion, Statement
from memconform.checking import pool
from memconform.checking.check import check
from memconform.errors import UsageError
from memconform.model.result import CheckResult, ProblemCode
from memconform.model.target import claimed_revision
from memconform.registry import format_named
from memconform.wording import count
from memref.io import limits, strict_json
from memref.io.limits import MIB


@dataclass(frozen=True)
class Verification:
    """What came of checking a certificate. It holds when there is no fault and no obstacle."""

    confirmed: Sequence[str] = ()
    faults: Sequence[str] = ()
    obstacle: str | None = None  # why it can be neither confirmed nor refuted
    is_signed: bool = False


def verify(file: Path, paths: Sequence[Path], key: Path | None) -> Verification:
    """`paths` are where the subjects are now. By default they are where they were."""
    data = strict_json.read(file).data
    if not envelope.is_envelope(data):
        return _verify_unsigned(statement.from_data(data, file), file, paths, key)
    if key is None:
        obstacle = f"{file}: is signed; name the public key that you trust with --key"
        return Verification(is_signed=True, obstacle=obstacle)
    payload = envelope.opened(data, envelope.public_key(key))
    if payload is None:
        return Verification(is_signed=True, faults=["the signature does not match this key"])
    signed = statement.from_data(strict_json.parse(payload, file).data, file)
    found = _verify_content(signed, file, paths)
    return replace(found, is_signed=True, confirmed=[f"it is signed by {key}", *found.confirmed])


def _verify_unsigned(
    stated: Statement, file: Path, paths: Sequence[Path], key: Path | None
) -> Verification:
    if key is not None:
        fault = "a key was named, but the statement is not signed"
        return Verification(faults=[fault])
    if isinstance(stated.assertion, RunAssertion):
        # An export can be checked again, but a run cannot.
        obstacle = (
            f"{file}: is an unsigned statement about a run, so it cannot be verified: "
            "anyone could write it"
        )
        return Verification(obstacle=obstacle)
    return _verify_content(stated, file, paths)


def _verify_content(stated: Statement, file: Path, paths: Sequence[Path]) -> Verification:
    """All but the signature."""
    if not paths:
        paths = [Path(subject.name) for subject in stated.subjects]
    if len(paths) != len(stated.subjects):
        wanted = count(len(stated.subjects), "path")
        raise UsageError(f"is about {wanted}; name as many, in the same order", file)

    changes: list[str] = []
    for subject, path in zip(stated.subjects, paths, strict=True):
        changes += _changes(subject, path)
    if changes:
        return Verification(faults=changes)

    if isinstance(stated.assertion, CheckAssertion):
        found = _check_again(stated.assertion, paths)
    else:
        found = _read_levels(stated.assertion)
    confirmed = [_unchanged(stated.subjects), *found.confirmed]
    if stated.assertion.verdict != "conforms":
        fault = "its verdict is that the subject does not conform"
        return Verification(confirmed=confirmed, faults=[*found.faults, fault])
    return replace(found, confirmed=confirmed)


def _unchanged(subjects: Sequence[Subject]) -> str:
    if not subjects:
        return "it names the implementation, but binds no build of it"
    files = sum(1 if subject.files is None else len(subject.files) for subject in subjects)
    return f"the digests match, for {count(files, 'file')}"


def _changes(then: Subject, path: Path) -> Iterator[str]:
    if then.files is None or not path.is_dir():
        now = digests.subject_at(path, then.name)
        if now != then:
            yield f"{then.name} was changed"
        return
    listing = digests.listing(path)
    if digests.folder_subject(then.name, listing).digest == then.digest:
        return
    # The statement has no names, so only the files that are here now can be named.
    fingerprints = set(then.files)
    unknown = []
    for file, digest in listing.items():
        if digests.fingerprint(file, digest) not in fingerprints:
            unknown.append(file)
    unmatched = len(then.files) - (len(listing) - len(unknown))
    for file in unknown:
        what = "changed or added" if unmatched else "added"
        yield f"{then.name}/{file} was {what}"
    if unmatched > len(unknown):
        yield f"{count(unmatched - len(unknown), 'file')} of {then.name} was removed"
    elif not unknown:
        yield f"{then.name} was changed"


def _read_levels(stated: RunAssertion) -> Verification:
    name = f"{stated.target.name} {stated.target.version or ''}".strip()
    confirmed = [f"it is about {name}"]
    for id, spec in stated.specs.items():
        revision = claimed_revision(stated.target.claims, id) or spec.revision
        confirmed.append(f"it applied {id}, revision {revision}")
    for row in stated.levels:
        confirmed.append(f"it says: {row.format} level {row.level} as {row.role}, {row.status}")
    faults = []
    if not any(row.status == "reached" for row in stated.levels):
        faults.append("it awards no level")
    return Verification(confirmed=confirmed, faults=faults)


def _check_again(stated: CheckAssertion, paths: Sequence[Path]) -> Verification:
    format = format_named(stated.options.format) if stated.options.format else None
    result = check(paths, format, stated.options.revision, mapper=pool.inspect_all)
    if not result.is_judged:
        return Verification(obstacle=_why_no_verdict(stated, result))

    now = statement.about_check(result, stated.options)
    disagreement = _disagreement(stated, now)
    if disagreement:
        fault = f"checking the export again disagrees with the statement's {disagreement}"
        return Verification(faults=[fault])

    same = "checking the export again gives the same verdict"
    if now.suite != stated.suite:
        same += f", with another build of the suite than its {stated.suite.version}"
    confirmed = [same]
    for id, revisions in now.revisions.items():
        confirmed.append(f"it applied {id}, revision {', '.join(revisions)}")
    confirmed.append(
        f"it found {count(now.counts.records, 'record')}, {count(now.counts.errors, 'error')} "
        f"and {count(now.counts.warnings, 'warning')}"
    )
    if now.files_not_checked:
        confirmed.append(f"it did not check {count(now.files_not_checked, 'other file')}")
    return Verification(confirmed=confirmed)


def _disagreement(stated: CheckAssertion, now: CheckAssertion) -> str | None:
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
    if now.specs != stated.specs or now.revisions != stated.revisions:
        return "specs"
    return None


def _why_no_verdict(stated: CheckAssertion, result: CheckResult) -> str:
    causes = [problem.message for problem in result.problems[:1]]
    words = ": ".join(["the export cannot be checked again", *causes])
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
