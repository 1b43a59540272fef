"""`memconform init`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.errors import UsageError
from memconform.registry import format_named
from memconform.tools.starters import starter
from memconform.tools.starters.starter import Kind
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
    files, run = starter.files(format_named(format).spec, role, kind)
    for name in files:
        if (folder / name).exists():
            raise UsageError("exists already, so nothing was written", folder / name)
    for name, text in files.items():
        Writer(inputs=[], overwrite=True).write_text(folder / name, text)
        print(f"Wrote {folder / name}")
    print(
        f"\nIt calls memref for now: put your own code in its place. Run it from {folder.resolve()} with\n  {run}"
    )
