"""`memconform interop`."""

import shlex
from contextlib import ExitStack
from functools import reduce
from typing import Annotated, Any

import typer

from memconform.api import Format
from memconform.cli import console, options
from memconform.harness.connection import AdapterError
from memconform.harness.session import DEFAULT_TIMEOUT, Session
from memconform.harness.suite import describe
from memconform.harness.target import Target
from memconform.registry import formats_named
from memconform.report.outputs import Outputs
from memconform.results import codec, document
from memconform.tools.interop.parties import named_targets
from memconform.tools.interop.tables import tables
from memconform.tools.interop.trips import Trip, trips
from memref.io.pointer import Json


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
    """Have two or more implementations read each other's output, and say which fields are lost. Awards no level."""
    destinations = outputs.prepare(inputs=[])
    flags = {"target": target or [], "cmd": cmd or [], "import_": import_ or []}
    result = _run(named_targets(flags, python or [], root or []), formats_named(format), timeout)
    if not result["problems"]:
        loses = any(entry["trip"]["fate"] != "arrives" for entry in result["results"])
        fails = any(entry.get("blocks") for entry in result["results"])
        result["verdict"] = "does-not-conform" if fails else "conforms"
        passed = "Every required field arrives" if loses else "Every field arrives"
        result["headline"] = "Some fields do not arrive" if fails else passed
    console.finish(result, destinations)


def _run(targets: dict[str, Target], formats: list[Format], timeout: float) -> Json:
    with ExitStack() as stack:
        sessions = {
            name: stack.enter_context(one.prepared(timeout))() for name, one in targets.items()
        }
        problems = []
        for name, session in sessions.items():
            try:
                session.start()
            except AdapterError as error:
                problems.append(error.at_start(name))
        planned = [] if problems else _plan(formats, sessions)
        if not planned and not problems:
            problems.append(
                "nothing was exchanged: no target claims to read a form that another claims to write"
            )
        words = reduce(
            lambda masked, one: one.recorded(masked), targets.values(), console.command_line()
        )
        result = document.new("interop", words, dict.fromkeys(trip.format for trip in planned))
        parties = {
            name: codec.to_json(describe(targets[name], one)) for name, one in sessions.items()
        }
        result["target"] = {"name": ", ".join(sessions), "arguments": [], "claims": []}
        result |= {"parties": parties, "problems": problems, "levels": [], "results": []}
        advance = stack.enter_context(console.progress("Exchanging", len(planned)))
        try:
            for trip in planned:
                result["results"].append(
                    trip.run(sessions) | {"rerun": shlex.join(result["command"])}
                )
                advance()
        except KeyboardInterrupt:
            problems.append(f"interrupted after {len(result['results'])} of {len(planned)} cases")
    return result | {"tables": list(tables(result["results"], list(sessions)))}


def _plan(formats: list[Format], sessions: dict[str, Session]) -> list[Trip]:
    """A form that only one target knows is left out."""
    claims = {name: list(session.claims) for name, session in sessions.items()}
    found = [trip for format in formats for trip in trips(format, claims)]
    shared = {(trip.format, trip.form) for trip in found if trip.writer != trip.reader}
    return [trip for trip in found if (trip.format, trip.form) in shared]
