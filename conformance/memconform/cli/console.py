"""Progress while a command works, and its ending."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import typer

from memconform.model.result import Result
from memconform.report import terminal
from memconform.report.outputs import Destinations
from memconform.results.gate import Gate
from memref.frontends.terminal import discard_output, fail

_LONG_WORK = 20  # pieces of work, from which a progress bar is worth showing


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

    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task(label, total=total)
    try:
        bar.start()
        yield lambda: bar.advance(task)
    finally:
        with suppress(OSError):  # the terminal may be gone, and the reports are still due
            bar.stop()


def finish(result: Result, destinations: Destinations, gate: Gate | None = None) -> NoReturn:
    """Apply the gate, write the reports, print the result, and exit with its status."""
    if gate is not None:
        result = gate.apply(result)
    # The files come first, so that a closed pipe cannot cost them.
    written = destinations.write(result)
    try:
        typer.echo(terminal.render(written.result, verbose=destinations.outputs.verbose))
    except BrokenPipeError:  # the reader has seen enough, and the verdict still stands
        discard_output()
    if written.refusal:
        fail(written.refusal, written.result.exit_status)
    raise typer.Exit(written.result.exit_status)
