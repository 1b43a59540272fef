"""`memref mif-v2`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.mif_v2.registry import Registry
from memref.frontends.destination import Destination, Output, one_destination
from memref.frontends.terminal import fail, print_verdict, warn
from memref.io.accounting import exit_status
from memref.io.errors import InputError
from memref.io.files import decode, read_bytes
from memref.io.output import Writer
from memref.products import saved
from memref.rules.mif_v2.validator import MifV2Validator

app = typer.Typer(
    help="MIF v2: the JSON format of shodh and mif-tools, and its adapters.", no_args_is_help=True
)


class Form(StrEnum):
    """The ids of the adapters."""

    SHODH = "shodh"
    MEM0 = "mem0"
    CREWAI = "crewai"
    LANGCHAIN = "langchain"
    GENERIC = "generic"
    MARKDOWN = "markdown"


@app.command()
def validate(paths: list[Path]) -> None:
    """Validate documents. Exits 0 when all are valid and 1 when one is not."""
    print_verdict(MifV2Validator, paths)


@app.command()
def convert(
    source: Path,
    destination: Destination = None,
    output: Output = None,
    from_: Annotated[
        Form | None, typer.Option("--from", "-f", help="Default: found from the file.")
    ] = None,
    to: Annotated[Form, typer.Option("--to", "-t", help="`shodh` is MIF v2 itself.")] = Form.SHODH,
    fail_on_loss: Annotated[
        bool,
        typer.Option("--fail-on-loss", help="Write nothing, and exit 1, if anything is lost."),
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a file that is in the way.")
    ] = False,
) -> None:
    """Convert memories between two formats.

    All that is made up or left behind is listed on standard error. Exits 1 when a memory could not
    be read, after writing the others.
    """
    destination = one_destination(destination, output)
    writer = Writer(inputs=[source], overwrite=overwrite)
    if destination:
        writer.require_allowed(destination)

    with _reading(source) as text:
        converted = Registry().convert(text, from_ or "auto", to)
    for warning in converted.warnings:
        warn(f"{source}: {warning}")
    status = exit_status(converted.left_behind, fail_on_loss=fail_on_loss)
    if fail_on_loss and (status or converted.lost):
        fail("nothing was written, because something would be lost", status or 1)

    if destination:
        writer.write_text(destination, converted.text)
    else:
        sys.stdout.write(converted.text)
    if status:
        fail(f"{source}: some memories could not be read; the others were converted", status)


@app.command()
def detect(file: Path) -> None:
    """Print the id of the adapter that recognises a file. Exits 1 when none does."""
    with _reading(file) as text:
        adapter = Registry().detect(text)
        if adapter is None:
            raise InputError("is in no format that an adapter recognises")
    print(adapter.id)


@contextmanager
def _reading(path: Path) -> Iterator[str]:
    """A file's text. Adapters see only text, so their errors get the file's name here."""
    try:
        raw = read_bytes(path, document=True)
        saved.refuse_archive(raw)
        yield decode(raw)
    except InputError as error:
        error.path = path
        raise
