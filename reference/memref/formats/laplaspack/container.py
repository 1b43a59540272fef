"""Opens a pack that nobody vouches for: nothing is written, nothing in it is run, and the work is bounded."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from memref.formats.laplaspack.tables import COLUMNS, Pack, Table, is_accelerator
from memref.io.errors import InputError
from memref.io.files import require_file

_MAGIC = b"SQLite format 3\0"
_LOCK_SECONDS = 2
_STEPS_PER_BYTE = 50  # far more than it takes to scan and check every table
_STEPS_PER_CALL = 100_000
_CAUSES = {
    "SQLITE_BUSY": "is locked by another program; try again when that has finished",
    "SQLITE_READONLY_ROLLBACK": "has an unfinished write in the -journal file beside it; build it again",
    "SQLITE_INTERRUPT": "takes more work to read than its size can explain; build it again",
}
_DAMAGED = "is a damaged SQLite database; copy or build it again"


def load(path: Path, *, everything: bool = False, check_integrity: bool = False) -> Pack:
    """The tables of the spec, or with `everything` also those that it does not know."""
    with opened(path) as connection:
        if check_integrity and not _is_sound(connection):
            raise InputError(_DAMAGED, path)
        pack = Pack(path, is_wal=_is_wal(_header(path)))
        listing = "SELECT name, type, rootpage, sql FROM sqlite_master WHERE type != 'index' ORDER BY type = 'trigger'"
        for name, type, page, sql in connection.execute(listing).fetchall():
            name = name.lower() if name.lower() in COLUMNS else name
            if type != "table" or not page:
                if name not in pack.tables:
                    pack.others.setdefault(name, "virtual table" if type == "table" else type)
            elif name in COLUMNS or (
                everything and not is_accelerator(name) and not name.startswith("sqlite_")
            ):
                try:
                    pack.tables[name] = _read_table(connection, name, sql)
                except UnicodeDecodeError:
                    pack.unreadable[name] = "holds text that is not UTF-8"
                except sqlite3.DatabaseError:
                    pack.unreadable[name] = "cannot be read"
        return pack


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    require_file(path, document=True)
    header, real = _header(path), path.resolve()
    with ExitStack() as stack:
        log, size, mode = Path(f"{real}-wal"), real.stat().st_size, "mode=ro"
        if log.is_file() and log.stat().st_size:
            size += log.stat().st_size
            real = _private_copy(real, log, stack)
        else:
            _require_whole(header, size, path)
            if _is_wal(header):  # even a read-only connection would create -wal and -shm files
                mode = "immutable=1"
        try:
            connection = sqlite3.connect(f"{real.as_uri()}?{mode}", uri=True, timeout=_LOCK_SECONDS)
            stack.enter_context(closing(connection))
            restrain(connection, size)
            connection.execute("BEGIN")  # one snapshot for all the tables
            connection.execute("SELECT count(*) FROM sqlite_master")
            yield connection
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise InputError(
                _CAUSES.get(getattr(error, "sqlite_errorname", ""), _DAMAGED), path
            ) from None


def restrain(connection: sqlite3.Connection, size: int) -> None:
    """Bound what the expressions in a schema can cost, by the size of the data."""
    calls, allowed = count(), 100 + size * _STEPS_PER_BYTE // _STEPS_PER_CALL
    connection.set_progress_handler(lambda: next(calls) > allowed, _STEPS_PER_CALL)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(2 * size + 2**16, 2**31 - 1))
    connection.text_factory = bytes.decode
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA ignore_check_constraints = ON")


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _header(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if not header.startswith(_MAGIC):
        raise InputError("is not an SQLite database; build a pack from the LMD source", path)
    return header


def _is_wal(header: bytes) -> bool:
    return header[18:19] == b"\2"


def _require_whole(header: bytes, size: int, path: Path) -> None:
    """SQLite reads the missing end of a last page as zeros."""
    page_size = int.from_bytes(header[16:18])
    pages = int.from_bytes(header[28:32]) if header[24:28] == header[92:96] else 1
    if len(header) < 100 or size < pages * (2**16 if page_size == 1 else page_size):
        raise InputError("is cut short; copy or build it again", path)


def _private_copy(real: Path, log: Path, stack: ExitStack) -> Path:
    """Commits that are still in the log are part of the pack, and SQLite cannot read them without writing."""
    import tempfile

    require_file(log, document=True)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    try:
        shutil.copyfile(log, folder / "pack-wal")
        return Path(shutil.copyfile(real, folder / "pack"))
    except OSError as error:
        raise InputError(f"cannot be read with its -wal file: {error.strerror}", real) from None


def _is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(
            "SQLITE_ERROR"
        ):  # a vendor's table needs an extension; that is no damage
            return True
        raise


def _read_table(connection: sqlite3.Connection, name: str, sql: str) -> Table:
    known = COLUMNS.get(name, ())
    # `table_info` leaves out generated columns, which would run an expression.
    stored = [row[1] for row in connection.execute(f"PRAGMA table_info({quoted(name)})")]
    columns = [column.lower() if column.lower() in known else column for column in stored]
    picks = ", ".join(
        f"CAST({quoted(one)} AS TEXT)" if one in known else quoted(one) for one in columns
    )
    rows: Iterator[Any] = connection.execute(f"SELECT {picks} FROM {quoted(name)} NOT INDEXED")
    return Table(columns, [dict(zip(columns, row, strict=True)) for row in rows], sql)
