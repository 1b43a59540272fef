"""`memconform compare`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.registry import format_named
from memconform.report.outputs import Outputs
from memconform.tools.compare.compare import compare
from memref.frontends.limit_flags import with_limit_flags


@with_limit_flags
@options.with_outputs(options.REPORTS)
def command(
    before: Annotated[
        Path, typer.Argument(help="The earlier export: a file, a folder or a zip archive.")
    ],
    after: Annotated[Path, typer.Argument(help="The later one, in the same format.")],
    format: Annotated[
        str | None, typer.Option(metavar="ID", help="Default: found from the files.")
    ] = None,
    *,
    outputs: Outputs,
) -> None:
    """Say what was lost, changed or added between two exports. Exits 0 for additions only."""
    destinations = outputs.prepare(inputs=[before, after])
    named = format_named(format) if format else None
    result = compare(before, after, named, console.command_line())
    console.finish(result, destinations)
