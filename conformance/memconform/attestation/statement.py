"""What a certificate asserts, and its form as an in-toto Statement (attestation.schema.json).

A statement quotes nothing from the files, and names no file inside a folder.
"""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from memconform.attestation.digests import Subject, folder_subject
from memconform.catalogue.schemas import conforming
from memconform.model.context import PinnedSpec, Suite
from memconform.model.export import CheckOptions
from memconform.model.result import CheckResult, LevelStatus, RunResult, Verdict
from memconform.model.target import Claim
from memconform.results import codec
from memref.io import limits
from memref.io.errors import InputError
from memref.io.limits import Limits
from memref.io.pointer import Json

_STATEMENT_TYPE = "https://in-toto.io/Statement/v1"
_VERSION = 2  # version 1 had a subject for each file of a folder


@dataclass(frozen=True)
class Counts:
    """The totals of a check."""

    records: int
    errors: int
    warnings: int


@dataclass(frozen=True)
class CertifiedTarget:
    """The implementation that a run tested."""

    name: str
    version: str | None
    claims: Sequence[Claim]


@dataclass(frozen=True)
class CertifiedLevel:
    """How the implementation did at one level that it claims."""

    format: str
    role: str
    level: str
    status: LevelStatus
    met: int
    total: int
    without: Sequence[str] = ()  # the features and optional operations that the claim leaves out


@dataclass(frozen=True, kw_only=True)
class Assertion:
    """What is said about the subjects."""

    kind: Literal["check", "run"]
    created: str
    verdict: Verdict
    suite: Suite
    specs: Mapping[str, PinnedSpec]
    options: CheckOptions


@dataclass(frozen=True, kw_only=True)
class CheckAssertion(Assertion):
    """The verdict on an export."""

    counts: Counts
    # Version 1 has none of these.
    revisions: Mapping[str, Sequence[str]] = field(default_factory=dict)  # applied, by format
    files_not_checked: int | None = None
    limits: Limits | None = None
    levels: Mapping[str, str] = field(default_factory=dict)  # by format, where it has one
    files_excluded: int = 0  # by the patterns in `options`


@dataclass(frozen=True, kw_only=True)
class RunAssertion(Assertion):
    """The verdict on an implementation."""

    target: CertifiedTarget
    levels: Sequence[CertifiedLevel]
    warnings: Sequence[str] | None = None  # the ids of requirements. Version 1 has none

    @property
    def reached(self) -> list[CertifiedLevel]:
        return [row for row in self.levels if row.status == "reached"]


@dataclass(frozen=True)
class Statement:
    """A verdict, bound to the digests of what it is about. A run may have no subject."""

    subjects: Sequence[Subject]
    assertion: CheckAssertion | RunAssertion
    version: int = _VERSION


def about_check(result: CheckResult, options: CheckOptions) -> CheckAssertion:
    severities = Counter(finding.severity for finding in result.findings)
    records = sum(export.records for export in result.exports)
    return CheckAssertion(
        kind="check",
        created=result.context.created,
        verdict=result.verdict,
        suite=result.context.suite,
        specs={id: info.upstream for id, info in result.context.formats.items()},
        options=options,
        counts=Counts(records, severities["error"], severities["warning"]),
        revisions={id: result.revisions(id) for id in result.context.formats},
        files_not_checked=len(result.unchecked),
        limits=limits.current(),
        levels=_levels_of_exports(result),
        files_excluded=len(result.excluded),
    )


def _levels_of_exports(result: CheckResult) -> dict[str, str]:
    """For each format, the level that all its exports have."""
    levels = {}
    for format in result.context.formats:
        if level := result.level_of(format):
            levels[format] = level
    return levels


def about_run(result: RunResult) -> RunAssertion:
    levels = []
    for row in result.levels:
        if row.status != "not-claimed":
            without = result.without(row.format, row.role)
            levels.append(
                CertifiedLevel(
                    row.format, row.role, row.level, row.status, row.met, row.total, without
                )
            )
    return RunAssertion(
        kind="run",
        created=result.context.created,
        verdict=result.verdict,
        suite=result.context.suite,
        specs={id: info.upstream for id, info in result.context.formats.items()},
        options=CheckOptions(),
        target=CertifiedTarget(result.target.name, result.target.version, result.target.claims),
        levels=levels,
        warnings=_requirements_with_warnings(result),
    )


def _requirements_with_warnings(result: RunResult) -> list[str]:
    ids: set[str] = set()
    for case in result.cases:
        if case.scored and case.counts_as == "warn":
            ids.update(case.requirements)
    return sorted(ids)


def to_data(statement: Statement) -> Json:
    subjects = []
    folders = {}
    for subject in statement.subjects:
        algorithm = "sha256" if subject.files is None else "dirHash"
        subjects.append({"name": subject.name, "digest": {algorithm: subject.digest}})
        if subject.files is not None:
            folders[subject.name] = list(subject.files)
    if isinstance(statement.assertion, RunAssertion) and not subjects:
        subjects.append(_name_as_subject(statement.assertion.target))
    return {
        "_type": _STATEMENT_TYPE,
        "subject": subjects,
        "predicateType": f"urn:memconform:verdict:{_VERSION}",
        "predicate": {
            "version": _VERSION,
            **codec.to_json(statement.assertion),
            "paths": [subject.name for subject in statement.subjects],
            "folders": folders,
        },
    }


def _name_as_subject(target: CertifiedTarget) -> Json:
    """in-toto wants a subject with a digest. With no artifact, that is the name and version."""
    name = f"{target.name}@{target.version or ''}"
    digest = hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()
    return {"name": name, "digest": {"sha256": digest}}


def from_data(data: Any, path: Path) -> Statement:
    """The statement in the JSON of a certificate, of any version."""
    data = conforming(data, "attestation", path)
    predicate = data["predicate"]
    assertion: CheckAssertion | RunAssertion
    try:
        if predicate["kind"] == "check":
            assertion = codec.from_json(CheckAssertion, predicate)
        else:
            assertion = codec.from_json(RunAssertion, predicate)
        subjects = [_subject_named(name, data) for name in predicate["paths"]]
    except codec.ShapeError as error:
        raise InputError(f"is not a valid attestation file: {error}", path) from None
    return Statement(subjects, assertion, predicate["version"])


def _subject_named(name: str, data: Json) -> Subject:
    digests = {subject["name"]: subject["digest"] for subject in data["subject"]}
    if name not in digests:
        if data["predicate"]["version"] > 1:
            raise codec.ShapeError(("subject",), "lacks one of the paths")
        return _version_1_folder(name, digests)
    if "dirHash" in digests[name]:
        fingerprints = data["predicate"].get("folders", {}).get(name, [])
        return Subject(name, digests[name]["dirHash"], fingerprints)
    return Subject(name, digests[name]["sha256"])


def _version_1_folder(name: str, digests: Json) -> Subject:
    files = {}
    for file, digest in digests.items():
        if file.startswith(f"{name}/"):
            files[file.removeprefix(f"{name}/")] = digest.get("sha256", "")
    return folder_subject(name, files)
