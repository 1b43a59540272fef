"""`memconform export`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.registry import formats_named
from memconform.tools.export import export_case
from memref.io.output import Writer


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    format: options.Formats = None,
) -> None:
    """Write the cases as plain files, for a runner of your own."""
    if folder.is_dir() and any(folder.iterdir()):
        raise UsageError("is not empty", folder)
    cases = []
    for chosen in formats_named(format):
        cases += chosen.cases
    with (
        Writer(inputs=[]).folder(folder) as scratch,
        console.progress("Exporting", len(cases)) as advance,
    ):
        for case in cases:
            export_case(case, scratch / case.id)
            advance()
    print(f"Wrote {len(cases):,} cases to {folder}.")
