"""`memconform check`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from memconform.checking import pool
from memconform.checking.check import check
from memconform.cli import console, options
from memconform.model.export import CheckOptions
from memconform.registry import format_named
from memconform.report.outputs import Outputs
from memconform.results.gate import Gate
from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import fail
from memref.rules.validator import Inspection


@with_limit_flags
@options.with_outputs(options.REPORTS + options.BADGE + options.CERTIFICATE)
def command(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders or zip archives.")],
    format: Annotated[
        str | None, typer.Option(metavar="ID", help="Default: found from the files.")
    ] = None,
    revision: Annotated[
        str | None, typer.Option(help="The spec revision to hold the files to.")
    ] = None,
    *,
    outputs: Outputs,
    strict: options.Strict = False,
) -> None:
    """Say whether an export is valid, and what to fix."""
    destinations = outputs.prepare(
        inputs=paths, attested=paths, check_options=CheckOptions(format, revision)
    )
    named = format_named(format) if format else None
    try:
        result = check(paths, named, revision, console.command_line(), _with_progress)
    except KeyboardInterrupt:
        fail("interrupted: the check is partial, so there is no verdict and no report", 2)
    console.finish(result, destinations, Gate(strict=strict))


def _with_progress(
    inspect: Callable[[Path], Inspection], files: list[Path]
) -> Iterator[Inspection]:
    with console.progress("Checking", len(files)) as advance:
        for inspection in pool.inspect_all(inspect, files):
            advance()
            yield inspection
