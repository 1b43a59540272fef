"""Reading and listing files."""

import codecs
import os
import stat
from collections.abc import Iterator
from pathlib import Path

from memref.io import limits
from memref.io.errors import EncodingError, InputError, LimitError
from memref.io.limits import MIB

BOM = "\ufeff"


def require_file(path: Path, *, document: bool = False) -> None:
    """Refuse what is not a regular file within the size limit. Opening a FIFO would hang."""
    limit, flag = (
        (limits.current().document_bytes, "--max-document-mib")
        if document
        else (limits.current().text_bytes, "--max-text-mib")
    )
    try:
        status = path.stat()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if not stat.S_ISREG(status.st_mode):
        raise InputError("is not a regular file", path)
    if status.st_size > limit:
        raise LimitError(
            f"is larger than the limit of {limit / MIB:g} MiB; raise it with {flag}", path
        )


def read_bytes(path: Path, *, document: bool = False) -> bytes:
    require_file(path, document=document)
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None


def wide_encoding(raw: bytes) -> str | None:
    """The name of the UTF-16 or UTF-32 codec that these bytes seem to be in."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(raw) >= 4 and raw[1] == raw[3] == 0 and raw[0] and raw[2]:
        return "utf-16-le"
    if len(raw) >= 4 and raw[0] == raw[2] == 0 and raw[1] and raw[3]:
        return "utf-16-be"
    return None


def decode(raw: bytes, path: Path | None = None) -> str:
    """UTF-8 text, whatever the locale. A byte order mark is kept, for the caller to rule on."""
    if encoding := wide_encoding(raw):
        raise EncodingError(f"is encoded as {encoding.upper()}; save it as UTF-8", path, 1)
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError as error:
        guess = "binary data" if b"\0" in raw else "perhaps Latin-1 or Windows-1252"
        line = raw.count(b"\n", 0, error.start) + 1
        raise EncodingError(f"is not UTF-8 ({guess}); save it as UTF-8", path, line) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def unix_lines(text: str) -> str:
    """CRLF and a lone CR become LF. Nothing else ends a line, which rules out `str.splitlines`."""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def walk(root: Path) -> Iterator[Path]:
    """The files under a folder, in a fixed order, without hidden entries. Each real folder is entered once.

    A folder that cannot be listed is yielded itself, so that reading it gives a finding.
    """
    entered: set[str] = set()
    pending = [root]
    while pending:
        folder = pending.pop()
        if (real := os.path.realpath(folder)) in entered:
            continue
        entered.add(real)
        try:
            with os.scandir(folder) as listing:
                entries = sorted((entry.name, _is_folder(entry)) for entry in listing)
        except OSError:
            yield folder
            continue
        visible = [
            (name, is_folder)
            for name, is_folder in entries
            if not name.startswith((".", "__MACOSX"))
        ]
        yield from (folder / name for name, is_folder in visible if not is_folder)
        pending.extend(folder / name for name, is_folder in reversed(visible) if is_folder)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link that points at itself
        return False
