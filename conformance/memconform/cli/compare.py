"""`memconform compare`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from memconform.cli import console, options
from memconform.comparing.compare import compare
from memconform.plugins.registry import format_named
from memref.core.limits import LIMITS, MIB


def _limit(help: str) -> Any:
    return typer.Option(min=1, help=help, rich_help_panel="Limits")


def command(
    before: Annotated[Path, typer.Argument(help="The earlier export: a file or a folder.")],
    after: Annotated[Path, typer.Argument(help="The later one, in the same format.")],
    format: Annotated[str | None, typer.Option(metavar="ID", help="Default: found from the files.")] = None,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    no_excerpts: options.NoExcerpts = False,
    max_document_mib: Annotated[int, _limit("The size of a JSON document or a pack.")] = LIMITS.document_bytes // MIB,
    max_text_mib: Annotated[int, _limit("The size of a Markdown or YAML file.")] = LIMITS.text_bytes // MIB,
    max_depth: Annotated[int, _limit("The depth of nesting.")] = LIMITS.depth,
    max_alias_nodes: Annotated[int, _limit("The values that YAML aliases may add.")] = LIMITS.alias_nodes,
) -> None:
    """Say which records and fields were lost, changed or added between two exports. Exits 0 for additions only."""
    LIMITS.document_bytes, LIMITS.text_bytes = max_document_mib * MIB, max_text_mib * MIB
    LIMITS.depth, LIMITS.alias_nodes = max_depth, max_alias_nodes
    result = compare(before, after, format_named(format) if format else None, console.command_line())
    console.finish(result, None, no_excerpts, json=json, html=html, junit=junit, sarif=sarif, markdown=markdown)
