"""What a live service needs beyond an adapter: set-up and tear-down, time, secrecy, and leave to wipe it."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from memconform.errors import UsageError
from memconform.harness.child import STDERR_BYTES, Child, Drain, Launch
from memconform.harness.connection import AdapterError, Connection, InProcess
from memconform.harness.masking import Mask
from memref.io.display import printable
from memref.io.pointer import Json

_COMMAND_SECONDS = 120.0


class SetUpError(UsageError):
    """A set-up command failed, so no case can run."""


@dataclass(frozen=True)
class Terms:
    """How a session must treat its target."""

    allow_reset: bool = False
    start_timeout: float | None = None
    index_timeout: float = 0
    mask: Mask = field(default_factory=Mask)


@dataclass(frozen=True)
class Service:
    """A connection that brings its terms along, so that no maker of a session can forget them."""

    connection: Connection
    terms: Terms

    def ask(self, request: Json, timeout: float) -> Json:
        return self.connection.ask(request, timeout)

    def close(self) -> None:
        self.connection.close()


def terms_of(connection: Connection) -> Terms:
    if isinstance(connection, Service):
        return connection.terms
    # Only the reference runs in this process, for `selftest`.
    return Terms(allow_reset=isinstance(connection, InProcess))


@contextmanager
def running(
    setup: list[list[str]], teardown: list[list[str]], launch: Launch, terms: Terms
) -> Iterator[None]:
    """Tears down however the block ends, and after a set-up that got only part of the way."""
    with ExitStack() as started:  # what a command leaves in the background lives until the very end
        try:
            for args in setup:
                if failure := _run(args, launch, terms, started):
                    raise SetUpError(f"the set-up failed: {failure}")
            yield
        finally:
            for args in teardown:
                if failure := _run(args, launch, terms, started):
                    print(f"warning: the tear-down failed: {printable(failure)}", file=sys.stderr)


def _run(args: list[str], launch: Launch, terms: Terms, started: ExitStack) -> str | None:
    """What went wrong, if anything did."""
    try:
        child = Child(args, launch)
    except AdapterError as error:
        return terms.mask(error.message)
    started.callback(child.end)
    stdout, seconds = Drain(child.stdout, STDERR_BYTES), terms.start_timeout or _COMMAND_SECONDS
    child.close_input()
    try:
        status = child.wait(seconds)
    except KeyboardInterrupt:
        child.end()  # or it would go on setting up during the tear-down
        raise
    if status == 0:
        return None
    ending = (
        f"did not end within {seconds:g} s (start_timeout)"
        if status is None
        else f"exited with status {status}"
    )
    printed = child.end() or stdout.finish().decode("utf-8", "replace")
    return "\n".join(terms.mask([f"{args[0]} {ending}", printed])).strip()
