"""`memref mif`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from memref.core.errors import InputError
from memref.core.files import walk
from memref.core.terminal import print_json, print_verdict
from memref.formats.mif import queries, storage
from memref.formats.mif.legacy.validator import Mif01Validator
from memref.formats.mif.validator import Mif1Validator
from memref.formats.mif.versions import version_of

app = typer.Typer(help="MIF: Markdown memories and their JSON-LD projection.", no_args_is_help=True)


class Form(StrEnum):
    MARKDOWN = "markdown"
    JSONLD = "jsonld"


@app.command()
def validate(paths: list[Path]) -> None:
    """Validate files or bundles. Exits 0 when all are valid and 1 when one is not."""
    files = [file for path in paths for file in (walk(path) if path.is_dir() else [path])]
    is_legacy = any(version_of(file) == "0.1" for file in files)
    print_verdict(Mif01Validator if is_legacy else Mif1Validator, paths)


@app.command()
def convert(
    source: Path,
    destination: Annotated[Path | None, typer.Argument(help="Where to write. Default: standard output.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The same as DESTINATION.")] = None,
    to: Annotated[Form | None, typer.Option(help="Default: by the destination's name, or the other form.")] = None,
) -> None:
    """Convert a memory between Markdown and JSON-LD, within its version."""
    destination = destination or output
    wants_json = storage.is_json(destination) if destination else not storage.is_json(source)
    form = to or (Form.JSONLD if wants_json else Form.MARKDOWN)
    memory, version = storage.load(source), version_of(source)
    if destination is None:
        sys.stdout.write(storage.dump(memory, form, version))
    elif form is Form.JSONLD and destination.suffix.lower() == ".md":
        raise InputError("JSON-LD must not be named .md", destination)
    else:
        storage.save(memory, destination, form, version)


@app.command()
def read(file: Path) -> None:
    """Print a memory as JSON: its front matter, and its body as `content`."""
    print_json(storage.load(file))


@app.command()
def as_of(bundle: Path, known_at: str | None = None, true_at: str | None = None) -> None:
    """Print the ids of what had been recorded at one time, what was true at another, or both."""
    print_json(queries.as_of(bundle, known_at, true_at))


@app.command()
def decay(file: Path, at: Annotated[str, typer.Option()]) -> None:
    """Print a memory's strength at a time."""
    print_json(queries.decay(file, at))


@app.command()
def lineage(bundle: Path, id: Annotated[str, typer.Option()]) -> None:
    """Print the ids of all that a memory derives from, nearest first."""
    print_json(queries.lineage(bundle, id))
