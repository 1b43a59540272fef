"""`memconform export`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.harness.selection import Selection
from memconform.registry import formats_named
from memconform.tools.export import export_case
from memconform.wording import count
from memref.io.output import Writer


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    format: options.Formats = None,
    case: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Only these cases.")
    ] = None,
) -> None:
    """Write the cases as plain files, for a runner of your own."""
    if folder.is_dir() and any(folder.iterdir()):
        raise UsageError("is not empty", folder)
    formats = formats_named(format)
    selection = Selection(case or [])
    selection.require_matches(formats)
    cases = selection.cases(formats)
    with (
        Writer(inputs=[]).folder(folder) as scratch,
        console.progress("Exporting", len(cases)) as advance,
    ):
        for chosen in cases:
            export_case(chosen, scratch / chosen.id)
            advance()
    print(f"Wrote {count(len(cases), 'case')} to {folder}.")
