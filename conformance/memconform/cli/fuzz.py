"""`memconform fuzz`."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from memconform.api import Format
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.harness.connection import AdapterError
from memconform.harness.selection import matches
from memconform.harness.session import DEFAULT_TIMEOUT
from memconform.harness.suite import describe
from memconform.harness.target import Target
from memconform.registry import formats_named
from memconform.report.outputs import Outputs
from memconform.results import codec, document
from memref.io.display import one_line, printable
from memref.io.pointer import Json

if TYPE_CHECKING:
    from memconform.api.properties import Property

_SHOWN = 10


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
    from memconform.tools.fuzz import campaign, search

    named, seed = (
        Target(target, cmd, import_, python, root),
        secrets.randbelow(10**6) if seed is None else seed,
    )
    destinations = outputs.prepare(inputs=[])
    if save and save.exists() and not save.is_dir():
        raise UsageError("is not a folder (--save)", save)
    with ExitStack() as stack:
        stack.enter_context(search.contained())
        chosen = _selected(
            {one: campaign.properties_of(one) for one in formats_named(format)}, property or []
        )
        session = stack.enter_context(named.prepared(timeout))()
        problems = []
        try:
            session.start()
        except AdapterError as error:
            problems.append(error.at_start())
        chosen = [
            one for one in chosen if any(claim.format == one[0].id for claim in session.claims)
        ]
        result = document.new(
            "fuzz", named.recorded(console.command_line()), dict.fromkeys(one[0] for one in chosen)
        )
        result["target"] = codec.to_json(describe(named, session))
        result |= {"seed": seed, "problems": problems, "levels": [], "results": []}
        trials = campaign.Campaign(result, session, seed, examples, timeout, save)
        advance = stack.enter_context(console.progress("Fuzzing", len(chosen)))
        try:
            for one in chosen:
                trials.test(*one)
                advance()
        except KeyboardInterrupt:
            problems.append(
                f"interrupted after {len(result['results'])} of {len(chosen)} properties, with seed {seed}"
            )
    trials.conclude()
    try:
        console.finish(result, destinations)
    except typer.Exit:
        for entry in trials.broken[:_SHOWN]:
            typer.echo("\n".join(_counterexample(entry)))
        raise


def _selected(
    properties: "dict[Format, dict[str, Property]]", patterns: list[str]
) -> "list[tuple[Format, str, Property]]":
    found = [(format, id, one) for format, by_id in properties.items() for id, one in by_id.items()]
    for pattern in patterns:
        if not any(matches(id, pattern) for _, id, _ in found):
            kinds = ", ".join(dict.fromkeys(id.rpartition("/")[0] for _, id, _ in found))
            raise UsageError(
                f"--property {pattern} matches no property; their ids start with {kinds}"
            )
    return [
        one
        for one in found
        if not patterns or any(matches(one[1], pattern) for pattern in patterns)
    ]


def _counterexample(entry: Json) -> Iterator[str]:
    yield f"\n{typer.style('smallest input', bold=True)}  {entry['id']}"
    for step in entry.get("steps", []):
        settings = "".join(f" {key}={value}" for key, value in step["options"].items())
        for name, text in step["inputs"].items():
            yield one_line(f"  {step['op']}{settings}: {name}")
            yield from (f"    | {printable(line)}" for line in text.removesuffix("\n").split("\n"))
    yield one_line(f"  repeat: {entry['rerun']}")
    if "saved" in entry:
        yield one_line(f"  saved as {entry['saved']}")
