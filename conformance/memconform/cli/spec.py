"""`memconform spec`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.registry import format_named, formats_named
from memconform.report import catalogue
from memconform.report.outputs import Outputs
from memconform.report.writer import ReportWriter
from memconform.results.gate import Gate
from memconform.tools.spec import coverage, diff, examples
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.versions import Versions
from memref.io import strict_json

app = typer.Typer(
    no_args_is_help=True, help="Test a spec itself: its examples, its changes and its rules."
)

FormatId = Annotated[
    str, typer.Option("--format", metavar="ID", help="The format that the spec defines.")
]
Texts = Annotated[
    list[Path], typer.Argument(metavar="SPEC.md...", help="The spec's text: one file, or several.")
]
SchemaFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="A JSON Schema to hold them to. Default: the rules of `check`."
    ),
]
ResultFiles = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="An implementation's result or baseline file. May be repeated."
    ),
]
WitnessFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Write the smallest document that broke.", rich_help_panel="Outputs"
    ),
]


@app.command("examples")
@options.with_outputs(options.REPORTS)
def _examples(
    texts: Texts,
    format: FormatId,
    schema: SchemaFile = None,
    *,
    outputs: Outputs,
    strict: options.Strict = False,
) -> None:
    """Check the examples in a spec's text."""
    bundle = Bundle(schema) if schema else None
    schema_files = bundle.files if bundle else []
    destinations = outputs.prepare(inputs=texts + schema_files)
    result = examples.check(texts, format_named(format), bundle, console.command_line())
    console.finish(result, destinations, Gate(strict=strict))


@app.command("diff")
@options.with_outputs(options.REPORTS)
def _diff(
    old: Annotated[
        Path, typer.Argument(help="A schema, a JSON-LD context, a text, or a folder of them.")
    ],
    new: Annotated[Path, typer.Argument(help="Its next version.")],
    format: FormatId,
    results: ResultFiles = None,
    witness: WitnessFile = None,
    *,
    outputs: Outputs,
    strict: options.Strict = False,
) -> None:
    """Say whether a change makes a valid document invalid, and whom it touches."""
    if witness and outputs.no_excerpts:
        raise UsageError("--witness writes a document, which --no-excerpts forbids")
    chosen = format_named(format)
    result_files = results or []
    versions = Versions(old, new, chosen.upstream().schema_name)
    destinations = outputs.prepare(inputs=versions.inputs() + result_files, also_written=[witness])
    command = console.command_line()
    result = diff.compare(versions, chosen, result_files, command, quotes=not outputs.no_excerpts)
    if witness and result.breaks:
        destinations.writer.write_text(witness, strict_json.dump(result.breaks[0].witness))
    console.finish(result, destinations, Gate(strict=strict))


@app.command("coverage")
@options.with_outputs(options.REPORTS)
def _coverage(texts: Texts, format: FormatId, *, outputs: Outputs) -> None:
    """List the normative statements that are new, reworded, gone or without a requirement."""
    destinations = outputs.prepare(inputs=texts)
    command = console.command_line()
    result = coverage.check(texts, format_named(format), command, quotes=not outputs.no_excerpts)
    console.finish(result, destinations)


@app.command("show")
def _show(format: options.Formats = None, html: options.HtmlFile = None) -> None:
    """Show the catalogue: each requirement with its source, errata, cases and seeded faults."""
    formats = formats_named(format)
    sheets = [catalogue.Sheet(one) for one in formats]
    if html is None:
        print("\n".join(catalogue.as_lines(sheets)))
        return
    inputs = [one.spec_folder for one in formats] + [one.cases_folder for one in formats]
    ReportWriter(inputs).write_text(html, catalogue.as_html(sheets))
    print("\n".join(sheet.summary for sheet in sheets))
