"""What the GitHub Action runs (action.yml). Its inputs arrive as environment variables.

The checkout may be a stranger's pull request. A command that only reads data must give that
checkout no way to choose a file that is written, since such a file could be run by a later step.
"""

import os
import shlex
import sys
from pathlib import Path

from memconform import cli
from memconform.cli import settings
from memconform.errors import UsageError
from memref.frontends.terminal import fail
from memref.io.errors import InputError

# The author of a workflow who asks for one of these has chosen to run the checkout's code.
_COMMANDS_THAT_RUN_CODE = ("run", "fuzz", "interop")

# These settings name no file to write and no key. The limits, `max-...`, are harmless too.
_HARMLESS_SETTINGS = (
    "baseline",
    "format",
    "no-excerpts",
    "require",
    "revision",
    "strict",
)


def main() -> None:
    try:
        words = _split(os.environ["ARGS"])
        words += ["--html", os.environ["REPORT"], "--markdown", os.environ["GITHUB_STEP_SUMMARY"]]
        if words[0] not in _COMMANDS_THAT_RUN_CODE:
            _require_harmless_settings(words[0])
            _require_no_link_out_of_the_checkout(words)
    except InputError as error:
        fail(str(error), 2)
    sys.argv[1:] = words
    cli.main()


def _split(args: str) -> list[str]:
    """The words as a shell would split them, though nothing in them is expanded or run."""
    try:
        return shlex.split(args)
    except ValueError as error:
        raise UsageError(f"`args` cannot be split into words: {str(error).lower()}") from None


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
