"""Flags kept in `pyproject.toml`: `[tool.memconform]` for `run`, and `[tool.memconform.COMMAND]` for any command."""

import sys
from pathlib import Path
from typing import Any

import typer

from memconform.errors import UsageError
from memref.io.files import BOM
from memref.io.pointer import Json, dig

_FILE = Path("pyproject.toml")
_NAMES_A_TARGET = ("target", "cmd", "import")
_BELONGS_TO_A_TARGET = (*_NAMES_A_TARGET, "python", "root", "baseline")


def defaults(context: typer.Context) -> Json:
    """The defaults of the command that is about to run. The command line still wins."""
    name, group = context.invoked_subcommand, context.command
    if name is None or not (table := read_table()):
        return {}
    settings = {
        key: value for key, value in table.items() if name == "run" and not isinstance(value, dict)
    }
    settings |= table[name] if isinstance(table.get(name), dict) else {}
    if any(word.partition("=")[0] == f"--{flag}" for word in sys.argv for flag in _NAMES_A_TARGET):
        settings = {
            key: value for key, value in settings.items() if key not in _BELONGS_TO_A_TARGET
        }
    command: Any = group.get_command(context, name)  # type: ignore[attr-defined]
    options = {flag.removeprefix("--"): option for option in command.params for flag in option.opts}
    values = {}
    for key, value in settings.items():
        if (option := options.get(key.replace("_", "-"))) is None:
            raise UsageError(
                f"sets {key!r} under [tool.memconform], but `{name}` has no such flag", _FILE
            )
        takes_many = option.multiple or option.nargs == -1
        if isinstance(value, list) and not takes_many:
            raise UsageError(
                f"sets {key!r} under [tool.memconform] to a list, but it takes one value", _FILE
            )
        values[option.name] = [value] if takes_many and not isinstance(value, list) else value
    return {name: values}


def read_table() -> Json:
    text = _FILE.read_text("utf-8", "replace").removeprefix(BOM) if _FILE.is_file() else ""
    if "tool.memconform" not in text:
        return {}
    import tomllib

    try:
        return dict(dig(tomllib.loads(text), ("tool", "memconform"), {}))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"is not TOML: {error}", _FILE) from None
