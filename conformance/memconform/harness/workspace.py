"""The fresh folder in which one case runs. No name in it tells the adapter which case that is."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path

from memconform.api.judge import Judge, Observation
from memconform.catalogue import sources
from memconform.model.case import Step
from memref.io.pointer import Json

_LONG_AGO = 1_600_000_000  # so that a rewrite shows in the mtime, however coarse the clock

# So much input earns a request its time-out once more.
_BYTES_PER_TIMEOUT = 50_000
_FILES_PER_TIMEOUT = 100

FileState = tuple[bytes, int] | None  # its digest and its mtime, or None when it is gone
Snapshot = dict[Path, FileState]


@contextmanager
def fresh_folder(sweeper: Executor | None) -> Iterator[Path]:
    """Deleting it can take a third of a quick case's time, so a `sweeper` may do that aside."""
    folder = tempfile.TemporaryDirectory(prefix="memconform-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name)
    finally:
        if sweeper:
            sweeper.submit(folder.cleanup)
        else:
            folder.cleanup()


def write_inputs(
    step: Step, folder: Path, judge: Judge, earlier: list[Observation]
) -> dict[str, Path]:
    """Write a step's inputs, each in a folder of its own, and give their paths by name."""
    paths = {}
    for name, source in step.inputs.items():
        if sources.is_from_earlier_step(source):
            paths[name] = _copy_into(folder / name, _earlier_path(source, earlier))
        else:
            paths[name] = folder / name / source.get("name", "input")
            sources.write(source, paths[name], judge.builders)
    return paths


def extra_patience(inputs: Iterable[Path], options: Json) -> float:
    """How many time-outs a request earns, beyond the one that every request has."""
    extra = 0.0
    if options:  # they may hold a whole memory, as those of `add` do, so they count as a file
        extra += _earned_by_file(len(json.dumps(options)))
    for root in inputs:
        for file in root.rglob("*") if root.is_dir() else [root]:
            extra += _earned_by_file(file.stat().st_size)
    return extra


def _earned_by_file(size: int) -> float:
    return 1 / _FILES_PER_TIMEOUT + size / _BYTES_PER_TIMEOUT


def snapshot(roots: Iterable[Path]) -> Snapshot:
    """The state of these files, and of those in these folders, for `changed_since`."""
    states = {}
    for root in roots:
        for file in root.rglob("*") if root.is_dir() else [root]:
            if file.is_file():
                os.utime(file, (_LONG_AGO, _LONG_AGO))
                states[file] = _state(file)
    return states


def changed_since(before: Snapshot) -> list[Path]:
    return [file for file, state in before.items() if _state(file) != state]


def _earlier_path(source: Json, earlier: list[Observation]) -> Path:
    if "output_of" in source:
        return earlier[int(source["output_of"])].output
    inputs = earlier[int(source["input_of"])].inputs
    return next(iter(inputs.values()))


def _copy_into(folder: Path, original: Path) -> Path:
    folder.mkdir()
    copy = folder / original.name
    if original.is_dir():
        shutil.copytree(original, copy)
    else:
        shutil.copyfile(original, copy)
    return copy


def _state(file: Path) -> FileState:
    if not file.is_file():
        return None
    return hashlib.sha256(file.read_bytes()).digest(), file.stat().st_mtime_ns
