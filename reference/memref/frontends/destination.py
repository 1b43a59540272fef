"""Where a `convert` command writes, which may be given as an argument or as an option."""

from pathlib import Path
from typing import Annotated

import typer

Destination = Annotated[
    Path | None, typer.Argument(help="Where to write. Default: standard output.")
]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="The same as DESTINATION.")]


def one_destination(destination: Path | None, output: Path | None) -> Path | None:
    """The path that was given in either way. None stands for standard output."""
    if destination and output and destination != output:
        raise typer.BadParameter("give either DESTINATION or --output")
    return destination or output
