"""The set-up and the tear-down of a live service (docs/guides/certify-a-store.md)."""

import sys
from contextlib import ExitStack, suppress

from memconform.errors import UsageError
from memconform.harness.child import STDERR_BYTES, Child, Launch, PipeReader
from memconform.harness.connection import AdapterError
from memconform.harness.masking import Mask
from memref.io.display import printable

_DEFAULT_TIMEOUT = 120.0


class SetUpError(UsageError):
    """A set-up command failed, so no case can run."""


class Service:
    """Runs a manifest's `setup` and `teardown` commands."""

    def __init__(self, launch: Launch, mask: Mask, timeout: float | None) -> None:
        self._launch = launch
        self._mask = mask
        self._timeout = timeout or _DEFAULT_TIMEOUT
        # What a command leaves in the background lives until the tear-down is over.
        self._processes = ExitStack()

    def set_up(self, commands: list[list[str]]) -> None:
        """Stops at the first command that fails. The tear-down is due even then."""
        for args in commands:
            failure = self._run(args)
            if failure:
                raise SetUpError(f"the set-up failed: {self._mask(failure)}")

    def tear_down(self, commands: list[list[str]]) -> None:
        """Runs every command, whichever of them fail."""
        with self._processes:
            for args in commands:
                failure = self._run(args)
                if failure:
                    _warn(f"the tear-down failed: {self._mask(failure)}")

    def _run(self, args: list[str]) -> str | None:
        """What went wrong, if anything did."""
        try:
            child = Child(args, self._launch)
        except AdapterError as error:
            return error.message
        self._processes.callback(child.end)
        stdout = PipeReader(child.stdout, STDERR_BYTES)
        child.close_input()
        try:
            status = child.wait(self._timeout)
        except KeyboardInterrupt:
            child.end()  # or it would go on setting up during the tear-down
            raise
        if status == 0:
            return None
        if status is None:
            ending = f"did not end within {self._timeout:g} s (start_timeout)"
        else:
            ending = f"exited with status {status}"
        printed = child.end() or stdout.finish().decode("utf-8", "replace")
        return f"{args[0]} {ending}\n{printed}".strip()


def _warn(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone, and the other commands must still run
        print(f"warning: {printable(message)}", file=sys.stderr)
