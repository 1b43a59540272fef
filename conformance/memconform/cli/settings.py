"""Flags that are kept in `pyproject.toml`.

`[tool.memconform]` holds those of `run`, and `[tool.memconform.COMMAND]` those of any command.
"""

import sys
from pathlib import Path
from typing import Any

import typer

from memconform.errors import UsageError
from memref.io.files import BOM
from memref.io.pointer import Json, dig

FILE = Path("pyproject.toml")

_TARGET_FLAGS = ("--target", "--cmd", "--import")
_SETTINGS_OF_A_TARGET = ("target", "cmd", "import", "python", "root", "baseline")


def defaults(context: typer.Context) -> Json:
    """The defaults of the command that is about to run. The command line still wins."""
    name = context.invoked_subcommand
    if name is None:
        return {}
    settings = settings_of(name)
    if not settings:
        return {}
    command = context.command.get_command(context, name)  # type: ignore[attr-defined]
    options = {}
    for option in command.params:
        for flag in option.opts:
            options[flag.removeprefix("--")] = option

    values = {}
    for key, value in settings.items():
        option = options.get(key.replace("_", "-"))
        if option is None:
            raise UsageError(
                f"sets {key!r} under [tool.memconform], but `{name}` has no such flag", FILE
            )
        takes_many = option.multiple or option.nargs == -1
        values[option.name] = _fitted(key, value, takes_many=takes_many)
    return {name: values}


def _fitted(key: str, value: Any, *, takes_many: bool) -> Any:
    if takes_many:
        return value if isinstance(value, list) else [value]
    if isinstance(value, list):
        raise UsageError(
            f"sets {key!r} under [tool.memconform] to a list, but it takes one value", FILE
        )
    return value


def settings_of(command: str) -> Json:
    """The flags that the file gives a command, by their keys."""
    table = read_table()
    settings = {}
    if command == "run":
        settings = {key: value for key, value in table.items() if not isinstance(value, dict)}
    if isinstance(table.get(command), dict):
        settings.update(table[command])
    # A target on the command line replaces the one in the file, with all that belongs to it.
    if any(word.partition("=")[0] in _TARGET_FLAGS for word in sys.argv):
        for key in _SETTINGS_OF_A_TARGET:
            settings.pop(key, None)
    return settings


def read_table() -> Json:
    """All of `[tool.memconform]`. Empty when there is none."""
    if not FILE.is_file():
        return {}
    text = FILE.read_text("utf-8", "replace").removeprefix(BOM)
    if "tool.memconform" not in text:  # this spares most commands the import and the parsing
        return {}
    import tomllib

    try:
        table = dig(tomllib.loads(text), ("tool", "memconform"), {})
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"is not TOML: {error}", FILE) from None
    if not isinstance(table, dict):
        raise UsageError("sets tool.memconform to a value, but it must be a table", FILE)
    return table
