"""The `memconform` command.

Each subcommand is the module of its name, which has a `command` function or an `app`.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from memconform import __version__
from memconform.cli import settings
from memref.frontends.terminal import run_command

COMMANDS = [
    "check",
    "run",
    "fuzz",
    "interop",
    "compare",
    "spec",
    "report",
    "verify",
    "keygen",
    "init",
    "export",
    "list",
    "explain",
    "selftest",
]


def main() -> None:
    # Loading only the command that was asked for keeps start-up short.
    asked_for = [name for name in sys.argv[1:2] if name in COMMANDS]
    run_command(lambda: new_app(asked_for or COMMANDS)(), bad_input_status=2)


def new_app(commands: Sequence[str]) -> typer.Typer:
    """The command line, with these subcommands."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_about)
    for name in commands:
        module = import_module(f"{__name__}.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(module.command)
    return app


def _about(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A conformance suite for portable AI-memory formats.

    Exit status: 0 conforms (warnings allowed), 1 does not, 2 could not run.
    """
    if version:
        print(f"memconform {__version__}")
        raise typer.Exit
    context.default_map = settings.defaults(context)
