"""Reading and listing files."""

import codecs
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from io import FileIO
from pathlib import Path

from memref.io import limits
from memref.io.errors import EncodingError, InputError, LimitError
from memref.io.limits import MIB

BOM = "\ufeff"

_drafts: ContextVar[Mapping[Path, str] | None] = ContextVar("drafts", default=None)


def require_file(path: Path, *, document: bool = False) -> None:
    """Refuse what is not a regular file within the size limit. Opening a FIFO would hang."""
    try:
        status = path.stat()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if not stat.S_ISREG(status.st_mode):
        raise InputError("is not a regular file", path)
    if document and status.st_size > limits.current().document_bytes:
        raise LimitError(f"is larger than {document_limit()}", path)
    if not document and status.st_size > limits.current().text_bytes:
        raise LimitError(f"is larger than {text_limit()}", path)


def document_limit() -> str:
    """Words for the limit on JSON and packs, and for how to raise it."""
    mebibytes = limits.current().document_bytes / MIB
    return f"the limit of {mebibytes:g} MiB; raise it with --max-document-mib"


def text_limit() -> str:
    """Words for the limit on Markdown and YAML, and for how to raise it."""
    mebibytes = limits.current().text_bytes / MIB
    return f"the limit of {mebibytes:g} MiB; raise it with --max-text-mib"


@contextmanager
def as_if_written(texts: Mapping[Path, str]) -> Iterator[None]:
    """Within the block, these files read as these texts. So an edit can be judged beforehand."""
    token = _drafts.set(texts)
    try:
        yield
    finally:
        _drafts.reset(token)


def read_bytes(path: Path, *, document: bool = False) -> bytes:
    """A whole file, within the limit on documents or else on text."""
    drafts = _drafts.get()
    if drafts and path in drafts:
        return drafts[path].encode()
    require_file(path, document=document)
    try:
        with FileIO(path) as file:  # a buffer would only slow the reading of a whole file
            return file.readall()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None


def first_bytes(path: Path, count: int) -> bytes:
    """The start of a file, from which to tell its kind. Empty for what cannot be read."""
    try:
        if not path.is_file():  # opening a FIFO would hang
            return b""
        with path.open("rb") as file:
            return file.read(count)
    except OSError:
        return b""


def wide_encoding(raw: bytes) -> str | None:
    """The name of the UTF-16 or UTF-32 codec that these bytes seem to be in."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(raw) < 4:
        return None
    # Without a byte order mark, every other byte of ASCII text in UTF-16 is zero.
    if raw[1] == raw[3] == 0 and raw[0] and raw[2]:
        return "utf-16-le"
    if raw[0] == raw[2] == 0 and raw[1] and raw[3]:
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
    """A whole file of UTF-8, within the limit on text."""
    return decode(read_bytes(path), path)


def unix_lines(text: str) -> str:
    """CRLF and a lone CR become LF. Nothing else ends a line, which rules out `str.splitlines`."""
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n").replace("\r", "\n")


def walk(root: Path) -> Iterator[Path]:
    """The files under a folder, in a fixed order, without hidden entries.

    Each real folder is entered once. One that cannot be listed is yielded itself, so that
    reading it gives a finding.
    """
    entered: set[str] = set()
    pending = [root]
    while pending:
        folder = pending.pop()
        real = os.path.realpath(folder)
        if real in entered:
            continue
        entered.add(real)
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError:
            yield folder
            continue
        subfolders = []
        for entry in entries:
            if entry.name.startswith((".", "__MACOSX")):
                continue
            if is_folder(entry):
                subfolders.append(folder / entry.name)
            else:
                yield folder / entry.name
        pending.extend(reversed(subfolders))


def is_folder(entry: os.DirEntry[str]) -> bool:
    """Whether an entry is a folder, or a link to one."""
    try:
        return entry.is_dir()
    except OSError:  # a link that points at itself
        return False
