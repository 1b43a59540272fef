"""Checks a certificate: its signature, its digests and, for an export, its verdict."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from memconform.attestation import envelope
from memconform.attestation.certificate import digests_of, findings_of
from memconform.catalogue.schemas import conforming
from memconform.checking import pool
from memconform.checking.check import check
from memconform.errors import UsageError
from memconform.registry import format_named
from memref.io import strict_json
from memref.io.pointer import Json


@dataclass
class Verification:
    confirmed: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def verify(file: Path, paths: list[Path], key: Path | None) -> Verification:
    """Raises `UsageError` when the statement can be neither confirmed nor refuted."""
    found, data = Verification(), strict_json.read(file).data
    if isinstance(data, dict) and "payload" in data:
        if key is None:
            raise UsageError("is signed; name the public key that you trust with --key", file)
        if (payload := envelope.opened(data, envelope.public_key(key))) is None:
            return Verification(faults=["the signature does not match this key"])
        found.confirmed.append(f"it is signed by {key}")
        data = strict_json.parse(payload, file).data
    elif key:
        return Verification(faults=["a key was named, but the statement is not signed"])
    statement = conforming(data, "attestation", file)
    asserted = statement["predicate"]
    if asserted["kind"] == "run" and not key:
        raise UsageError(
            "is an unsigned statement about a run, so it cannot be verified: anyone could write it",
            file,
        )
    if paths and len(paths) != len(asserted["paths"]):
        raise UsageError(
            f"is about {len(asserted['paths'])} path(s); name as many, in the same order", file
        )
    if paths := paths or [Path(path) for path in asserted["paths"]]:
        found.faults += _changes(statement, paths)
        found.confirmed += (
            [] if found.faults else [f"all {len(statement['subject']):,} digest(s) match"]
        )
    if asserted["kind"] == "check" and not found.faults:
        _check_again(asserted, paths, found)
    for row in asserted.get("levels", []):
        found.confirmed.append(
            f"it says: {row['format']} level {row['level']} as {row['role']}, {row['status']}"
        )
    if asserted["verdict"] != "conforms":
        found.faults.append("its verdict is that the subject does not conform")
    return found


def _changes(statement: Json, paths: list[Path]) -> Iterator[str]:
    then = {subject["name"]: subject["digest"]["sha256"] for subject in statement["subject"]}
    now = digests_of(paths, statement["predicate"]["paths"])
    for name in sorted(then.keys() | now.keys()):
        if then.get(name) != now.get(name):
            yield f"{name} was {'added' if name not in then else 'removed' if name not in now else 'changed'}"


def _check_again(asserted: Json, paths: list[Path], found: Verification) -> None:
    format, revision = (asserted["options"].get(key) for key in ("format", "revision"))
    result = check(paths, format_named(format) if format else None, revision, [], pool.inspect_all)
    now = findings_of(result)
    # Another build of the suite may count differently, but must still come to the same verdict on the same formats.
    is_same_suite = now["suite"] == asserted["suite"]
    differing = [
        key
        for key in ("verdict", "counts", "specs")[: 3 if is_same_suite else 1]
        if now[key] != asserted[key]
    ]
    if differing or now["specs"].keys() != asserted["specs"].keys():
        found.faults.append(
            f"checking the export again disagrees with the statement's {(differing or ['formats'])[0]}"
        )
    else:
        other = (
            ""
            if is_same_suite
            else f", with another build of the suite than its {asserted['suite']['version']}"
        )
        found.confirmed.append(f"checking the export again gives the same verdict{other}")
