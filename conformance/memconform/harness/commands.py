"""A command-line tool driven by a manifest: one process for each request, and no shell."""

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from memconform.harness.child import REPLY_BYTES, Child, Drain, Launch
from memconform.harness.connection import AdapterError, AdapterTimeoutError
from memref.io.pointer import Json, dig

_PLACEHOLDER = re.compile(r"\{((?:inputs|options)\.[\w-]+|\w+)\}")


def fill(template: str, values: Json) -> str:
    """Replace `{name}`, `{inputs.name}` and `{options.name}`. Any other braces are left as they are."""

    def value(match: re.Match[str]) -> str:
        found = dig(values, match[1].split("."), "" if "." in match[1] else match[0])
        return found if isinstance(found, str) else json.dumps(found)

    return _PLACEHOLDER.sub(value, template)


class CommandConnection:
    def __init__(self, manifest: Json, fill_in: Callable[[str, Json], str], launch: Launch) -> None:
        self._manifest, self._fill, self._launch = manifest, fill_in, launch
        self._child: Child | None = None

    def ask(self, request: Json, timeout: float) -> Json:
        if request["op"] == "hello":
            self._require_programs()
            return {
                "id": request["id"],
                "protocol": 1,
                **self._manifest["tool"],
                "claims": self._manifest["claims"],
            }
        operation = next(
            (entry for entry in self._manifest["operations"] if _serves(entry, request)), None
        )
        return {
            "id": request["id"],
            **(self._run(operation, request, timeout) if operation else {"status": "unsupported"}),
        }

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.end()

    def _require_programs(self) -> None:
        """A missing program is one wiring mistake, not an error in every case."""
        for operation in self._manifest["operations"]:
            program = self._fill(operation["args"][0], {})
            place = (
                str((self._launch.cwd or Path()).absolute() / program)
                if Path(program).name != program
                else program
            )
            if not shutil.which(place, path=self._launch.env.get("PATH")):
                raise AdapterError(f"{program} was not found, or is not executable")

    def _run(self, operation: Json, request: Json, timeout: float) -> Json:
        values = request | {"input": request["inputs"].get("document", "")}
        args = [self._fill(argument, values) for argument in operation["args"]]
        child = self._child = Child(args, self._launch, stderr_bytes=REPLY_BYTES)
        drain = Drain(child.stdout, REPLY_BYTES)
        child.close_input()
        status = child.wait(timeout)
        stderr, stdout, self._child = child.end(), drain.finish(), None
        if status is None:
            raise AdapterTimeoutError(f"the command did not end within {timeout:g} s", stderr)
        if drain.overflowed:
            raise AdapterError(f"the command printed more than {REPLY_BYTES // 2**20} MiB", stderr)
        printed = f"{stdout.decode('utf-8', 'replace')}\n{stderr}".strip()
        if "rejected" in operation and _matches(operation["rejected"], status, printed):
            return {"status": "rejected", "message": printed}
        if not _matches(operation.get("accepted", {"exit": [0]}), status, printed):
            message = f"exit status {status} with this output means neither accepted nor rejected"
            return {"status": "error", "message": message, "stderr": printed}
        if operation.get("stdout") == "output":
            Path(request["output"]).write_bytes(stdout)
        elif operation.get("stdout") == "result":
            try:
                return {"status": "ok", "result": json.loads(stdout)}
            except (ValueError, RecursionError):
                return {
                    "status": "error",
                    "message": "the command printed no JSON result",
                    "stderr": printed,
                }
        return {"status": "ok", "warnings": stderr.strip().splitlines()}


def _serves(operation: Json, request: Json) -> bool:
    wanted = operation.get("when", {})
    return (
        operation["op"] == request["op"]
        and operation.get("format", request["format"]) == request["format"]
        and all(request["options"].get(key) == value for key, value in wanted.items())
    )


def _matches(signs: Json, status: int, printed: str) -> bool:
    return (
        status in signs["exit"]
        and re.search(signs.get("pattern", ""), printed, re.MULTILINE) is not None
    )
