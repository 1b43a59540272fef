"""Progress while a command works, and its ending."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from memconform.attestation.certificate import Certificate
from memconform.report import outputs, terminal
from memconform.results import excerpts
from memconform.results.document import EXIT_STATUS
from memref.frontends.terminal import discard_output, fail
from memref.io.pointer import Json

_LONG_WORK = 20


def command_line() -> list[str]:
    return ["memconform", *sys.argv[1:]]


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each piece of work. A bar shows only on a terminal."""
    if total < _LONG_WORK or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


def finish(
    result: Json,
    certificate: Certificate | None = None,
    no_excerpts: bool = False,
    **files: Path | None,
) -> NoReturn:
    """Write the files first, so that a closed pipe cannot cost them. Then print, and exit by the verdict."""
    if no_excerpts or certificate:
        excerpts.remove(result)
    outputs.write(result, **files)
    refusal = certificate.issue(result) if certificate else None
    try:
        typer.echo(terminal.render(result))
    except BrokenPipeError:  # the reader has seen enough, and the verdict still stands
        discard_output()
    if refusal:
        fail(refusal, 2)
    raise typer.Exit(
        result["gate"]["status"] if "gate" in result else EXIT_STATUS[result["verdict"]]
    )
