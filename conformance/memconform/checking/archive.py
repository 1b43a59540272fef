"""Unpacks a zip of an export into a scratch folder, and nowhere else."""

import lzma
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath

from memconform.checking.listing import DEEPEST_FOLDER, is_litter
from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.files import document_limit, require_file, text_limit

_TEXT_SUFFIXES = (".md", ".yaml", ".yml")
_BLOCK_BYTES = 1024  # counted for each entry, so that empty files cannot fill a disk either
_ENCRYPTED = 0x1  # a bit of an entry's flags
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    ValueError,
    OSError,
)


def unpack(
    archive: Path, scratch: Path, room: int, is_left_out: Callable[[str], bool] = is_litter
) -> int:
    """Unpack an archive that needs at most `room` bytes. Returns how many it took.

    `is_left_out` is asked about the name of each file and folder.
    """
    require_file(archive, document=True)
    try:
        with zipfile.ZipFile(archive) as opened:
            entries = []
            for entry in opened.infolist():
                if not any(map(is_left_out, _place(entry).parts)):
                    entries.append(entry)
            # The declared sizes can be trusted: `zipfile` reads no further.
            size = sum(entry.file_size + _BLOCK_BYTES for entry in entries)
            if size > room:
                raise LimitError(f"unpacks to more than {document_limit()}", archive)
            for entry in entries:
                _require_safe(entry, archive)
            for entry in entries:
                _extract(opened, entry, scratch / _place(entry), archive)
    except _DAMAGE as error:
        raise InputError(f"is not a zip archive that can be read: {error}", archive) from None
    return size


def _place(entry: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(entry.filename.replace("\\", "/"))  # some Windows tools write backslashes


def _require_safe(entry: zipfile.ZipInfo, archive: Path) -> None:
    place = _place(entry)
    if place.is_absolute() or ".." in place.parts or PureWindowsPath(place).drive:
        raise InputError(f"has an entry that points outside it, {place}", archive)
    if len(place.parts) > DEEPEST_FOLDER:
        raise InputError(f"has folders nested more than {DEEPEST_FOLDER} deep", archive)
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise InputError(f"holds a symbolic link, {place}; pack the file itself", archive)
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("is encrypted; unpack it and check the folder", archive)
    if place.suffix.lower() in _TEXT_SUFFIXES and entry.file_size > limits.current().text_bytes:
        raise LimitError(f"holds {place}, which is larger than {text_limit()}", archive)


def _extract(opened: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path, archive: Path) -> None:
    try:
        if entry.filename.endswith(("/", "\\")):
            path.mkdir(parents=True, exist_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with opened.open(entry) as source, path.open("xb") as file:
            shutil.copyfileobj(source, file)
    except (FileExistsError, NotADirectoryError):
        cause = f"holds two entries for {entry.filename}, and only one could be checked"
        raise InputError(cause, archive) from None
    except OSError as error:
        cause = f"cannot be unpacked at {entry.filename}: {error.strerror or error}"
        raise InputError(cause, archive) from None
