"""Printing for the command lines."""

import atexit
import gc
import io
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from memref.core import strict_json
from memref.core.errors import InputError, LimitError
from memref.core.validator import Validator

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it cannot drive a terminal or break a document."""
    with suppress(UnicodeError):  # a file's name that was listed under a locale other than UTF-8
        text = text.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")


def print_json(data: Any) -> None:
    sys.stdout.write(strict_json.dump(data))


def print_verdict(validator: type[Validator], paths: list[Path]) -> NoReturn:
    """Validate each path, list the findings, and exit 0 (valid), 1 (invalid) or 2 (could not tell)."""
    status = 0
    for path in paths:
        if not path.exists():
            fail(f"{path}: no such file or folder", 2)
        inspection = validator(path).run()
        for finding in inspection.findings:
            print(one_line(str(finding)))
        if inspection.refusals or (inspection.valid and not inspection.records):
            fail("; ".join(inspection.refusals) or f"{path}: holds nothing to validate", 2)
        print(one_line(f"{path}: {'valid' if inspection.valid else 'invalid'}"))
        status = max(status, int(not inspection.valid))
    sys.exit(status)


def fail(message: str, status: int) -> NoReturn:
    print(f"error: {printable(message)}", file=sys.stderr)
    sys.exit(status)


def discard_output() -> None:
    """After a failed write. Python would otherwise try again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run_command(app: Callable[[], Any], *, bad_input_status: int) -> None:
    """Run a command line so that bad input and I/O faults end in a message, not a traceback."""
    gc.set_threshold(100_000)  # parsed data has no cycles, and looking for them often costs a tenth of the time
    atexit.register(gc.freeze)  # nor is there any need to look for them on the way out
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except LimitError as error:
        fail(str(error), 2)
    except InputError as error:
        fail(str(error), bad_input_status)
    except OSError as error:
        discard_output()
        if isinstance(error, BrokenPipeError):
            sys.exit(2)
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 2)
    except Exception as error:  # a traceback would exit 1, which is a verdict
        if sys.flags.dev_mode:
            raise
        fail(f"internal error, which is our bug: {error!r}. Set PYTHONDEVMODE=1 for the traceback", 2)
