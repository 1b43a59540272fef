"""Spreads the files of a large folder over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from memref.io import limits
from memref.io.limits import Limits
from memref.rules.validator import Inspection

_FEWEST_FILES = 200  # below this, starting processes costs more than it saves
_FILES_IN_A_BATCH = 100
_MOST_WORKERS = 8


def inspect_all(inspect: Callable[[Path], Inspection], files: list[Path]) -> Iterator[Inspection]:
    inspect = partial(_contained, inspect, limits.current())
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(files) < _FEWEST_FILES or workers == 1:
        yield from map(inspect, files)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        yield from pool.map(inspect, files, chunksize=_FILES_IN_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def _contained(inspect: Callable[[Path], Inspection], in_force: Limits, file: Path) -> Inspection:
    """A bug of ours on one file is no verdict on it, and does not cost the other files theirs."""
    try:
        with limits.applied(in_force):
            return inspect(file)
    except MemoryError:
        return Inspection(refusals=[f"{file}: there is not enough memory to check it"])
    except Exception as error:
        return Inspection(
            refusals=[f"{file}: internal error, which is memconform's bug: {type(error).__name__}"]
        )


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
