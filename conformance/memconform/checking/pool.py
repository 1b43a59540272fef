"""Spreads the files of a large folder over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial
from pathlib import Path

from memref.io import limits
from memref.io.limits import Limits
from memref.rules.validator import Inspection

Inspect = Callable[[Path], Inspection]

_FEWEST_FILES = 200  # below this, starting processes costs more than it saves
_FILES_IN_A_BATCH = 100
_MOST_WORKERS = 8

# A validator knows all its files, so a worker is given it once, and not with each batch.
_worker_inspect: ContextVar[Inspect] = ContextVar("inspect")


def inspect_all(inspect: Inspect, files: list[Path]) -> Iterator[Inspection]:
    """The inspection of each file, in the order of the files."""
    inspect = partial(_inspect_or_refuse, inspect, limits.current())
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(files) < _FEWEST_FILES or workers == 1:
        yield from map(inspect, files)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(inspect,))
    try:
        yield from pool.map(_inspect_in_worker, files, chunksize=_FILES_IN_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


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


def _start_worker(inspect: Inspect) -> None:
    _worker_inspect.set(inspect)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _inspect_in_worker(file: Path) -> Inspection:
    return _worker_inspect.get()(file)
