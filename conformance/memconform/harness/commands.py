"""A command-line tool driven by a manifest: one process for each request, and no shell."""

import json
import shutil
from pathlib import Path

from memconform.harness.child import REPLY_BYTES, Child, Launch, PipeReader
from memconform.harness.connection import AdapterError, AdapterTimeoutError, BadReplyError
from memconform.harness.manifest import Command, Manifest, fill
from memconform.model.protocol import PROTOCOL
from memref.io.pointer import Json


class CommandConnection:
    """Speaks the protocol in the name of a tool that does not know it."""

    def __init__(self, manifest: Manifest, places: dict[str, str], launch: Launch) -> None:
        self._manifest = manifest
        self._places = places  # the values of {python}, {root} and the like
        self._launch = launch
        self._child: Child | None = None

    def ask(self, request: Json, timeout: float) -> Json:
        return {"id": request["id"], **self._answer(request, timeout)}

    def close(self) -> None:
        child = self._child
        self._child = None
        if child:
            child.end()

    def _answer(self, request: Json, timeout: float) -> Json:
        if request["op"] == "hello":
            self._require_programs()
            return {"protocol": PROTOCOL, **self._manifest.hello}
        for command in self._manifest.commands:
            if _serves(command, request):
                status, stdout, stderr = self._run(command, request, timeout)
                return _reply(command, Path(request["output"]), status, stdout, stderr)
        return {"status": "unsupported"}

    def _require_programs(self) -> None:
        """A missing program is one wiring mistake, not an error in every case."""
        folder = (self._launch.cwd or Path()).absolute()
        for command in self._manifest.commands:
            program = fill(command.args[0], self._places)
            is_bare_name = Path(program).name == program
            place = program if is_bare_name else str(folder / program)
            if not shutil.which(place, path=self._launch.env.get("PATH")):
                raise AdapterError(f"{program} was not found, or is not executable")

    def _run(self, command: Command, request: Json, timeout: float) -> tuple[int, bytes, str]:
        """The command's exit status, stdout and stderr."""
        values = {**request, **self._places, "input": request["inputs"].get("document", "")}
        args = [fill(argument, values) for argument in command.args]
        child = Child(args, self._launch, stderr_bytes=REPLY_BYTES)
        self._child = child  # so that `close` can end it during the wait
        reader = PipeReader(child.stdout, REPLY_BYTES)
        child.close_input()
        status = child.wait(timeout)
        stderr = child.end()
        self._child = None
        stdout = reader.finish()
        if status is None:
            raise AdapterTimeoutError(f"the command did not end within {timeout:g} s", stderr)
        if reader.has_dropped_bytes:
            raise BadReplyError(f"the command printed more than {REPLY_BYTES // 2**20} MiB", stderr)
        return status, stdout, stderr


def _serves(command: Command, request: Json) -> bool:
    if command.op != request["op"] or command.format not in (None, request["format"]):
        return False
    return all(request["options"].get(key) == value for key, value in command.when.items())


def _reply(command: Command, output: Path, status: int, stdout: bytes, stderr: str) -> Json:
    """What the command's exit status and output mean in the protocol."""
    printed = f"{stdout.decode('utf-8', 'replace')}\n{stderr}".strip()
    if command.rejected and command.rejected.are_shown(status, printed):
        return {"status": "rejected", "message": printed}
    if not command.accepted.are_shown(status, printed):
        message = f"exit status {status} with this output means neither accepted nor rejected"
        return {"status": "error", "message": message, "stderr": printed}
    if command.stdout == "result":
        try:
            return {"status": "ok", "result": json.loads(stdout)}
        except (ValueError, RecursionError):
            raise BadReplyError("the command printed no JSON result", printed) from None
    if command.stdout == "output":
        output.write_bytes(stdout)
    return {"status": "ok", "warnings": stderr.strip().splitlines()}
