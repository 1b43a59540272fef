"""JSON lines on the standard input and output of one long-lived process."""

import json
import threading
import time
from contextlib import suppress
from queue import Empty, Full, Queue
from typing import IO

from memconform.harness.child import REPLY_BYTES, Child, Launch
from memconform.harness.connection import AdapterError, AdapterTimeoutError
from memref.io.pointer import Json
from memref.rules.findings import excerpt

_GRACE_SECONDS = 0.5
_UNREAD_LINES = 64


class PipeConnection:
    def __init__(self, args: list[str], launch: Launch) -> None:
        self._args, self._launch = args, launch
        self._running: tuple[Child, Queue[bytes]] | None = None

    def ask(self, request: Json, timeout: float) -> Json:
        child, lines = self._running = self._running or self._start()
        child.stderr.data.clear()
        with suppress(OSError, ValueError):  # if it is gone, the end of its output says so
            child.stdin.write(json.dumps(request).encode() + b"\n")
            child.stdin.flush()
        try:
            return _parse(_next_line(lines, child, timeout))
        except AdapterError as error:
            self._running, error.stderr = None, child.end()
            raise

    def close(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].close_input()
            try:
                running[0].wait(self._launch.grace)
            finally:
                running[0].end()

    def _start(self) -> tuple[Child, Queue[bytes]]:
        child, lines = Child(self._args, self._launch), Queue[bytes](_UNREAD_LINES)
        threading.Thread(target=_read_lines, args=(child.stdout, lines), daemon=True).start()
        return child, lines


def _read_lines(pipe: IO[bytes], lines: Queue[bytes]) -> None:
    with pipe, suppress(Full):  # only an adapter that floods its output fills the queue
        while line := pipe.readline(REPLY_BYTES):
            if line.strip():
                lines.put_nowait(line)
        lines.put_nowait(b"")


def _next_line(lines: Queue[bytes], child: Child, timeout: float) -> bytes:
    deadline = time.monotonic() + timeout
    try:
        line = lines.get(timeout=timeout)
    except Empty:
        hint = "an adapter must end each reply with a newline and flush its output"
        raise AdapterTimeoutError(f"no reply within {timeout:g} s; {hint}") from None
    if not line:
        status = child.wait(min(_GRACE_SECONDS, max(0.0, deadline - time.monotonic())))
        ending = "closed its output" if status is None else f"exited with status {status}"
        raise AdapterError(f"the adapter {ending} without a reply")
    return line


def _parse(line: bytes) -> Json:
    if len(line) >= REPLY_BYTES:
        raise AdapterError(f"a reply is longer than {REPLY_BYTES // 2**20} MiB")
    with suppress(ValueError, RecursionError):
        if isinstance(reply := json.loads(line), dict):
            return reply
    shown = excerpt(line.decode("utf-8", "replace").strip())
    raise AdapterError(
        f"the adapter printed {shown}, not a JSON object on one line; logs belong on stderr"
    )
