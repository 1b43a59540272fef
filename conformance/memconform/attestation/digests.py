"""The digests of an export or a build. They give away no name of a file in a folder."""

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from memconform.errors import UsageError

_FINGERPRINT_DIGITS = 16


@dataclass(frozen=True)
class Subject:
    """A file or a folder that a statement is about."""

    name: str  # the path, as the user gave it
    digest: str
    # For a folder, a fingerprint of each file. They only help `verify` to say what has changed.
    files: Sequence[str] | None = None


def subject_at(path: Path, name: str) -> Subject:
    if not path.exists():
        raise UsageError("does not exist", path)
    if path.is_dir():
        return folder_subject(name, listing(path))
    return Subject(name, _sha256(path))


def folder_subject(name: str, digests: Mapping[str, str]) -> Subject:
    """The digest is in-toto's `dirHash`: the SHA-256 of what `sha256sum` prints for the files."""
    lines = [_line(file, digests[file]) for file in sorted(digests, key=os.fsencode)]
    fingerprints = [fingerprint(file, digest) for file, digest in digests.items()]
    return Subject(name, hashlib.sha256(b"".join(lines)).hexdigest(), sorted(fingerprints))


def fingerprint(file: str, digest: str) -> str:
    """It covers name and content together, so that a guessed name alone cannot be confirmed."""
    return hashlib.sha256(_line(file, digest)).hexdigest()[:_FINGERPRINT_DIGITS]


def listing(folder: Path) -> dict[str, str]:
    """The SHA-256 of each file, by its path within the folder. Only `.git` is left out."""
    return {file.relative_to(folder).as_posix(): _sha256(file) for file in _files(folder)}


def _line(file: str, digest: str) -> bytes:
    """As in `sha256sum`, a name with a line break is escaped, and cannot pass for two lines."""
    escaped = file.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
    mark = "" if escaped == file else "\\"
    return os.fsencode(f"{mark}{digest}  {escaped}\n")


def _files(root: Path) -> Iterator[Path]:
    def stop(error: OSError) -> None:
        raise error

    entered = set()
    for folder, subfolders, names in os.walk(root, onerror=stop, followlinks=True):
        real_folder = os.path.realpath(folder)
        if real_folder in entered:  # a link has led back to it
            subfolders.clear()
            continue
        entered.add(real_folder)
        subfolders[:] = sorted(name for name in subfolders if name != ".git")
        for name in sorted(names):
            yield Path(folder, name)


def _sha256(path: Path) -> str:
    if not path.is_file():
        raise UsageError("is not a regular file, so it has no digest", path)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
