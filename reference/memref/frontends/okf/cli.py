"""`memref okf`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.okf import bundle
from memref.frontends.okf import listing
from memref.frontends.terminal import print_json, print_verdict, warn
from memref.io import times
from memref.io.errors import InputError, OutputError
from memref.io.output import Writer
from memref.rules.okf.validator import OkfValidator

app = typer.Typer(help="The Open Knowledge Format: bundles of concepts.", no_args_is_help=True)


@app.command()
def read(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    now: Annotated[
        str | None, typer.Option(metavar="TIME", help="The instant at which to judge staleness.")
    ] = None,
) -> None:
    """Print a bundle's concepts as JSON, with their links, trust, status and staleness."""
    instant = datetime.now(UTC) if now is None else times.instant(now)
    if instant is None:
        raise typer.BadParameter("give a time such as 2026-03-01T09:30:00Z", param_hint="--now")
    concepts = bundle.read(folder)
    for left in listing.left_behind(folder):
        warn(str(left))
    print_json(listing.as_json(concepts, instant))


@app.command()
def write(source: Path, folder: Path) -> None:
    """Write a new bundle, with its indexes, from JSON such as `read` prints."""
    if folder.is_dir() and any(folder.iterdir()):
        raise OutputError("is not empty; name a new folder", folder)
    concepts = listing.read(source)
    try:
        files = bundle.dump(concepts)
    except InputError as error:
        raise InputError(error.cause, source) from None
    Writer(inputs=[source]).write_folder(folder, files)


@app.command()
def validate(paths: list[Path]) -> None:
    """Validate bundles, or single files of one."""
    print_verdict(OkfValidator, paths)
