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

_CHUNK_BYTES = 2**16


@dataclass(frozen=True)
class Launch:
    """Where and with what variables a target's processes run."""

    env: dict[str, str] = field(default_factory=dict, repr=False)  # it may hold secrets
    cwd: Path | None = None
    seconds_to_exit: float = 0.5  # for an adapter to end by itself, once its input is closed


class PipeReader:
    """Reads a pipe in the background, so that its writer never blocks, and keeps the last bytes."""

    def __init__(self, pipe: IO[bytes], keep: int) -> None:
        self.has_dropped_bytes = False
        self._kept = bytearray()
        self._thread = threading.Thread(target=self._read, args=(pipe, keep), daemon=True)
        self._thread.start()

    def clear(self) -> None:
        self._kept.clear()

    def finish(self) -> bytes:
        """What was kept. The wait is short, since a stray process may hold the pipe open."""
        self._thread.join(timeout=1)
        return bytes(self._kept)

    def _read(self, pipe: IO[bytes], keep: int) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), _CHUNK_BYTES):
                self._kept += chunk
                if len(self._kept) > keep:
                    self.has_dropped_bytes = True
                    del self._kept[:-keep]


class Child:
    """A running process, in a process group of its own."""

    def __init__(
        self, args: list[str], launch: Launch, *, stderr_bytes: int = STDERR_BYTES
    ) -> None:
        try:
            self._process = subprocess.Popen(
                args,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**os.environ, "TZ": "UTC", **launch.env},
                cwd=launch.cwd,
                start_new_session=True,
            )
        except OSError as error:
            name = error.filename or args[0]  # the file name may be that of the working folder
            if isinstance(error, FileNotFoundError):
                raise AdapterError(f"{name} was not found") from None
            raise AdapterError(f"{name} cannot be run: {error.strerror}") from None
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self.stdin = self._process.stdin
        self.stdout = self._process.stdout
        self.stderr = PipeReader(self._process.stderr, stderr_bytes)

    def close_input(self) -> None:
        with suppress(OSError):
            self.stdin.close()

    def wait(self, seconds: float) -> int | None:
        """The exit status, or None when it is still running."""
        try:
            return self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None

    def end(self) -> str:
        """End the whole process group, and return the tail of its stderr."""
        if sys.platform == "win32":
            taskkill = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
            subprocess.run(taskkill, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self.close_input()
        return self.stderr.finish().decode("utf-8", "replace")
