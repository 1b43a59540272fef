"""What the command lines of `memref` and `memconform` share: printing, signals and exits."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from memref.io import strict_json
from memref.io.display import one_line, printable
from memref.io.errors import InputError, LimitError, OutputError
from memref.rules.validator import Validator


def print_json(data: Any) -> None:
    sys.stdout.write(strict_json.dump(data))


def print_verdict(validator: type[Validator], paths: list[Path]) -> NoReturn:
    """Validate each path, list the findings, and exit 0 (valid), 1 (invalid) or 2 (no verdict)."""
    status = 0
    for path in paths:
        if not path.exists():
            fail(f"{path}: no such file or folder", 2)
        inspection = validator(path).run()
        for finding in inspection.findings:
            print(one_line(str(finding)))
        if inspection.refusals:
            fail("; ".join(inspection.refusals), 2)
        if not inspection.valid:
            print(one_line(f"{path}: invalid"))
            status = 1
        elif not inspection.judged_nothing:
            print(one_line(f"{path}: valid"))
        else:
            fail(f"{path}: holds nothing to validate", 2)
    sys.exit(status)


def warn(message: str) -> None:
    print(one_line(f"warning: {message}"), file=sys.stderr)


def fail(message: str, status: int) -> NoReturn:
    print(f"error: {printable(message)}", file=sys.stderr)
    sys.exit(status)


def discard_output() -> None:
    """After a failed write. Python would otherwise try again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run_command(app: Callable[[], Any], *, bad_input_status: int) -> None:
    """Run a command line so that bad input and I/O faults end in a message, not a traceback."""
    _prepare_process()
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except (LimitError, OutputError) as error:
        fail(str(error), 2)
    except InputError as error:
        fail(str(error), bad_input_status)
    except BrokenPipeError:
        discard_output()
        sys.exit(2)
    except OSError as error:
        discard_output()
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 2)
    except Exception as error:  # a traceback would exit 1, which is a verdict
        if sys.flags.dev_mode:
            raise
        hint = "Set PYTHONDEVMODE=1 for the traceback"
        fail(f"internal error, which is our bug: {error!r}. {hint}", 2)


def _prepare_process() -> None:
    # Parsed data has no cycles, and looking for them often costs a tenth of the time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A cancelled CI job or a closed terminal tidies up as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, signal.default_int_handler)
