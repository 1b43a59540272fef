"""`memconform init`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from memconform.errors import UsageError
from memconform.registry import format_named
from memconform.tools.starters.source import Source, source_of_this_build
from memconform.tools.starters.starter import Kind, make_starter
from memref.io.output import Writer


def command(
    format: Annotated[list[str], typer.Option(metavar="ID", help="The format that you implement.")],
    folder: Annotated[Path, typer.Argument(help="Your project.")] = Path(),
    kind: Annotated[
        Kind, typer.Option("--kind", "--language", help="The kind of adapter.")
    ] = Kind.PYTHON,
    role: Annotated[
        list[str] | None,
        typer.Option(help="May be repeated. Default: the format's first. `list` shows them."),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(
            metavar="REQUIREMENT",
            help="What the workflow gives pip to install memconform. Default: this build.",
        ),
    ] = None,
) -> None:
    """Write a working adapter and a CI workflow."""
    if len(set(format)) > 1:
        raise UsageError("`init` takes one --format; add the others to the adapter's claims")
    origin = Source(source) if source else source_of_this_build()
    starter = make_starter(format_named(format[0]).spec, role or [], kind, origin.requirement)
    for name in starter.files:
        if os.path.lexists(folder / name):
            raise UsageError("exists already, so nothing was written", folder / name)
    Writer(inputs=[]).write_folder(folder, starter.files)  # it reads no file of the user's
    for name in starter.files:
        print(f"Wrote {folder / name}")
    if origin.wheel_command:
        print(f"\nThe workflow installs {origin.requirement}. Commit that file, after")
        print(f"  {origin.wheel_command}")
    print("\nThe adapter calls memref, and earns no certificate until your code is in its place.")
    print(f"Run it from {folder.resolve()} with\n  {starter.command}")
