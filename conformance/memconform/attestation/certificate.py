"""Binds a verdict to what it is about, in an in-toto Statement."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from memconform.attestation import digests
from memconform.errors import UsageError
from memref.io.output import Writer
from memref.io.pointer import Json

STATEMENT_TYPE = "https://in-toto.io/Statement/v1"
PREDICATE_TYPE = "urn:memconform:verdict:1"


@dataclass(frozen=True)
class Certificate:
    file: Path
    key: Path | None
    paths: list[Path]
    options: Json  # what `verify` needs to check the export in the same way
    before: dict[str, str]  # the digests, taken before the work began

    @classmethod
    def ordered(
        cls,
        file: Path | None,
        key: Path | None,
        paths: list[Path],
        outputs: Iterable[Path | None],
        options: Json | None = None,
    ) -> "Certificate | None":
        """None when none was asked for. A mistake in the flags stops the command before any work."""
        if file is None:
            if key:
                raise UsageError("--key signs the statement of --attest FILE, which is missing")
            return None
        for output in filter(None, (file, *outputs)):
            if any(output.resolve().is_relative_to(path.resolve()) for path in paths):
                raise UsageError(
                    "would be written inside what is being attested, and so change it", output
                )
        if key:
            from memconform.attestation import envelope  # cryptography is slow to import

            envelope.private_key(key)
        return cls(
            file, key, paths, options or {}, digests_of(paths, [path.as_posix() for path in paths])
        )

    def issue(self, result: Json) -> str | None:
        """Write the statement, or say why there is none."""
        if result["partial"] or result["verdict"] == "could-not-run":
            return f"no certificate was written: {result['partial'] or 'there is no verdict'}"
        names = [path.as_posix() for path in self.paths]
        if digests_of(self.paths, names) != self.before:
            return "no certificate was written: the files changed while the command ran"
        subjects = self.before or _named_only(result["target"])
        statement = {
            "_type": STATEMENT_TYPE,
            "subject": [
                {"name": name, "digest": {"sha256": digest}} for name, digest in subjects.items()
            ],
            "predicateType": PREDICATE_TYPE,
            "predicate": {
                "version": 1,
                "created": result["created"],
                "paths": names,
                "options": self.options,
            }
            | findings_of(result),
        }
        if self.key:
            from memconform.attestation import envelope

            statement = envelope.sign(
                json.dumps(statement).encode(), envelope.private_key(self.key)
            )
        Writer(inputs=[], overwrite=True).write_text(
            self.file, json.dumps(statement, indent=2) + "\n"
        )
        return None


def digests_of(paths: list[Path], names: list[str]) -> dict[str, str]:
    return {
        key: sha
        for path, name in zip(paths, names, strict=True)
        for key, sha in digests.of(path, name).items()
    }


def findings_of(result: Json) -> Json:
    """What a statement asserts. It quotes nothing from the files."""
    asserted = {key: result[key] for key in ("kind", "verdict", "suite")}
    asserted["specs"] = {id: about["upstream"] for id, about in result["formats"].items()}
    if result["kind"] == "check":
        counts = Counter(finding["severity"] for finding in result["findings"])
        records = sum(subject["records"] for subject in result["subjects"])
        return asserted | {
            "counts": {"records": records, "errors": counts["error"], "warnings": counts["warning"]}
        }
    target = {key: result["target"].get(key) for key in ("name", "version", "claims")}
    rows = (row for row in result["levels"] if row["status"] != "not-claimed")
    levels = [
        {key: row[key] for key in ("format", "role", "level", "status", "met", "total")}
        for row in rows
    ]
    return asserted | {"target": target, "levels": levels}


def _named_only(target: Json) -> dict[str, str]:
    """A statement needs a subject with a digest. With no artifact, that is the digest of the name and version."""
    name = f"{target['name']}@{target.get('version', '')}"
    return {name: hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()}
