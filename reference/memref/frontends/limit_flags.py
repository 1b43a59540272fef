"""The `--max-*` flags, which every command that reads users' files takes."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from memref.io import limits
from memref.io.limits import DEFAULT, MIB, Limits

Command = Callable[..., Any]


def with_limit_flags(command: Command) -> Command:
    """The command with the four flags added. It runs under the limits that they give."""
    if "max_depth" in inspect.signature(command).parameters:  # it has them already
        return command

    @functools.wraps(command)
    def limited(
        *,
        max_document_mib: int,
        max_text_mib: int,
        max_depth: int,
        max_alias_nodes: int,
        **arguments: Any,
    ) -> Any:
        chosen = Limits(max_document_mib * MIB, max_text_mib * MIB, max_depth, max_alias_nodes)
        with limits.applied(chosen):
            return command(**arguments)

    flags = [
        _flag("max_document_mib", DEFAULT.document_bytes // MIB, "The size of JSON or of a pack."),
        _flag("max_text_mib", DEFAULT.text_bytes // MIB, "The size of a Markdown or YAML file."),
        _flag("max_depth", DEFAULT.depth, "The depth of nesting."),
        _flag("max_alias_nodes", DEFAULT.alias_nodes, "The values that YAML aliases may add."),
    ]
    # Typer finds a command's flags in its signature.
    own = inspect.signature(command).parameters.values()
    limited.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    return limited


def _flag(name: str, default: int, help: str) -> inspect.Parameter:
    option = typer.Option(metavar="N", min=1, help=help, rich_help_panel="Limits")
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[int, option]
    )
