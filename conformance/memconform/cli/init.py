"""`memconform init`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from memconform.errors import UsageError
from memconform.registry import format_named
from memconform.tools.starters.starter import Kind, make_starter
from memref.io.output import Writer


def command(
    format: Annotated[str, typer.Option(metavar="ID", help="The format that you implement.")],
    folder: Annotated[Path, typer.Argument(help="Your project.")] = Path(),
    kind: Annotated[
        Kind, typer.Option("--kind", "--language", help="The kind of adapter.")
    ] = Kind.PYTHON,
    role: Annotated[
        str | None, typer.Option(help="Default: the format's first. `list` shows them.")
    ] = None,
) -> None:
    """Write a working adapter and a CI workflow."""
    starter = make_starter(format_named(format).spec, role, kind)
    for name in starter.files:
        if os.path.lexists(folder / name):
            raise UsageError("exists already, so nothing was written", folder / name)
    Writer(inputs=[]).write_folder(folder, starter.files)  # it reads no file of the user's
    for name in starter.files:
        print(f"Wrote {folder / name}")
    print(
        "\nIt calls memref for now, and earns no certificate until your own code is in its place."
    )
    print(f"Run it from {folder.resolve()} with\n  {starter.command}")
