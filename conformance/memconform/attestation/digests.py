"""The digests of an export or a build."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from memconform.errors import UsageError


def of(path: Path, name: str) -> dict[str, str]:
    """The SHA-256 of each file, under `name` and its path from there. Hidden files count, but `.git` does not."""
    if not path.exists():
        raise UsageError("does not exist", path)
    if not path.is_dir():
        return {name: _sha256(path)}
    return {f"{name}/{file.relative_to(path).as_posix()}": _sha256(file) for file in _files(path)}


def _files(root: Path) -> Iterator[Path]:
    def stop(error: OSError) -> None:
        raise error

    entered = set()
    for folder, subfolders, names in os.walk(root, onerror=stop, followlinks=True):
        if (real := os.path.realpath(folder)) in entered:
            subfolders.clear()
            continue
        entered.add(real)
        subfolders[:] = sorted(name for name in subfolders if name != ".git")
        yield from (Path(folder, name) for name in sorted(names))


def _sha256(path: Path) -> str:
    if not path.is_file():
        raise UsageError("is not a regular file, so it has no digest", path)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
