"""JSON lines on the standard input and output of one long-lived process."""

import json
import threading
from contextlib import suppress
from queue import Empty, Full, Queue

from memconform.harness.child import REPLY_BYTES, Child, Launch
from memconform.harness.connection import AdapterError, AdapterTimeoutError, BadReplyError
from memref.io.pointer import Json
from memref.rules.findings import excerpt

_SECONDS_FOR_AN_EXIT_STATUS = 0.5
_MOST_UNREAD_LINES = 64
_END_OF_OUTPUT = b""


class PipeConnection:
    """Starts the adapter with the first request, and again after it has failed."""

    def __init__(self, args: list[str], launch: Launch) -> None:
        self._args = args
        self._launch = launch
        self._adapter: _Adapter | None = None

    def ask(self, request: Json, timeout: float) -> Json:
        adapter = self._adapter
        if adapter is None:
            adapter = _Adapter(self._args, self._launch)
            self._adapter = adapter
        else:
            adapter.stderr.clear()  # an error shows only what this request made it print
        adapter.send(request)
        try:
            return _parse(adapter.next_line(timeout))
        except AdapterError as error:
            self._adapter = None
            error.stderr = adapter.end()
            raise

    def close(self) -> None:
        adapter = self._adapter
        if adapter is None:
            return
        try:
            adapter.close_input()
            adapter.wait(self._launch.seconds_to_exit)
        finally:
            self._adapter = None
            adapter.end()


class _Adapter(Child):
    """The adapter's process. A thread reads its lines, so that the wait for one can time out."""

    def __init__(self, args: list[str], launch: Launch) -> None:
        super().__init__(args, launch)
        self._lines: Queue[bytes] = Queue(_MOST_UNREAD_LINES)
        threading.Thread(target=self._read_lines, daemon=True).start()

    def send(self, request: Json) -> None:
        with suppress(OSError, ValueError):  # if it is gone, the end of its output says so
            self.stdin.write(json.dumps(request).encode() + b"\n")
            self.stdin.flush()

    def next_line(self, timeout: float) -> bytes:
        try:
            line = self._lines.get(timeout=timeout)
        except Empty:
            hint = "an adapter must end each reply with a newline and flush its output"
            raise AdapterTimeoutError(f"no reply within {timeout:g} s; {hint}") from None
        if line != _END_OF_OUTPUT:
            return line
        status = self.wait(_SECONDS_FOR_AN_EXIT_STATUS)
        if status is None:
            raise AdapterError("the adapter closed its output without a reply")
        raise AdapterError(f"the adapter exited with status {status} without a reply")

    def _read_lines(self) -> None:
        with self.stdout, suppress(Full):  # only an adapter that floods its output fills the queue
            while line := self.stdout.readline(REPLY_BYTES):
                if line.strip():
                    self._lines.put_nowait(line)
            self._lines.put_nowait(_END_OF_OUTPUT)


def _parse(line: bytes) -> Json:
    if len(line) >= REPLY_BYTES:
        raise BadReplyError(f"a reply is longer than {REPLY_BYTES // 2**20} MiB")
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        shown = excerpt(line.decode("utf-8", "replace").strip())
        raise BadReplyError(
            f"the adapter printed {shown}, not a JSON object on one line; logs belong on stderr"
        )
    return reply
