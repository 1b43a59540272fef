"""`memconform spec`."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.registry import format_named, formats_named
from memconform.report import catalogue
from memconform.results.gate import Gate
from memconform.tools.spec import coverage, diff, examples
from memref.io import strict_json
from memref.io.output import Writer
from memref.io.pointer import Json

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
def _examples(
    texts: Texts,
    format: FormatId,
    schema: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A JSON Schema to hold them to. Default: the rules of `check`."
        ),
    ] = None,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    no_excerpts: options.NoExcerpts = False,
    strict: options.Strict = False,
) -> None:
    """Check the examples in a spec's text."""
    result = examples.check(texts, format_named(format), schema, console.command_line())
    _finish(
        result,
        strict,
        no_excerpts,
        json=json,
        html=html,
        junit=junit,
        sarif=sarif,
        markdown=markdown,
    )


@app.command("diff")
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
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    no_excerpts: options.NoExcerpts = False,
    strict: options.Strict = False,
) -> None:
    """Say whether a change makes a valid document invalid, and whom it touches."""
    if witness and no_excerpts:
        raise UsageError("--witness writes a document, which --no-excerpts forbids")
    result = diff.compare(
        old,
        new,
        format_named(format),
        results or [],
        console.command_line(),
        quotes=not no_excerpts,
    )
    if witness and result["breaks"]:
        Writer(inputs=[], overwrite=True).write_text(
            witness, strict_json.dump(result["breaks"][0]["witness"])
        )
    _finish(
        result,
        strict,
        no_excerpts,
        json=json,
        html=html,
        junit=junit,
        sarif=sarif,
        markdown=markdown,
    )


@app.command("coverage")
def _coverage(
    texts: Texts,
    format: FormatId,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    no_excerpts: options.NoExcerpts = False,
) -> None:
    """List the normative statements that are new, reworded, gone or without a requirement."""
    result = coverage.check(
        texts, format_named(format), console.command_line(), quotes=not no_excerpts
    )
    _finish(
        result,
        False,
        no_excerpts,
        json=json,
        html=html,
        junit=junit,
        sarif=sarif,
        markdown=markdown,
    )


@app.command("show")
def _show(format: options.Formats = None, html: options.HtmlFile = None) -> None:
    """Show the catalogue: each requirement with its source, errata, cases and seeded faults."""
    sheets = [catalogue.Sheet(one) for one in formats_named(format)]
    if html:
        Writer(inputs=[], overwrite=True).write_text(html, catalogue.as_html(sheets))
    print(
        "\n".join(sheet.summary for sheet in sheets)
        if html
        else "\n".join(catalogue.as_lines(sheets))
    )


def _finish(result: Json, strict: bool, no_excerpts: bool, **files: Path | None) -> NoReturn:
    if strict:
        Gate(strict=True).apply(result)
    console.finish(result, None, no_excerpts, **files)
