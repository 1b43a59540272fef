"""`memconform run`."""

import shlex
import sys
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

import typer

from memconform import __version__
from memconform.attestation.certificate import Certificate
from memconform.catalogue.cases import Case
from memconform.catalogue.extra import load_case_files
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.harness.connection import AdapterError
from memconform.harness.service import SetUpError
from memconform.harness.session import DEFAULT_TIMEOUT, NEEDS_ALLOW_RESET, Session
from memconform.harness.suite import Selection, describe, run_cases
from memconform.harness.target import Connect, Target
from memconform.plugins.registry import Format, formats_named
from memconform.report import views
from memconform.results import run, shards
from memconform.results.gate import Gate, RequiredLevel
from memref.core.pointer import Json

_ALLOW_RESET = "--allow-reset"
_ALLOW_RESET_HELP = "Run the store cases, which delete all the data in the store. Use a test tenant."
_CASE_FILE_HELP = "Run the cases of this file or folder, in place of the suite's. Awards no level."
_STORE_ONLY = f"no case was scored: those that the target claims need {_ALLOW_RESET}"


@dataclass(frozen=True)
class _FromFiles(Selection):
    loaded: list[Case] = field(default_factory=list)

    def cases(self, formats: list[Format]) -> list[Case]:
        (index, count), ids = self.shard, {format.id for format in formats}
        return [case for case in self.loaded if case.format in ids and self.takes(case)][index - 1 :: count]


def command(
    target: options.TargetName = None,
    cmd: options.Cmd = None,
    import_: options.Import = None,
    python: options.Python = None,
    root: options.Root = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    allow_reset: Annotated[bool, typer.Option(_ALLOW_RESET, help=_ALLOW_RESET_HELP, rich_help_panel="Target")] = False,
    format: options.Formats = None,
    case: Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Only these cases. Awards no level.")] = None,
    case_file: Annotated[list[Path] | None, typer.Option(metavar="FILE", help=_CASE_FILE_HELP)] = None,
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
    formats = formats_named(format)
    selection = Selection(case or [], shard=shards.parse(shard))
    if case_file:
        selection = _FromFiles(selection.patterns, shard=selection.shard, loaded=load_case_files(case_file))
    for pattern in case or []:
        if not replace(selection, patterns=[pattern], shard=(1, 1)).cases(formats):
            raise UsageError(f"--case {pattern} matches no case; `memconform list cases` shows them")
    if suite and run.version_key(suite) > run.version_key(__version__):
        raise UsageError(f"--suite {suite} is newer than this memconform, {__version__}")
    if allow_reset and _ALLOW_RESET not in sys.argv:  # a setting would also reach a target that it was not meant for
        raise UsageError(f"{_ALLOW_RESET} counts only on the command line; take it out of pyproject.toml")
    result = _run(Target(target, cmd, import_, python, root), formats, selection, suite, timeout, jobs, allow_reset)
    for path in case_file or []:
        for entry in result["results"]:
            entry["rerun"] = f"{views.rerun(result, entry)} --case-file {shlex.quote(str(path))}"
    shards.mark(result, *selection.shard)
    run.conclude(result)
    if shard == "1/1" and any(entry.get("message") == NEEDS_ALLOW_RESET for entry in result["results"]):
        result["problems"] = [_STORE_ONLY if one == run.NOTHING_SCORED else one for one in result["problems"]]
    gate.apply(result)
    console.finish(result, certificate, no_excerpts, **files)


def _run(
    target: Target,
    formats: list[Format],
    selection: Selection,
    suite: str | None,
    timeout: float,
    jobs: int,
    allow_reset: bool,
) -> Json:
    with ExitStack() as stack:
        sessions, problems = [], []
        try:
            sessions = _start(stack.enter_context(target.prepared(allow_reset=allow_reset)), timeout, jobs, stack)
        except SetUpError as error:
            problems.append(str(error))
        except AdapterError as error:
            problems.append(f"the target did not start: {error.message}\n{error.stderr}".strip())
        about = describe(target, sessions[0] if sessions else None)
        formats = [format for format in formats if any(claim["format"] == format.id for claim in about["claims"])]
        result: Json = run.new(target.mask(console.command_line()), formats, about, suite)
        result["problems"] = problems
        result["partial"] = "it was narrowed with --case" if selection.patterns else None
        if isinstance(selection, _FromFiles):
            result["partial"] = "its cases came from --case-file"
        cases = selection.cases(formats)
        with console.progress("Running", len(cases)) as advance:

            def record(case: Case, entry: Json) -> None:
                if case.steps[0].op == "reset" and entry["outcome"] not in ("pass", "skip"):
                    words = ["memconform", "run", *about["arguments"], _ALLOW_RESET, "--case", case.id]
                    entry["rerun"] = shlex.join(words)
                run.add(result, case, entry)
                advance()

            try:
                run_cases(cases, sessions, record)
            except KeyboardInterrupt:
                result["partial"] = "it was interrupted"
                problems.append(f"interrupted after {len(result['results'])} of {len(cases)} cases")
        return result


def _start(connect: Connect, timeout: float, jobs: int, stack: ExitStack) -> list[Session]:
    sessions: list[Session] = []
    while len(sessions) < jobs:
        sessions.append(session := Session(connect(), timeout))
        stack.callback(session.close)
        session.start()
        if session.has_store and session.terms.allow_reset:  # two workers would wipe each other's memories
            break
    return sessions
