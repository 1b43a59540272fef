"""`memconform check`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from memconform.attestation.certificate import Certificate
from memconform.checking import pool
from memconform.checking.check import check
from memconform.cli import console, options
from memconform.registry import format_named
from memconform.results.gate import Gate
from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import fail
from memref.rules.validator import Inspection


@with_limit_flags
def command(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders or zip archives.")],
    format: Annotated[
        str | None, typer.Option(metavar="ID", help="Default: found from the files.")
    ] = None,
    revision: Annotated[
        str | None, typer.Option(help="The spec revision to hold the files to.")
    ] = None,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    badge: options.BadgeFile = None,
    no_excerpts: options.NoExcerpts = False,
    strict: options.Strict = False,
    attest: options.AttestFile = None,
    key: options.SigningKey = None,
) -> None:
    """Say whether an export is valid, and what to fix."""
    files = {
        "json": json,
        "html": html,
        "junit": junit,
        "sarif": sarif,
        "markdown": markdown,
        "badge": badge,
    }
    certificate = Certificate.ordered(
        attest, key, paths, files.values(), {"format": format, "revision": revision}
    )
    try:
        result = check(
            paths,
            format_named(format) if format else None,
            revision,
            console.command_line(),
            _with_progress,
        )
    except KeyboardInterrupt:
        fail("interrupted: the check is partial, so there is no verdict and no report", 2)
    if strict:
        Gate(strict=True).apply(result)
    console.finish(result, certificate, no_excerpts, **files)


def _with_progress(
    inspect: Callable[[Path], Inspection], files: list[Path]
) -> Iterator[Inspection]:
    with console.progress("Checking", len(files)) as advance:
        for inspection in pool.inspect_all(inspect, files):
            advance()
            yield inspection
