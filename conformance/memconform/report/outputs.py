"""The files that a command is asked to write about its result.

What makes each kind of file is imported only when that kind is asked for, so that a plain `check`
starts quickly.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from memconform.errors import UsageError
from memconform.model.export import CheckOptions
from memconform.model.result import GateOutcome, Result
from memconform.report.writer import ReportWriter
from memconform.results.own_files import is_own_output

if TYPE_CHECKING:
    from memconform.attestation.certificate import CertificateRequest


@dataclass(frozen=True, kw_only=True)
class Outputs:
    """The values of the output flags."""

    json: Path | None = None
    html: Path | None = None
    junit: Path | None = None
    sarif: Path | None = None
    markdown: Path | None = None
    badge: Path | None = None
    no_excerpts: bool = False
    verbose: bool = False  # the terminal lists everything
    attest: Path | None = None
    key: Path | None = None  # signs the certificate
    artifact: Path | None = None  # the build that the certificate is about
    settings_file: Path | None = None  # where flags may have come from

    @property
    def files(self) -> list[Path]:
        """All that is to be written."""
        named = [self.json, self.html, self.junit, self.sarif, self.markdown, self.badge]
        return [path for path in [*named, self.attest] if path is not None]

    @property
    def may_make_a_page(self) -> bool:
        """Now, or later from the result file."""
        return self.html is not None or self.json is not None

    def prepare(
        self,
        inputs: Sequence[Path],
        *,
        also_written: Sequence[Path | None] = (),
        attested: Sequence[Path] = (),
        check_options: CheckOptions | None = None,
    ) -> Destinations:
        """Check every destination. Call this before the work, so that a mistake costs nothing.

        `inputs` are all the files and folders that the command reads, and `also_written` the files
        that it writes by itself. `attested` are the exports that a certificate would be about.
        """
        own_inputs = [path for path in (self.key, self.artifact, self.settings_file) if path]
        writer = ReportWriter([*inputs, *own_inputs])
        writer.require_apart(*self.files, *[path for path in also_written if path])
        writer.require_allowed(*self.files)
        subjects = [self.artifact] if self.artifact else attested
        self._require_certifiable(subjects)
        self._withdraw_earlier_pass(writer)
        if self.attest is None:
            return Destinations(self, writer)
        from memconform.attestation.certificate import CertificateRequest

        request = CertificateRequest.before_work(self.key, subjects, check_options)
        return Destinations(self, writer, request)

    def _require_certifiable(self, subjects: Sequence[Path]) -> None:
        if self.attest is None:
            if self.key:
                raise UsageError("--key signs the statement of --attest FILE, which is missing")
            return
        for file in self.files:
            if any(file.resolve().is_relative_to(subject.resolve()) for subject in subjects):
                raise UsageError(
                    "would be written inside what is being attested, and so change it", file
                )

    def _withdraw_earlier_pass(self, writer: ReportWriter) -> None:
        """However the command ends, even if it is killed, no earlier pass may stand for it.

        The files are replaced and not removed, so that the new ones get their mode.
        """
        if self.badge and is_own_output(self.badge):
            from memconform.report import badge

            writer.write_text(self.badge, badge.without_verdict())
        if self.attest and is_own_output(self.attest):
            writer.write_text(self.attest, "")


@dataclass(frozen=True)
class Written:
    """A result as its reports show it."""

    result: Result
    refusal: str | None = None  # why a certificate that was asked for is not there


@dataclass(frozen=True)
class Destinations:
    """Outputs that have been found safe to write."""

    outputs: Outputs
    writer: ReportWriter
    certificate: CertificateRequest | None = None

    def write(self, result: Result) -> Written:
        if self.outputs.no_excerpts or self.certificate:
            from memconform.results.excerpts import without_excerpts

            result = without_excerpts(result)
        # The certificate is decided first, since its refusal may change the exit status.
        refusal = self.certificate.refusal(result) if self.certificate else None
        if refusal:
            refusal = f"no certificate was written: {refusal}"
            result = _with_refusal(result, refusal)
        for path, text in _reports(self.outputs, result):
            self.writer.write_text(path, text)
        file = self.outputs.attest
        if file and self.certificate and not refusal:
            self.writer.write_text(file, self.certificate.render(result))
        elif file and file.is_file() and file.stat().st_size == 0:
            file.resolve().unlink()  # what is left of the earlier one
        return Written(result, refusal)


def _with_refusal(result: Result, refusal: str) -> Result:
    """A command that cannot certify exits 2, unless it is the gate that stood in the way."""
    fails_only_its_gate = result.verdict == "conforms" and result.exit_status == 1
    if fails_only_its_gate or not result.is_judged:
        return result
    gate = result.gate or GateOutcome(0, [])
    return replace(result, gate=replace(gate, status=2, reasons=[*gate.reasons, refusal]))


def _reports(outputs: Outputs, result: Result) -> Iterator[tuple[Path, str]]:
    if outputs.json:
        from memconform.results import result_file

        yield outputs.json, result_file.dump(result)
    if outputs.html:
        from memconform.report import html

        yield outputs.html, html.render(result)
    if outputs.junit:
        from memconform.report import junit

        yield outputs.junit, junit.render(result)
    if outputs.sarif:
        from memconform.report import sarif

        yield outputs.sarif, sarif.render(result)
    if outputs.markdown:
        from memconform.report import markdown

        yield outputs.markdown, markdown.render(result)
    if outputs.badge:
        from memconform.report import badge

        yield outputs.badge, badge.render(result)
