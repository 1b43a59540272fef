"""Spreads the files of a large folder over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from memref.io import limits
from memref.io.limits import Limits
from memref.rules.validator import Inspection

Inspect = Callable[[Path], Inspection]
Answer = TypeVar("Answer")

_FEWEST_FILES_TO_INSPECT = 200
_FILES_IN_A_BATCH = 100
_MOST_WORKERS = 8

# A worker is given the work and all the files once, and then only each file's number. Sending a
# path to another process costs a good part of what reading its file does.
_worker_job: ContextVar[tuple[Callable[[Path], Any], list[Path]]] = ContextVar("job")


def spread(work: Callable[[Path], Answer], files: list[Path], fewest: int) -> Iterator[Answer]:
    """The answer for each file, in order. For fewer than `fewest`, processes save nothing."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(files) < fewest or workers == 1:
        yield from map(work, files)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(work, files))
    try:
        yield from pool.map(_work_on, range(len(files)), chunksize=_FILES_IN_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def inspect_all(inspect: Inspect, files: list[Path]) -> Iterator[Inspection]:
    """The inspection of each file, in the order of the files."""
    inspect = partial(_inspect_or_refuse, inspect, limits.current())
    return spread(inspect, files, _FEWEST_FILES_TO_INSPECT)


def _inspect_or_refuse(inspect: Inspect, in_force: Limits, file: Path) -> Inspection:
    """A bug of ours on one file is no verdict on it, and does not cost the other files theirs."""
    try:
        with limits.applied(in_force):
            return inspect(file)
    except MemoryError:
        return Inspection(refusals=[f"{file}: there is not enough memory to check it"])
    except Exception as error:
        cause = f"internal error, which is memconform's bug: {type(error).__name__}"
        return Inspection(refusals=[f"{file}: {cause}"])


def _start_worker(work: Callable[[Path], Any], files: list[Path]) -> None:
    _worker_job.set((work, files))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _work_on(number: int) -> Any:
    work, files = _worker_job.get()
    return work(files[number])
