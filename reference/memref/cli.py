"""The `memref` command: `serve`, `call`, and one group of commands for each format."""

import sys
from importlib import import_module

import typer

from memref.core.terminal import run_command
from memref.serve import call, format_packages, serve


def main() -> None:
    app = typer.Typer(
        help="Reference implementations of portable AI-memory formats.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
    )
    app.command()(serve)
    app.command()(call)
    groups = {package.replace("_", "-"): package for package in format_packages()}
    # Loading only the group that was asked for keeps start-up short.
    asked = {*sys.argv[1:2]} & {*groups, "serve", "call"}
    for name in [name for name in groups if not asked or name in asked]:
        app.add_typer(import_module(f"memref.formats.{groups[name]}.cli").app, name=name)
    run_command(app, bad_input_status=1)
