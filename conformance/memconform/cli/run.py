"""`memconform run`."""

from contextlib import ExitStack
from typing import Annotated

import typer

from memconform import __version__
from memconform.attestation.certificate import Certificate
from memconform.catalogue.cases import Case
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.harness.connection import AdapterError
from memconform.harness.session import DEFAULT_TIMEOUT, Session
from memconform.harness.suite import Selection, run_cases
from memconform.harness.target import Target
from memconform.plugins.registry import Format, formats_named
from memconform.results import run, shards
from memconform.results.gate import Gate, RequiredLevel
from memref.core.pointer import Json


def command(
    target: options.TargetName = None,
    cmd: options.Cmd = None,
    import_: options.Import = None,
    python: options.Python = None,
    root: options.Root = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    format: options.Formats = None,
    case: Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Only these cases. Awards no level.")] = None,
    suite: Annotated[str | None, typer.Option(metavar="VERSION", help="Score only the cases of this version.")] = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Run one part. `report` joins the parts.")] = "1/1",
    jobs: Annotated[int, typer.Option(min=1, max=64, help="Copies of the target to run side by side.")] = 1,
    require: options.Require = None,
    strict: options.Strict = False,
    baseline: options.BaselineFile = None,
    update_baseline: options.UpdateBaseline = False,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    badge: options.BadgeFile = None,
    no_excerpts: options.NoExcerpts = False,
    attest: options.AttestFile = None,
    key: options.SigningKey = None,
    artifact: options.Artifact = None,
) -> None:
    """Run the cases against an implementation, and say which levels it reaches."""
    files = {"json": json, "html": html, "junit": junit, "sarif": sarif, "markdown": markdown, "badge": badge}
    gate = Gate([RequiredLevel.parse(text) for text in require or []], strict, baseline, update_baseline)
    certificate = Certificate.ordered(attest, key, [artifact] if artifact else [], files.values())
    formats, selection = formats_named(format), Selection(case or [], shard=shards.parse(shard))
    for pattern in case or []:
        if not Selection([pattern]).cases(formats):
            raise UsageError(f"--case {pattern} matches no case; `memconform list cases` shows them")
    if suite and run.version_key(suite) > run.version_key(__version__):
        raise UsageError(f"--suite {suite} is newer than this memconform, {__version__}")
    result = _run(Target(target, cmd, import_, python, root), formats, selection, suite, timeout, jobs)
    shards.mark(result, *selection.shard)
    run.conclude(result)
    gate.apply(result)
    console.finish(result, certificate, no_excerpts, **files)


def _run(
    target: Target, formats: list[Format], selection: Selection, suite: str | None, timeout: float, jobs: int
) -> Json:
    with ExitStack() as stack:
        connect = stack.enter_context(target.prepared())
        sessions = [Session(connect(), timeout) for _ in range(jobs)]
        problems = []
        try:
            for session in sessions:
                stack.callback(session.close)
                session.start()
        except AdapterError as error:
            problems.append(f"the target did not start: {error.message}\n{error.stderr}".strip())
        claims = [] if problems else sessions[0].claims
        formats = [format for format in formats if any(claim.format == format.id for claim in claims)]
        about = run.describe_target(sessions[0].hello, claims, target.arguments)
        result: Json = run.new(console.command_line(), formats, about, suite) | {"problems": problems}
        result["partial"] = "it was narrowed with --case" if selection.patterns else None
        cases = selection.cases(formats)
        with console.progress("Running", len(cases)) as advance:

            def record(case: Case, entry: Json) -> None:
                run.add(result, case, entry)
                advance()

            try:
                run_cases(cases, sessions, record)
            except KeyboardInterrupt:
                result["partial"] = "it was interrupted"
                problems.append(f"interrupted after {len(result['results'])} of {len(cases)} cases")
        return result
