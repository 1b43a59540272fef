"""Serves a copy of the reference, mutated or not, within bounds: `subject.py SCRATCH [--trace]`.

It can write only under SCRATCH and start no process. With `--trace`, each reply lists the lines that made it.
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
_BYTES = {resource.RLIMIT_AS: 2 * 2**30, resource.RLIMIT_FSIZE: 2**28, resource.RLIMIT_CORE: 0}
# Audit events that change files, and how many of their first arguments are paths.
_CHANGES = dict.fromkeys(
    ("os.chmod", "os.mkdir", "os.remove", "os.rmdir", "os.truncate", "os.utime"), 1
)
_CHANGES |= {
    "os.link": 2,
    "os.rename": 2,
    "os.symlink": 2,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}
_NEVER = {"os.exec", "os.fork", "os.posix_spawn", "os.system", "socket.connect", "subprocess.Popen"}


def confine(scratch: Path) -> None:
    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _NEVER:
            raise PermissionError(f"a mutant may not use {event}")
        is_write = event == "open" and arguments[2] & (
            os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
        )
        for path in arguments[: 1 if is_write else _CHANGES.get(event, 0)]:
            if not isinstance(path, int) and not _file(os.fsdecode(path)).resolve().is_relative_to(
                scratch
            ):
                raise PermissionError(f"a mutant may not change {path}")

    for limit, size in _BYTES.items():
        resource.setrlimit(limit, (size, size))
    os.chdir(scratch)
    sys.addaudithook(audit)


def _file(name: str) -> Path:
    """SQLite also takes a URI."""
    return Path(unquote(urlsplit(name).path) if name.startswith("file:") else name)


def serve(package: str, *, traced: bool) -> None:
    lines: set[tuple[str, int]] = set()

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        if not frame.f_code.co_filename.startswith(package):
            return None
        lines.add((frame.f_code.co_filename.removeprefix(package), frame.f_lineno))
        return trace

    sys.settrace(trace if traced else None)
    for line in sys.stdin.buffer:
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
        request = json.loads(line)
        from memref.serve import answer  # here, so that importing is timed and traced too

        print(
            json.dumps({"id": request["id"], **answer(request), "lines": list(lines)}), flush=True
        )
        lines.clear()


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(folder / "reference"))
    confine(folder)
    serve(f"{folder / 'reference' / 'memref'}{os.sep}", traced="--trace" in sys.argv)
