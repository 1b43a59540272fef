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
from memconform.results.check_gate import CheckGate
from memconform.results.gate import RequiredLevel
from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import fail
from memref.rules.validator import Inspection

_Require = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FORMAT:LEVEL", help="Exit 1 if an export is below it.", rich_help_panel="Gate"
    ),
]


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
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help="Leave out these files, as .gitignore would."),
    ] = None,
    *,
    outputs: Outputs,
    require: _Require = None,
    strict: options.Strict = False,
    baseline: options.BaselineFile = None,
    update_baseline: options.UpdateBaseline = False,
) -> None:
    """Say whether an export is valid, and what to fix."""
    exclude = exclude or []
    required = [RequiredLevel.parse(text) for text in require or []]
    gate = CheckGate(required, strict, baseline, update_baseline)
    destinations = outputs.prepare(
        inputs=[*paths, *gate.inputs],
        attested=paths,
        check_options=CheckOptions(format, revision, exclude),
    )
    named = format_named(format) if format else None
    try:
        result = check(paths, named, revision, console.command_line(), _with_progress, exclude)
    except KeyboardInterrupt:
        fail("interrupted: the check is partial, so there is no verdict and no report", 2)
    console.finish(result, destinations, gate)


def _with_progress(
    inspect: Callable[[Path], Inspection], files: list[Path]
) -> Iterator[Inspection]:
    with console.progress("Checking", len(files)) as advance:
        for inspection in pool.inspect_all(inspect, files):
            advance()
            yield inspection
