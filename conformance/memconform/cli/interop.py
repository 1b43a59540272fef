"""`memconform interop`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from memconform.cli import console, options
from memconform.harness.session import DEFAULT_TIMEOUT
from memconform.report.outputs import Outputs
from memconform.tools.interop.exchange import Plan, exchange
from memconform.tools.interop.parties import named_targets


def _repeated(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=f"[NAME=]{metavar}", help=help, rich_help_panel="Targets")


@options.with_outputs(options.REPORTS)
def command(
    target: Annotated[
        list[str] | None, _repeated("--target", "TARGET", "A ready-made target or a manifest.")
    ] = None,
    cmd: Annotated[
        list[str] | None, _repeated("--cmd", "COMMAND", "An adapter that speaks JSON lines.")
    ] = None,
    import_: Annotated[
        list[str] | None, _repeated("--import", "MODULE:OBJECT", "A Python adapter.")
    ] = None,
    python: Annotated[
        list[str] | None, _repeated("--python", "EXE", "The interpreter of one target, or of all.")
    ] = None,
    root: Annotated[
        list[str] | None, _repeated("--root", "DIR", "Where one target, or each, is unpacked.")
    ] = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    format: options.Formats = None,
    *,
    outputs: Outputs,
) -> None:
    """Have implementations read each other's output, and say what is lost. Awards no level."""
    targets = named_targets(
        targets=target or [],
        commands=cmd or [],
        imports=import_ or [],
        pythons=python or [],
        roots=root or [],
    )
    inputs: list[Path] = []
    for party in targets.values():
        inputs += party.input_files
    destinations = outputs.prepare(inputs=inputs)
    plan = Plan(targets, format or [], timeout)
    console.finish(exchange(plan, console.command_line(), console.progress), destinations)
