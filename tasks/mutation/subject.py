"""Serves a copy of the reference, mutated or not, within bounds: `subject.py SCRATCH [--trace]`.

It can write only under SCRATCH, and can start no process. With `--trace`, each reply lists the
lines that were run to make it.
"""

import json
import os
import resource
import signal
import sys
from pathlib import Path
from types import FrameType
from typing import Any
from urllib.parse import unquote, urlsplit

_CPU_SECONDS = 5  # for each request. Time on the clock would depend on how busy the machine is
_CPU_SECONDS_TRACED = 120  # tracing is slow on large inputs, and runs no mutant
_MOST_BYTES = {resource.RLIMIT_AS: 2 * 2**30, resource.RLIMIT_FSIZE: 2**28, resource.RLIMIT_CORE: 0}
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# Audit events. The first argument of these is a path, or the first two are.
_CHANGE_ONE_PATH = {
    *("os.chmod", "os.mkdir", "os.remove", "os.rmdir", "os.truncate", "os.utime"),
    *("shutil.rmtree", "sqlite3.connect"),
}
_CHANGE_TWO_PATHS = {"os.link", "os.rename", "os.symlink"}
_FORBIDDEN = {
    *("os.exec", "os.fork", "os.posix_spawn", "os.system"),
    *("socket.connect", "subprocess.Popen"),
}


def confine(scratch: Path) -> None:
    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _FORBIDDEN:
            raise PermissionError(f"a mutant may not use {event}")
        for path in _changed_by(event, arguments):
            is_descriptor = isinstance(path, int)  # it was checked when it was opened
            if not is_descriptor and not _real_path(path).is_relative_to(scratch):
                raise PermissionError(f"a mutant may not change {path}")

    for limit, size in _MOST_BYTES.items():
        resource.setrlimit(limit, (size, size))
    os.chdir(scratch)
    sys.addaudithook(audit)


def _changed_by(event: str, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    if event in _CHANGE_TWO_PATHS:
        return arguments[:2]
    if event in _CHANGE_ONE_PATH or (event == "open" and arguments[2] & _WRITE_FLAGS):
        return arguments[:1]
    return ()


def _real_path(path: str | bytes | Path) -> Path:
    name = os.fsdecode(path)
    if name.startswith("file:"):  # SQLite also takes a URI
        name = unquote(urlsplit(name).path)
    return Path(name).resolve()


def serve(package: Path, *, traced: bool) -> None:
    prefix = f"{package}{os.sep}"
    lines_run: set[tuple[str, int]] = set()

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        file = frame.f_code.co_filename
        if not file.startswith(prefix):
            return None
        lines_run.add((file.removeprefix(prefix), frame.f_lineno))
        return trace

    if traced:
        sys.settrace(trace)
    for line in sys.stdin.buffer:
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS_TRACED if traced else _CPU_SECONDS)
        from memref.serve import answer  # here, so that importing is timed and traced too

        request = json.loads(line)
        reply = answer(request)
        print(json.dumps({"id": request["id"], **reply, "lines": list(lines_run)}), flush=True)
        lines_run.clear()


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(folder / "reference"))
    confine(folder)
    serve(folder / "reference" / "memref", traced="--trace" in sys.argv)
