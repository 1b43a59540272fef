"""Spreads the files of a large folder over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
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


@dataclass(frozen=True)
class _Job:
    """A worker is given this once, and then only the number at which each batch begins.

    Sending a path to another process costs a good part of what reading its file does.
    """

    work: Callable[[Path], Any]
    files: list[Path]
    limits: Limits


_worker_job: ContextVar[_Job] = ContextVar("job")


def spread(work: Callable[[Path], Answer], files: list[Path], fewest: int) -> Iterator[Answer]:
    """The answer for each file, in order. For fewer than `fewest`, processes save nothing."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(files) < fewest or workers == 1:
        yield from map(work, files)
        return
    from concurrent.futures import ProcessPoolExecutor

    job = _Job(work, files, limits.current())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job,))
    try:
        for answers in pool.map(_work_on_batch, range(0, len(files), _FILES_IN_A_BATCH)):
            yield from answers
    finally:
        pool.shutdown(cancel_futures=True)


def inspect_all(inspect: Inspect, files: list[Path]) -> Iterator[Inspection]:
    """The inspection of each file, in the order of the files."""
    return spread(partial(_inspect_or_refuse, inspect), files, _FEWEST_FILES_TO_INSPECT)


def _inspect_or_refuse(inspect: Inspect, file: Path) -> Inspection:
    """A bug of ours on one file is no verdict on it, and does not cost the other files theirs."""
    try:
        return inspect(file)
    except MemoryError:
        return Inspection(refusals=[f"{file}: there is not enough memory to check it"])
    except Exception as error:
        cause = f"internal error, which is memconform's bug: {type(error).__name__}"
        return Inspection(refusals=[f"{file}: {cause}"])


def _start_worker(job: _Job) -> None:
    _worker_job.set(job)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _work_on_batch(start: int) -> list[Any]:
    job = _worker_job.get()
    with limits.applied(job.limits):
        return [job.work(file) for file in job.files[start : start + _FILES_IN_A_BATCH]]
