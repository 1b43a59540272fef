"""Unpacks a zip of an export into a scratch folder, and nowhere else."""

import lzma
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.files import require_file
from memref.io.limits import MIB

_TEXT_SUFFIXES = (".md", ".yaml", ".yml")
_LITTER = ("__MACOSX", ".DS_Store", "Thumbs.db")
_BLOCK_BYTES = 1024  # counted for each entry, so that empty files cannot fill a disk either
_ENCRYPTED, _NAME_IS_UTF_8 = 0x1, 0x800
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    ValueError,
)


def unpack(archive: Path, scratch: Path) -> None:
    require_file(archive, document=True)
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [(_place(member, archive), member) for member in opened.infolist()]
            members = [
                (place, member) for place, member in members if not set(place.parts) & set(_LITTER)
            ]
            _require_limits(members, archive)
            for place, member in members:
                _extract(opened, member, scratch / place, archive)
    except _DAMAGE as error:
        raise InputError(f"is not a zip archive that can be read: {error}", archive) from None


def _place(member: zipfile.ZipInfo, archive: Path) -> PurePosixPath:
    name = member.filename.replace("\\", "/")  # some Windows tools write backslashes
    if not member.flag_bits & _NAME_IS_UTF_8:  # and macOS writes UTF-8 without saying so
        name = name.encode("cp437", "replace").decode("utf-8", "surrogateescape")
    place = PurePosixPath(name)
    if place.is_absolute() or ".." in place.parts or PureWindowsPath(name).drive:
        raise InputError(f"has an entry that points outside it, {name}", archive)
    if stat.S_ISLNK(member.external_attr >> 16):
        raise InputError(f"holds a symbolic link, {name}; pack the file itself", archive)
    if member.flag_bits & _ENCRYPTED:
        raise InputError("is encrypted; unpack it and check the folder", archive)
    return place


def _require_limits(members: list[tuple[PurePosixPath, zipfile.ZipInfo]], archive: Path) -> None:
    """The declared sizes can be trusted: `zipfile` reads no further."""
    if (
        sum(member.file_size + _BLOCK_BYTES for _, member in members)
        > limits.current().document_bytes
    ):
        limit = f"{limits.current().document_bytes / MIB:g} MiB"
        raise LimitError(
            f"unpacks to more than the limit of {limit}; raise it with --max-document-mib", archive
        )
    for place, member in members:
        if (
            place.suffix.lower() in _TEXT_SUFFIXES
            and member.file_size > limits.current().text_bytes
        ):
            limit = f"{limits.current().text_bytes / MIB:g} MiB"
            raise LimitError(
                f"is larger than the limit of {limit}; raise it with --max-text-mib",
                archive / place,
            )


def _extract(opened: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path, archive: Path) -> None:
    try:
        if member.filename.endswith(("/", "\\")):
            path.mkdir(parents=True, exist_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with opened.open(member) as source, path.open("xb") as file:
            shutil.copyfileobj(source, file)
    except (FileExistsError, NotADirectoryError):
        raise InputError(
            f"holds two entries for {member.filename}, and only one could be checked", archive
        ) from None
    except OSError as error:
        raise InputError(
            f"cannot be unpacked at {member.filename}: {error.strerror or error}", archive
        ) from None
