"""The fresh folder in which one case runs. No name in it tells the adapter which case that is."""

import hashlib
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

_LONG_AGO = 1_600_000_000  # so that a rewrite shows in the mtime, however coarse the clock

Snapshot = dict[Path, tuple[bytes, int] | None]


@contextmanager
def fresh(sweeper: Executor | None) -> Iterator[str]:
    """Deleting it can take a third of a quick case's time, so a `sweeper` does that while the next case runs."""
    folder = tempfile.TemporaryDirectory(prefix="memconform-", ignore_cleanup_errors=True)
    try:
        yield folder.name
    finally:
        if sweeper:
            sweeper.submit(folder.cleanup)
        else:
            folder.cleanup()


def lay_out(
    step: Step, folder: Path, judge: Judge, earlier: list[Observation]
) -> tuple[dict[str, Path], Path]:
    """Write a step's inputs, each in a folder of its own, and choose its output path."""
    inputs = {}
    for name, source in step.inputs.items():
        if "output_of" in source or "input_of" in source:
            before = earlier[source["output_of" if "output_of" in source else "input_of"]]
            original = (
                before.output if "output_of" in source else next(iter(before.inputs.values()))
            )
            inputs[name] = folder / name / original.name
            inputs[name].parent.mkdir()
            (shutil.copytree if original.is_dir() else shutil.copyfile)(original, inputs[name])
        else:
            inputs[name] = folder / name / source.get("name", "input")
            sources.write(source, inputs[name], judge.builders)
    return inputs, folder / (step.output or "output")


def snapshot(roots: Iterable[Path]) -> Snapshot:
    files = [
        file
        for root in roots
        for file in (root.rglob("*") if root.is_dir() else [root])
        if file.is_file()
    ]
    for file in files:
        os.utime(file, (_LONG_AGO, _LONG_AGO))
    return {file: _state(file) for file in files}


def changed_since(before: Snapshot) -> list[Path]:
    return [file for file, state in before.items() if _state(file) != state]


def _state(file: Path) -> tuple[bytes, int] | None:
    return (
        (hashlib.sha256(file.read_bytes()).digest(), file.stat().st_mtime_ns)
        if file.is_file()
        else None
    )
