"""The `memref` command: `serve`, `call`, and one group of commands for each format."""

import copy
import sys
from importlib import import_module

import typer

from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import run_command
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
    for name in _groups_to_load():
        app.add_typer(
            import_module(f"memref.frontends.{name.replace('-', '_')}.cli").app, name=name
        )
    run_command(_with_limit_flags(app), bad_input_status=1)


def _groups_to_load() -> list[str]:
    """Loading only the group that was asked for keeps start-up short."""
    groups = [package.replace("_", "-") for package in format_packages()]
    asked = sys.argv[1] if len(sys.argv) > 1 else None
    if asked in groups:
        return [asked]
    if asked in ("serve", "call"):
        return []
    return groups


def _with_limit_flags(app: typer.Typer) -> typer.Typer:
    """Any command can meet a limit, and must then take the flag that the refusal names."""
    app = copy.deepcopy(app)  # a format's own `app` stays as its module made it
    pending = [app]
    while pending:
        group = pending.pop()
        for command in group.registered_commands:
            if command.callback:
                command.callback = with_limit_flags(command.callback)
        pending += [
            inner.typer_instance for inner in group.registered_groups if inner.typer_instance
        ]
    return app
