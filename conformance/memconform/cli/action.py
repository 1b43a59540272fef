"""What the GitHub Action runs (action.yml). Its inputs arrive as environment variables.

The checkout may be a stranger's pull request. A command that only reads data must give that
checkout no way to choose a file that is written, since such a file could be run by a later step.
"""

import os
import shlex
import sys
import sysconfig
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

import typer

from memconform import cli
from memconform.cli import settings
from memconform.errors import UsageError
from memconform.results.own_files import is_own_output
from memref.frontends.terminal import fail
from memref.io.errors import InputError
from memref.io.output import Writer

# The author of a workflow who asks for one of these has chosen to run the checkout's code.
_COMMANDS_THAT_RUN_CODE = ("run", "fuzz", "interop")

# These settings name no file to write and no key. The limits, `max-...`, are harmless too.
_HARMLESS_SETTINGS = (
    "baseline",
    "exclude",
    "format",
    "no-excerpts",
    "require",
    "revision",
    "strict",
)


def main() -> None:
    try:
        words = _split(os.environ["ARGS"])
        sys.argv[1:] = words  # which settings count depends on them
        flags = _flags_of_command(words)
        if "--html" in flags and _chosen_file("html", words) is None:
            words += ["--html", os.environ["REPORT"]]
        summary = _chosen_file("markdown", words)
        if "--markdown" in flags and summary is None:
            words += ["--markdown", os.environ["GITHUB_STEP_SUMMARY"]]
        if words[0] not in _COMMANDS_THAT_RUN_CODE:
            _require_harmless_settings(words[0])
            _require_no_link_out_of_the_checkout(words)
    except InputError as error:
        fail(str(error), 2)
    sys.argv[1:] = words
    # An adapter may call `memref`. Our folder comes last, so that `python` stays the job's own.
    os.environ["PATH"] += os.pathsep + sysconfig.get_path("scripts")
    started = time.time()
    try:
        cli.main()
    finally:
        if summary:
            _show_as_job_summary(summary, started)


def _flags_of_command(words: list[str]) -> set[str]:
    """The flags that the command takes. There are none if the words name no command."""
    if words[0] not in cli.COMMANDS:
        return set()
    command: Any = typer.main.get_command(cli.new_app(words[:1]))
    for word in words:
        if word not in getattr(command, "commands", {}):
            break
        command = command.commands[word]
    flags = set()
    for parameter in command.params:
        flags.update(parameter.opts)
    return flags


def _chosen_file(name: str, words: list[str]) -> Path | None:
    """The file that the user has named for an output, in `args` or in pyproject.toml."""
    chosen = settings.settings_of(words[0]).get(name)
    for word, next_word in pairwise([*words, ""]):
        if word == f"--{name}":
            chosen = next_word
        elif word.startswith(f"--{name}="):
            chosen = word.partition("=")[2]
    return None if chosen is None else Path(str(chosen))


def _show_as_job_summary(summary: Path, started: float) -> None:
    """A summary from before this run is not shown. Some file systems count whole seconds."""
    if is_own_output(summary) and summary.stat().st_mtime >= int(started):
        job_summary = Path(os.environ["GITHUB_STEP_SUMMARY"])
        Writer(inputs=[], overwrite=True).write_text(job_summary, summary.read_text("utf-8"))


def _split(args: str) -> list[str]:
    """The words as a shell would split them, though nothing in them is expanded or run."""
    try:
        words = shlex.split(args)
    except ValueError as error:
        raise UsageError(f"`args` cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise UsageError("`args` is empty; give it a command, such as `check export/`")
    return words


def _require_harmless_settings(command: str) -> None:
    table = settings.read_table().get(command)
    if not isinstance(table, dict):
        return
    for key in table:
        flag = key.replace("_", "-")
        if flag not in _HARMLESS_SETTINGS and not flag.startswith("max-"):
            cause = f"sets {key!r} for `{command}`, which the action takes only from its `args`"
            raise UsageError(cause, settings.FILE)


def _require_no_link_out_of_the_checkout(words: list[str]) -> None:
    """A link named memconform.html would otherwise have the report written wherever it leads."""
    checkout = Path.cwd()
    for word in words:
        name = word.partition("=")[2] if word.startswith("--") else word
        as_written = Path(os.path.normpath(checkout / name))
        if not as_written.is_relative_to(checkout):
            continue  # the workflow's own choice
        real = Path(os.path.realpath(checkout / name))
        is_outside = not real.is_relative_to(checkout) or real.is_relative_to(checkout / ".git")
        if real != as_written and is_outside:
            raise UsageError("is a link that leads out of the checkout's files", Path(name))


if __name__ == "__main__":
    main()
