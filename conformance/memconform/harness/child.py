"""A child process that can always be ended, with everything that it started."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from memconform.harness.connection import AdapterError

REPLY_BYTES = 16 * 2**20
STDERR_BYTES = 4096


@dataclass(frozen=True)
class Launch:
    """Where and with what variables a target's processes run."""

    env: dict[str, str] = field(default_factory=dict, repr=False)  # it may hold secrets
    cwd: Path | None = None
    grace: float = 0.5  # the seconds that an adapter gets to end by itself once its input is closed


class Drain:
    """Reads a pipe to its end in the background, so that the writer never blocks, and keeps its last bytes."""

    def __init__(self, pipe: IO[bytes], keep: int) -> None:
        self.data, self.overflowed = bytearray(), False
        self._thread = threading.Thread(target=self._read, args=(pipe, keep), daemon=True)
        self._thread.start()

    def _read(self, pipe: IO[bytes], keep: int) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 2**16):
                self.data += chunk
                self.overflowed |= len(self.data) > keep
                del self.data[:-keep]

    def finish(self) -> bytes:
        self._thread.join(1)
        return bytes(self.data)


class Child:
    def __init__(
        self, args: list[str], launch: Launch, *, stderr_bytes: int = STDERR_BYTES
    ) -> None:
        try:
            self.process = subprocess.Popen(
                args,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**os.environ, "TZ": "UTC", **launch.env},
                cwd=launch.cwd,
                start_new_session=True,
            )
        except OSError as error:
            cause = (
                "was not found"
                if isinstance(error, FileNotFoundError)
                else f"cannot be run: {error.strerror}"
            )
            raise AdapterError(f"{error.filename or args[0]} {cause}") from None
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self.stdin, self.stdout = self.process.stdin, self.process.stdout
        self.stderr = Drain(self.process.stderr, stderr_bytes)

    def close_input(self) -> None:
        with suppress(OSError):
            self.stdin.close()

    def wait(self, seconds: float) -> int | None:
        """The exit status, or None when it is still running."""
        try:
            return self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None

    def end(self) -> str:
        """End the whole process group, and return the tail of its stderr."""
        if sys.platform == "win32":
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(self.process.pid)],
                capture_output=True,
                check=False,
            )
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        self.close_input()
        return self.stderr.finish().decode("utf-8", "replace")
