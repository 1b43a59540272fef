"""Decides whether a result earns a certificate, and makes it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from memconform.attestation import statement
from memconform.attestation.digests import Subject, subject_at
from memconform.attestation.statement import Statement
from memconform.model.export import CheckOptions
from memconform.model.result import CheckResult, Result, RunResult


@dataclass(frozen=True)
class CertificateRequest:
    """What --attest asks for, with the digests as they were before the work began."""

    key: Path | None
    paths: Sequence[Path]
    options: CheckOptions
    subjects: Sequence[Subject]

    @classmethod
    def before_work(
        cls, key: Path | None, paths: Sequence[Path], options: CheckOptions | None
    ) -> "CertificateRequest":
        if key:
            from memconform.attestation import envelope  # cryptography is slow to import

            envelope.private_key(key)  # a faulty key should stop the command now
        return cls(key, paths, options or CheckOptions(), _subjects(paths))

    def refusal(self, result: Result) -> str | None:
        """Why the result gets no certificate. One that says "does not conform" is still made."""
        if result.partial:
            return result.partial
        if not result.is_judged:
            return "there is no verdict"
        if isinstance(result, RunResult) and result.target.is_stand_in:
            return "the reference implementation did work that is the target's to do"
        if result.verdict == "conforms" and result.exit_status != 0:
            return "the gate was not passed"
        if result.verdict == "conforms" and not result.earns_a_pass:
            return "the run awards no level"
        if _subjects(self.paths) != self.subjects:
            return "the files changed while the command ran"
        return None

    def render(self, result: Result) -> str:
        """The text of the certificate, signed if there is a key."""
        if isinstance(result, CheckResult):
            made = Statement(self.subjects, statement.about_check(result, self.options))
        elif isinstance(result, RunResult):
            made = Statement(self.subjects, statement.about_run(result))
        else:
            raise TypeError(f"`{result.kind}` makes no certificate")
        data = statement.to_data(made)
        if self.key:
            from memconform.attestation import envelope

            data = envelope.sign(json.dumps(data).encode(), envelope.private_key(self.key))
        return json.dumps(data, indent=2) + "\n"


def _subjects(paths: Sequence[Path]) -> list[Subject]:
    return [subject_at(path, path.as_posix()) for path in paths]
