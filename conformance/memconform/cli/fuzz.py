"""`memconform fuzz`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.harness.session import DEFAULT_TIMEOUT
from memconform.harness.target import Target
from memconform.report.outputs import Outputs

_SEEDS = 10**6  # a new seed is short enough to type again


@options.with_outputs(options.REPORTS)
def command(
    target: options.TargetName = None,
    cmd: options.Cmd = None,
    import_: options.Import = None,
    python: options.Python = None,
    root: options.Root = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    format: options.Formats = None,
    property: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Only these properties.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Repeat a run. Default: a new seed.")
    ] = None,
    examples: Annotated[
        int, typer.Option(metavar="N", min=1, help="Cases to draw for each property.")
    ] = 30,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each failure for `run --case-file`.")
    ] = None,
    *,
    outputs: Outputs,
) -> None:
    """Try generated cases on an implementation, and shrink those that it fails. Awards no level."""
    # Hypothesis is slow to import, and `memconform --help` loads this module too.
    from memconform.tools.fuzz.campaign import Plan, fuzz
    from memconform.tools.fuzz.saving import CaseFolder

    implementation = Target(target, cmd, import_, python, root)
    destinations = outputs.prepare(inputs=implementation.input_files)
    plan = Plan(
        target=implementation,
        format_ids=format or [],
        patterns=property or [],
        seed=secrets.randbelow(_SEEDS) if seed is None else seed,
        examples=examples,
        timeout=timeout,
        save_in=CaseFolder(save, implementation.input_files) if save else None,
    )
    console.finish(fuzz(plan, console.command_line(), console.progress), destinations)
