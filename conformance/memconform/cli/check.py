"""`memconform check`."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from memconform.checking import pool
from memconform.checking.check import check
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.model.export import CheckOptions
from memconform.model.result import CheckResult
from memconform.registry import format_named
from memconform.report.outputs import Outputs
from memconform.results.gate import Gate, RequiredLevel
from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import fail
from memref.io.display import printable
from memref.rules.validator import Inspection

_Require = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FORMAT:LEVEL", help="Exit 1 if an export is below it.", rich_help_panel="Gate"
    ),
]


@with_limit_flags
@options.with_outputs(options.REPORTS + options.BADGE + options.CERTIFICATE)
def command(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders or zip archives.")],
    format: Annotated[
        str | None, typer.Option(metavar="ID", help="Default: found from the files.")
    ] = None,
    revision: Annotated[
        str | None, typer.Option(help="The spec revision to hold the files to.")
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help="Leave out these files, as .gitignore would."),
    ] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Make the repairs that have exactly one right answer.")
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Show those repairs, and change no file.")
    ] = False,
    *,
    outputs: Outputs,
    require: _Require = None,
    strict: options.Strict = False,
    baseline: options.BaselineFile = None,
    update_baseline: options.UpdateBaseline = False,
) -> None:
    """Say whether an export is valid, and what to fix."""
    exclude = exclude or []
    check_options = CheckOptions(format, revision, exclude)
    # This comes first, since it withdraws an earlier pass, which a faulty gate must not leave.
    destinations = outputs.prepare(
        inputs=[*paths, baseline] if baseline else paths,
        attested=paths,
        check_options=check_options,
    )
    if fix and outputs.attest:
        raise UsageError("--fix would change what --attest certifies; fix first, and then certify")
    if diff and (outputs.no_excerpts or outputs.attest):
        raise UsageError("--diff quotes the files, which --no-excerpts and --attest forbid")
    gate = Gate(strict=strict)
    if require or baseline or update_baseline:
        from memconform.results.check_gate import CheckGate  # a plain check starts without it

        required = [RequiredLevel.parse(text) for text in require or []]
        gate = CheckGate(required, strict, baseline, update_baseline)
    named = format_named(format) if format else None
    try:
        fixed = _fix(paths, check_options, only_show=diff) if fix or diff else None
        result = check(
            paths,
            named,
            revision,
            console.command_line(),
            _with_progress,
            exclude,
            for_a_page=outputs.may_make_a_page,
            for_a_file=bool(outputs.files),
        )
    except KeyboardInterrupt:
        fail("interrupted: the check is partial, so there is no verdict and no report", 2)
    if fixed is not None:
        result = _after_fixing(result, fixed)
    console.finish(result, destinations, gate)


def _fix(paths: list[Path], given: CheckOptions, *, only_show: bool) -> int | None:
    """Gives the number of findings that were removed, or None if the edits were only shown."""
    from memconform.checking.fixing import fixed_files

    named = format_named(given.format) if given.format else None
    files = fixed_files(paths, named, given.revision, given.exclude)
    if only_show:
        text = "".join(file.diff() for file in files)
        raw = text.encode("utf-8", "surrogateescape")
        # A terminal would obey the control characters in a memory, and `patch` needs them.
        typer.echo(printable(text) if sys.stdout.isatty() else raw, nl=False)
        return None
    for file in files:
        file.write()
    return sum(file.findings for file in files)


def _after_fixing(result: CheckResult, fixed: int) -> CheckResult:
    """A repair that is still on offer has been tried, and would have added a finding."""
    findings = [replace(finding, fixable=False) for finding in result.findings]
    not_fixed = len([finding for finding in result.findings if finding.fixable])
    return replace(result, fixed=fixed, not_fixed=not_fixed, findings=findings)


def _with_progress(
    inspect: Callable[[Path], Inspection], files: list[Path]
) -> Iterator[Inspection]:
    with console.progress("Checking", len(files)) as advance:
        for inspection in pool.inspect_all(inspect, files):
            advance()
            yield inspection
