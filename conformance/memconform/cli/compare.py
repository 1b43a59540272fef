"""`memconform compare`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.cli import console, options
from memconform.registry import format_named
from memconform.tools.compare.compare import compare
from memref.frontends.limit_flags import with_limit_flags


@with_limit_flags
def command(
    before: Annotated[
        Path, typer.Argument(help="The earlier export: a file, a folder or a zip archive.")
    ],
    after: Annotated[Path, typer.Argument(help="The later one, in the same format.")],
    format: Annotated[
        str | None, typer.Option(metavar="ID", help="Default: found from the files.")
    ] = None,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    no_excerpts: options.NoExcerpts = False,
) -> None:
    """Say which records and fields were lost, changed or added between two exports. Exits 0 for additions only."""
    result = compare(
        before, after, format_named(format) if format else None, console.command_line()
    )
    console.finish(
        result, None, no_excerpts, json=json, html=html, junit=junit, sarif=sarif, markdown=markdown
    )
