"""The one way in which `memref` and `memconform` write a file or a folder."""

import os
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from memref.io.errors import OutputError

_LONGEST_KEY_FILE = 2**14


@dataclass(frozen=True)
class Writer:
    """Writes the outputs of one command, each whole or not at all.

    It never replaces an input or a private key. It replaces any other file only when `overwrite`
    allows that, and the new file then has the mode of the old one.
    """

    inputs: Sequence[Path]  # every file and folder that the command reads, keys included
    overwrite: bool = False
    # A command that reads a folder may keep its own report there, and write it again.
    is_earlier_report: Callable[[Path], bool] | None = None

    def require_allowed(self, *destinations: Path) -> None:
        """Refuse files that may not be written. Call this before the work, to fail early."""
        seen: set[str] = set()
        for destination in destinations:
            if _is_stream(destination):
                continue
            real = os.path.realpath(destination)
            if real in seen:
                raise OutputError("is named for two outputs; give each its own file", destination)
            seen.add(real)
            if destination.exists():
                self._require_replaceable(destination)

    def write_text(self, destination: Path, text: str) -> None:
        """Write UTF-8, with the line ends that the text has."""
        if _is_stream(destination):
            destination.write_bytes(_encoded(text))
            return
        with self.file(destination) as scratch:
            scratch.write_bytes(_encoded(text))

    @contextmanager
    def file(self, destination: Path) -> Iterator[Path]:
        """Gives a scratch path, which becomes the destination if the block succeeds."""
        self.require_allowed(destination)
        if _is_stream(destination):
            raise OutputError("is not a regular file", destination)
        real = Path(os.path.realpath(destination))  # a link stays a link
        scratch = _scratch_in(real.parent)
        try:
            with _explaining_failure(destination):
                real.parent.mkdir(parents=True, exist_ok=True)
                # What replaces a private file must not be readable on the way either.
                scratch.touch(mode=0o600 if real.exists() else 0o666)
                yield scratch
                _move(scratch, real)
        finally:
            if scratch.exists():
                scratch.unlink()

    def write_folder(
        self, destination: Path, files: Mapping[str, str], stale: Iterable[Path] = ()
    ) -> None:
        """Write texts by their relative paths. `folder` says what `stale` is."""
        with self.folder(destination, stale) as scratch:
            folders = {scratch}
            for name, text in files.items():
                file = scratch / name
                # The scratch folder is new and holds no link, so only the name can lead out.
                if ".." in file.parts or file.parts[: len(scratch.parts)] != scratch.parts:
                    raise OutputError(f"cannot hold {name}, which leads out of it", destination)
                if file.parent not in folders:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    folders.add(file.parent)
                file.write_bytes(_encoded(text))

    @contextmanager
    def folder(self, destination: Path, stale: Iterable[Path] = ()) -> Iterator[Path]:
        """Gives a scratch folder, whose files reach the destination if the block succeeds.

        `stale` are the files of an earlier output that this one supersedes. They are removed, so
        that a deleted memory does not live on. All else in the destination stays.
        """
        real = Path(os.path.realpath(destination))
        if real.exists() and not real.is_dir():
            raise OutputError("is a file, but a folder is to be written", destination)
        is_new = not real.exists()
        scratch = _scratch_in(real.parent if is_new else real)
        try:
            with _explaining_failure(destination):
                scratch.mkdir(parents=True)
                yield scratch
                if is_new:
                    scratch.rename(real)
                else:
                    self._merge(scratch, destination, list(stale))
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def _merge(self, scratch: Path, destination: Path, stale: list[Path]) -> None:
        """Move finished files into a folder that exists, once every one of them is allowed."""
        moves = {}
        for file in sorted(scratch.rglob("*")):
            target = destination / file.relative_to(scratch)
            if not target.resolve().is_relative_to(destination.resolve()):
                raise OutputError("is a link that leads out of the folder", target)
            if file.is_file():
                moves[target] = file
            elif target.exists() and not target.is_dir():
                raise OutputError("is a file, but a folder is to be written", target)
        left_over = [file for file in stale if file not in moves]
        self.require_allowed(*moves, *left_over)
        with _uninterrupted():
            for file in left_over:
                file.unlink(missing_ok=True)
            for target, file in moves.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                _move(file, target)

    def _require_replaceable(self, destination: Path) -> None:
        if destination.is_dir():
            raise OutputError("is a folder, but a file is to be written", destination)
        if self._is_input(destination):
            raise OutputError("is an input of this command; write somewhere else", destination)
        if _is_private_key(destination):
            raise OutputError("holds a private key, which is never replaced", destination)
        # An empty file, such as one that `mktemp` made, has nothing to lose.
        if not self.overwrite and destination.stat().st_size > 0:
            raise OutputError("exists already; replace it with --overwrite", destination)

    def _is_input(self, file: Path) -> bool:
        """Files are compared by identity, so another spelling or a link hides nothing."""
        inputs = [input for input in self.inputs if input.exists()]
        if any(file.samefile(input) for input in inputs):
            return True
        # A link is part of the folder that it stands in, and so is the file that it leads to.
        folders = {*Path(os.path.abspath(file)).parents, *file.resolve().parents}  # noqa: PTH100
        for folder in folders:
            if any(folder.samefile(input) for input in inputs):
                return not (self.is_earlier_report and self.is_earlier_report(file))
        return False


def write_private_key(destination: Path, content: bytes) -> None:
    """Write a new file that only its owner can read."""
    if os.path.lexists(destination):
        raise OutputError("exists already, and a key is never overwritten", destination)
    with Writer(inputs=[]).file(destination) as scratch:
        scratch.chmod(0o600)
        scratch.write_bytes(content)


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def _is_stream(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, is written to and never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _is_private_key(file: Path) -> bool:
    """A key in PEM form, or the 64 hexadecimal digits of a bare Ed25519 seed."""
    if file.stat().st_size > _LONGEST_KEY_FILE:
        return False
    content = file.read_bytes().strip()
    if content.startswith(b"-----BEGIN") and b"PRIVATE KEY-----" in content:
        return True
    return len(content) == 64 and set(content.lower()) <= set(b"0123456789abcdef")


def _scratch_in(folder: Path) -> Path:
    """The name is hidden, so that what a killed process leaves is never taken for an export."""
    return folder / f".{os.urandom(6).hex()}.tmp"


def _move(finished: Path, destination: Path) -> None:
    if destination.exists():
        shutil.copymode(destination, finished)
    finished.replace(destination)


@contextmanager
def _explaining_failure(destination: Path) -> Iterator[None]:
    """Name the destination in an error, since the scratch path means nothing to the user."""
    try:
        yield
    except OSError as error:
        raise OutputError(f"cannot be written: {error.strerror or error}", destination) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back the signals that stop a command until the block has ended."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
