"""`memref remember`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.remember import cascade, parser
from memref.frontends.remember.adapter import as_json
from memref.frontends.terminal import print_json, print_verdict, warn
from memref.rules.remember.validator import RememberValidator

app = typer.Typer(help="REMEMBER.md: rules for a memory engine.", no_args_is_help=True)


@app.command()
def parse(file: Path) -> None:
    """Print a file's sections as JSON."""
    _warn_of_guessed_encoding(file)
    print_json(as_json(parser.sections_in(file)))


@app.command()
def resolve(
    defaults: Annotated[Path | None, typer.Option(help="The engine's default rules.")] = None,
    global_: Annotated[
        Path | None, typer.Option("--global", help="The file at the brain's root.")
    ] = None,
    project: Annotated[Path | None, typer.Option(help="The file at the project's root.")] = None,
    origins: Annotated[
        bool, typer.Option("--origins", help="Show which file and line each part came from.")
    ] = False,
) -> None:
    """Print the effective sections as JSON."""
    files = {"defaults": defaults, "global": global_, "project": project}
    for file in files.values():
        if file:
            _warn_of_guessed_encoding(file)
    sections = cascade.resolve(files)
    printed = as_json(sections)
    if origins:
        for entry, section in zip(printed["sections"], sections, strict=True):
            entry["parts"] = [asdict(part) for part in section.parts]
    print_json(printed)


@app.command()
def validate(paths: list[Path]) -> None:
    """Lint files or brain folders."""
    print_verdict(RememberValidator, paths)


def _warn_of_guessed_encoding(file: Path) -> None:
    _, encoding = parser.read(file)
    if encoding != "utf-8":
        warn(f"{file}: is not UTF-8; it was read as {encoding}")
