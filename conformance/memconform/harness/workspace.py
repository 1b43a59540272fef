"""The fresh folder in which one case runs. No name in it tells the adapter which case that is."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from memconform.api.judge import Judge, Observation
from memconform.catalogue import sources
from memconform.model.case import Step
from memref.io.pointer import Json

_LONG_AGO = 1_600_000_000  # so that a rewrite shows in the mtime, however coarse the clock

# So much input earns a request its time-out once more.
_BYTES_PER_TIMEOUT = 50_000
_FILES_PER_TIMEOUT = 100

Snapshot = dict[Path, tuple[int, bytes]]  # the mtime and the content of each file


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
    for file in _files_at(inputs):
        extra += _earned_by_file(file.stat().st_size)
    return extra


def _earned_by_file(size: int) -> float:
    return 1 / _FILES_PER_TIMEOUT + size / _BYTES_PER_TIMEOUT


def snapshot(roots: Iterable[Path]) -> Snapshot:
    """The state of these files, and of those in these folders, for `changed_since`."""
    states = {}
    for file in _files_at(roots):
        os.utime(file, (_LONG_AGO, _LONG_AGO))
        states[file] = file.stat().st_mtime_ns, _content(file)
    return states


def changed_since(before: Snapshot) -> list[Path]:
    return [file for file, state in before.items() if not _is_unchanged(file, *state)]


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


def _files_at(roots: Iterable[Path]) -> Iterator[Path]:
    for root in roots:
        if root.is_file():
            yield root
        elif root.is_dir():
            yield from filter(Path.is_file, root.rglob("*"))


def _is_unchanged(file: Path, mtime: int, content: bytes) -> bool:
    try:
        status = file.stat()
    except OSError:
        return False
    if status.st_mtime_ns != mtime or status.st_size != len(content):
        return False
    return _content(file) == content


def _content(file: Path) -> bytes:
    with FileIO(file) as stream:
        return stream.readall()
