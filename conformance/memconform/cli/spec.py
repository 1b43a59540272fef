"""`memconform spec`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.registry import format_named, formats_named
from memconform.report import catalogue
from memconform.report.outputs import Outputs
from memconform.results.gate import Gate
from memconform.tools.spec import coverage, diff, examples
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


@app.command("examples")
@options.with_outputs(options.REPORTS)
def _examples(
    texts: Texts,
    format: FormatId,
    schema: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A JSON Schema to hold them to. Default: the rules of `check`."
        ),
    ] = None,
    *,
    outputs: Outputs,
    strict: options.Strict = False,
) -> None:
    """Check the examples in a spec's text."""
    destinations = outputs.prepare(inputs=[*texts, schema] if schema else texts)
    result = examples.check(texts, format_named(format), schema, console.command_line())
    console.finish(result, destinations, Gate(strict=strict))


@app.command("diff")
@options.with_outputs(options.REPORTS)
def _diff(
    old: Annotated[
        Path, typer.Argument(help="A schema, a JSON-LD context, a text, or a folder of them.")
    ],
    new: Annotated[Path, typer.Argument(help="Its next version.")],
    format: FormatId,
    results: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="An implementation's result or baseline file. May be repeated."
        ),
    ] = None,
    witness: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write the smallest document that broke.",
            rich_help_panel="Outputs",
        ),
    ] = None,
    *,
    outputs: Outputs,
    strict: options.Strict = False,
) -> None:
    """Say whether a change makes a valid document invalid, and whom it touches."""
    if witness and outputs.no_excerpts:
        raise UsageError("--witness writes a document, which --no-excerpts forbids")
    destinations = outputs.prepare(inputs=[old, new, *(results or [])], also_written=[witness])
    result = diff.compare(
        old,
        new,
        format_named(format),
        results or [],
        console.command_line(),
        quotes=not outputs.no_excerpts,
    )
    if witness and result["breaks"]:
        destinations.writer.write_text(witness, strict_json.dump(result["breaks"][0]["witness"]))
    console.finish(result, destinations, Gate(strict=strict))


@app.command("coverage")
@options.with_outputs(options.REPORTS)
def _coverage(
    texts: Texts,
    format: FormatId,
    *,
    outputs: Outputs,
) -> None:
    """List the normative statements that are new, reworded, gone or without a requirement."""
    destinations = outputs.prepare(inputs=texts)
    result = coverage.check(
        texts, format_named(format), console.command_line(), quotes=not outputs.no_excerpts
    )
    console.finish(result, destinations, Gate(strict=False))


@app.command("show")
def _show(format: options.Formats = None, html: options.HtmlFile = None) -> None:
    """Show the catalogue: each requirement with its source, errata, cases and seeded faults."""
    sheets = [catalogue.Sheet(one) for one in formats_named(format)]
    if html:
        Outputs(html=html).prepare(inputs=[]).writer.write_text(html, catalogue.as_html(sheets))
    print(
        "\n".join(sheet.summary for sheet in sheets)
        if html
        else "\n".join(catalogue.as_lines(sheets))
    )
