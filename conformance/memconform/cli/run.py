"""`memconform run`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from memconform import __version__
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.harness.selection import Selection
from memconform.harness.session import DEFAULT_TIMEOUT
from memconform.harness.suite import Plan, run_suite
from memconform.harness.target import Target
from memconform.registry import formats_named
from memconform.report.outputs import Outputs
from memconform.results import run, shards
from memconform.results.gate import Gate, RequiredLevel

_ALLOW_RESET = "--allow-reset"
_ALLOW_RESET_HELP = (
    "Run the store cases, which delete all the data in the store. Use a test tenant."
)
_CASE_FILE_HELP = "Run the cases of this file or folder, in place of the suite's. Awards no level."


@options.with_outputs(options.REPORTS + options.BADGE + options.CERTIFICATE + options.ARTIFACT)
def command(
    target: options.TargetName = None,
    cmd: options.Cmd = None,
    import_: options.Import = None,
    python: options.Python = None,
    root: options.Root = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    allow_reset: Annotated[
        bool, typer.Option(_ALLOW_RESET, help=_ALLOW_RESET_HELP, rich_help_panel="Target")
    ] = False,
    format: options.Formats = None,
    case: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Only these cases. Awards no level.")
    ] = None,
    case_file: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help=_CASE_FILE_HELP)
    ] = None,
    suite: Annotated[
        str | None, typer.Option(metavar="VERSION", help="Score only the cases of this version.")
    ] = None,
    shard: Annotated[
        str, typer.Option(metavar="I/N", help="Run one part. `report` joins the parts.")
    ] = "1/1",
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=64,
            help="Copies of the target to run side by side. Default: 1, unless it is `isolated`.",
        ),
    ] = None,
    require: options.Require = None,
    strict: options.Strict = False,
    baseline: options.BaselineFile = None,
    update_baseline: options.UpdateBaseline = False,
    *,
    outputs: Outputs,
) -> None:
    """Run the cases against an implementation, and say which levels it reaches."""
    named = Target(target, cmd, import_, python, root)
    case_files = case_file or []
    # This comes first, since it withdraws an earlier pass, which a faulty gate must not leave.
    baselines = [baseline] if baseline else []
    destinations = outputs.prepare(inputs=[*named.input_files, *baselines, *case_files])

    required = [RequiredLevel.parse(text) for text in require or []]
    gate = Gate(required, strict, baseline, update_baseline)
    if suite and run.version_key(suite) > run.version_key(__version__):
        raise UsageError(f"--suite {suite} is newer than this memconform, {__version__}")
    # A setting would also reach a target that it was not meant for.
    if allow_reset and _ALLOW_RESET not in sys.argv:
        advice = "take it out of pyproject.toml"
        raise UsageError(f"{_ALLOW_RESET} counts only on the command line; {advice}")
    plan = Plan(
        target=named,
        formats=formats_named(format),
        asked_for=format or [],
        selection=Selection(case or [], shard=shards.parse(shard), files=case_files),
        scored_up_to=suite,
        timeout=timeout,
        jobs=jobs,
        allow_reset=allow_reset,
    )
    plan.selection.require_matches(plan.formats)

    result = run_suite(plan, console.command_line(), console.progress)
    console.finish(result, destinations, gate)
