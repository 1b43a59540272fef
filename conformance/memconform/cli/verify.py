"""`memconform verify`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from memconform.attestation.verification import Verification, verify
from memconform.cli import options
from memconform.errors import UsageError
from memconform.report import certificate
from memconform.report.writer import ReportWriter
from memconform.results.gate import RequiredLevel
from memconform.results.own_files import is_own_output
from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import fail
from memref.io.display import one_line
from memref.io.errors import InputError

_COLOURS = {"pass": "green", "warn": "yellow", "fail": "red", "error": "red"}
_LABEL_WIDTH = 10


@with_limit_flags
def command(
    statement: Annotated[Path, typer.Argument(help="A file written by --attest.")],
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="The export, a zip of it, or the artifact. Default: where it was."),
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The public key that you trust.")
    ] = None,
    require: options.Require = None,
    html: options.HtmlFile = None,
) -> None:
    """Check a certificate, and say what it proves."""
    required = [RequiredLevel.parse(text) for text in require or []]
    writer = ReportWriter([path for path in (statement, key, *(paths or [])) if path])
    if html:
        writer.require_allowed(html)
    try:
        found = verify(statement, paths or [], key, required)
    except InputError:
        if html and is_own_output(html):  # an earlier "Verified" must not stand for this check
            writer.write_text(html, "")
        raise
    if html:
        _require_outside_the_subjects(html, found, paths or [])
        again = _command_line(statement, paths or [], key, require or [])
        writer.write_text(html, certificate.page(found, again))
    reading = certificate.read(found)
    typer.secho(_in_capitals(reading.headline), fg=_COLOURS[reading.tone], bold=True)
    for line in _lines(reading):
        print(line)
    if found.obstacle:
        fail(found.obstacle, 2)
    raise typer.Exit(found.exit_status)


def _require_outside_the_subjects(page: Path, found: Verification, given: list[Path]) -> None:
    subjects = found.statement.subjects if found.statement else []
    for path in given or [Path(subject.name) for subject in subjects]:
        if path.exists() and page.resolve().is_relative_to(path.resolve()):
            raise UsageError("would be written inside what is certified, and so change it", page)


def _command_line(file: Path, paths: list[Path], key: Path | None, levels: list[str]) -> list[str]:
    """The same check, for a reader of the page who has the files in their working folder."""
    words = ["memconform", "verify", file.name, *(path.resolve().name for path in paths)]
    if key:
        words += ["--key", key.name]
    for level in levels:
        words += ["--require", level]
    return words


def _in_capitals(headline: str) -> str:
    """Up to its explanation, if it has one."""
    for mark in ":(":
        if mark in headline:
            words, _, explanation = headline.partition(mark)
            return words.upper() + mark + explanation
    return headline.upper()


def _lines(reading: certificate.Reading) -> Iterator[str]:
    for objection in reading.objections:
        yield f"  {one_line(objection)}"
    yield from _section(reading.claims_title, reading.claims)
    yield from _section("What was checked", reading.checks)
    yield f"\n{certificate.SELF_CERTIFICATION}"


def _section(title: str, facts: Sequence[certificate.Fact]) -> Iterator[str]:
    if facts:
        yield f"\n{title}"
    for fact in facts:
        yield f"  {fact.label:{_LABEL_WIDTH}}{one_line(fact.text)}"
        for detail in fact.details:
            yield f"  {'':{_LABEL_WIDTH}}  {one_line(detail)}"
