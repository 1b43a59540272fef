"""Checks a certificate: its signature, its digests and, for an export, its verdict."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.attestation import envelope, recheck, required, statement, subjects
from memconform.attestation.digests import Subject
from memconform.attestation.statement import CheckAssertion, RunAssertion, Statement
from memconform.errors import UsageError
from memconform.results.gate import RequiredLevel
from memconform.wording import count
from memref.io import strict_json


@dataclass(frozen=True)
class Signer:
    """The trusted key whose signature is on a certificate."""

    key_file: Path
    key_id: str


@dataclass(frozen=True, kw_only=True)
class Verification:
    """What came of checking a certificate."""

    # None when a signature does not match. For an export that was checked again, it has what the
    # new check found, under the certificate's own date and suite.
    statement: Statement | None
    is_signed: bool
    signer: Signer | None = None
    subjects_match: bool = False  # they were at hand, and have the digests that were signed
    checked_again_by: str | None = None  # the version of the suite, if it is another build
    faults: Sequence[str] = ()  # what refutes it
    obstacle: str | None = None  # why it can be neither confirmed nor refuted
    shortfalls: Sequence[str] = ()  # it is true, but does not prove what was asked for

    @property
    def is_true(self) -> bool:
        return not self.faults and self.obstacle is None

    @property
    def exit_status(self) -> int:
        if self.obstacle:
            return 2
        return 1 if self.faults or self.shortfalls else 0


def verify(
    file: Path, paths: Sequence[Path], key: Path | None, levels: Sequence[RequiredLevel] = ()
) -> Verification:
    """`paths` are where the subjects are now. By default they are where they were."""
    found = _verify_signature(file, key)
    if found.is_true and found.statement:
        found = _verify_subjects(found, found.statement, paths)
    if found.is_true and found.statement:
        found = replace(found, shortfalls=_shortfalls(found.statement, levels))
    if found.obstacle:
        return replace(found, obstacle=f"{file}: {found.obstacle}")
    return found


def _verify_signature(file: Path, key: Path | None) -> Verification:
    _refuse_what_is_no_certificate(file)
    data = strict_json.read(file).data
    if not envelope.is_envelope(data):
        return _verify_unsigned(statement.from_data(data, file), key)
    if key is None:
        stated = _statement_in(envelope.unverified_payload(data, file), file)
        obstacle = "is signed; name the public key that you trust with --key"
        return Verification(statement=stated, is_signed=True, obstacle=obstacle)
    public_key = envelope.public_key(key)
    payload = envelope.opened(data, public_key)
    if payload is None:
        fault = "the signature does not match this key"
        return Verification(statement=None, is_signed=True, faults=[fault])
    signer = Signer(key, envelope.key_id(public_key))
    return Verification(statement=_statement_in(payload, file), is_signed=True, signer=signer)


def _refuse_what_is_no_certificate(file: Path) -> None:
    if file.is_dir() or file.suffix.lower() == ".zip":
        raise UsageError("is no certificate; name the certificate first, and then the export", file)
    if file.is_file() and file.stat().st_size == 0:
        raise UsageError("is empty, as --attest leaves it when its command stops early", file)


def _statement_in(payload: bytes, file: Path) -> Statement:
    return statement.from_data(strict_json.parse(payload, file).data, file)


def _verify_unsigned(stated: Statement, key: Path | None) -> Verification:
    found = Verification(statement=stated, is_signed=False)
    if key is not None:
        return replace(found, faults=["a key was named, but the statement is not signed"])
    if isinstance(stated.assertion, RunAssertion):
        # An export can be checked again, but a run cannot.
        cause = "is an unsigned statement about a run, so it cannot be verified"
        return replace(found, obstacle=f"{cause}: anyone could write it")
    return found


def _verify_subjects(found: Verification, stated: Statement, given: Sequence[Path]) -> Verification:
    # 1. Find the subjects. A hosted product's customers never have its artifact.
    is_product = isinstance(stated.assertion, RunAssertion)
    paths = given or [Path(subject.name) for subject in stated.subjects]
    if is_product and not given and not any(path.exists() for path in paths):
        return found
    if len(paths) != len(stated.subjects):
        return replace(found, obstacle=_wrong_number(stated, paths))
    for path in paths:
        if not path.exists():
            return replace(found, obstacle=_not_here(path, is_product=is_product))

    with ExitStack() as cleanup:
        # 2. Hold each against its digest.
        places = []
        faults: list[str] = []
        for subject, path in zip(stated.subjects, paths, strict=True):
            place = subjects.unpacked(subject, path, cleanup)
            other_kind = subjects.other_kind(subject, place)
            changes = [] if other_kind else list(subjects.changes(subject, place))
            is_different = bool(other_kind or changes)
            if is_product and is_different and _is_export_for(subject, path):
                return replace(found, obstacle=_is_about_a_product(path))
            if other_kind:
                return replace(found, obstacle=other_kind)
            places.append(place)
            faults += changes
        if faults:
            return replace(found, faults=faults)

        # 3. Check an export again.
        found = replace(found, subjects_match=True)
        if isinstance(stated.assertion, CheckAssertion):
            pairs = zip(stated.subjects, places, strict=True)
            named = [subjects.under_its_name(subject, place, cleanup) for subject, place in pairs]
            return _checked_again(found, stated, stated.assertion, named)
        return found


def _checked_again(
    found: Verification, stated: Statement, then: CheckAssertion, paths: Sequence[Path]
) -> Verification:
    result = recheck.check_as(then, paths)
    if not result.is_judged:
        return replace(found, obstacle=recheck.why_no_verdict(then, result))
    now = statement.about_check(result, then.options)
    disagreement = recheck.disagreement(then, now)
    if disagreement:
        fault = f"checking the export again disagrees with the statement's {disagreement}"
        return replace(found, faults=[fault])
    proved = replace(now, created=then.created, suite=then.suite)
    other_build = now.suite.version if now.suite != then.suite else None
    return replace(found, statement=replace(stated, assertion=proved), checked_again_by=other_build)


def _shortfalls(stated: Statement, levels: Sequence[RequiredLevel]) -> list[str]:
    proved = stated.assertion
    shortfalls = []
    for level in levels:
        shortfalls += required.shortfalls(level, proved)
    if levels and isinstance(proved, RunAssertion):
        return shortfalls  # as in `run`, the required levels take the place of the verdict
    if proved.verdict != "conforms":
        shortfalls.append("its verdict is that the subject does not conform")
    elif isinstance(proved, RunAssertion) and not proved.reached:
        shortfalls.append("it awards no level")
    return shortfalls


def _is_export_for(artifact: Subject, path: Path) -> bool:
    """Whether an export was given in place of a build. A build may hold sample exports itself."""
    return path.name != Path(artifact.name).name and subjects.holds_an_export(path)


def _is_about_a_product(path: Path) -> str:
    return (
        f"is about a product, and proves nothing about the export {path}; "
        "verify it without that path, and give the export to `memconform check`"
    )


def _wrong_number(stated: Statement, paths: Sequence[Path]) -> str:
    if stated.subjects:
        wanted = count(len(stated.subjects), "path")
        return f"is about {wanted}; name as many, in the same order"
    if subjects.holds_an_export(paths[0]):
        return _is_about_a_product(paths[0])
    return f"is about a product, and binds no build of it; verify it without {paths[0]}"


def _not_here(path: Path, *, is_product: bool) -> str:
    if is_product:
        return f"is about a product's build, but {path} does not exist"
    return f"is about an export, but {path} does not exist; name the export, or a zip of it"
