"""Opens the SQLite file (§2).

A pack may come from anyone, so nothing is written, nothing in it is run, and the work is bounded.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

from memref.formats.laplaspack.tables import COLUMNS, Pack, Table, is_accelerator
from memref.io.errors import InputError
from memref.io.files import require_file

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_LOCK_SECONDS = 2
_STEPS_PER_BYTE = 50  # far more than it takes to scan and check every table
_STEPS_PER_CALL = 100_000
_CAUSES = {
    "SQLITE_BUSY": "is locked by another program; try again when that has finished",
    "SQLITE_READONLY_ROLLBACK": (
        "has an unfinished write in the -journal file beside it; build it again"
    ),
    "SQLITE_INTERRUPT": "takes more work to read than its size can explain; build it again",
}
_DAMAGED = "is a damaged SQLite database; copy or build it again"
# A trigger may share its name with a table or a view, so triggers come last.
_LIST_SCHEMA = """
    SELECT name, type, rootpage, sql FROM sqlite_master
    WHERE type != 'index' ORDER BY type = 'trigger'
"""


def load(path: Path, *, everything: bool = False, check_integrity: bool = False) -> Pack:
    """Read the tables of the spec, or with `everything` also those that it does not know."""
    with opened(path) as connection:
        if check_integrity and not _is_sound(connection):
            raise InputError(_DAMAGED, path)
        pack = Pack(path, is_wal=_is_wal(_header(path)))
        for stored_name, type, root_page, sql in connection.execute(_LIST_SCHEMA).fetchall():
            name = stored_name.lower() if stored_name.lower() in COLUMNS else stored_name
            if type != "table" or not root_page:
                if name not in pack.tables:
                    pack.others.setdefault(name, "virtual table" if type == "table" else type)
            elif name in COLUMNS:
                _add_table(pack, connection, name, sql)
            elif not name.startswith("sqlite_"):
                if _may_have_rows(connection, name):
                    pack.filled_extras.append(name)
                if everything and not is_accelerator(name):
                    _add_table(pack, connection, name, sql)
        return pack


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection that leaves no file beside the pack."""
    require_file(path, document=True)
    header = _header(path)
    file = path.resolve()
    size = file.stat().st_size
    log = Path(f"{file}-wal")
    mode = "mode=ro"
    with ExitStack() as stack:
        if log.is_file() and log.stat().st_size:
            size += log.stat().st_size
            file = _private_copy(file, log, stack)
        else:
            require_whole(header, size, path)
            if _is_wal(header):  # even a read-only connection would create -wal and -shm files
                mode = "immutable=1"
        try:
            connection = sqlite3.connect(f"{uri_of(file)}?{mode}", uri=True, timeout=_LOCK_SECONDS)
            stack.enter_context(closing(connection))
            restrain(connection, size)
            connection.execute("BEGIN")  # one snapshot for all the tables
            connection.execute("SELECT count(*) FROM sqlite_master")
            yield connection
        except (sqlite3.Error, UnicodeDecodeError) as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorname", ""), _DAMAGED)
            raise InputError(cause, path) from None


def uri_of(file: PurePath) -> str:
    """SQLite refuses a URI with a host, which `as_uri` makes of a path on a Windows share."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def restrain(connection: sqlite3.Connection, size: int) -> None:
    """Bound what the expressions in a schema can cost, by the size of the data."""
    calls = count()
    most_calls = 100 + size * _STEPS_PER_BYTE // _STEPS_PER_CALL
    connection.set_progress_handler(lambda: next(calls) > most_calls, _STEPS_PER_CALL)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(2 * size + 2**16, 2**31 - 1))
    connection.text_factory = bytes.decode
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA ignore_check_constraints = ON")


def require_whole(header: bytes, size: int, path: Path) -> None:
    """Refuse a file that is cut short. SQLite would read the missing end as zeros (E24)."""
    page_size = int.from_bytes(header[16:18])
    if page_size == 1:  # the header's spelling of the largest size
        page_size = 2**16
    # The header's page count is current only while its two change counters agree.
    pages = int.from_bytes(header[28:32]) if header[24:28] == header[92:96] else 1
    if len(header) < _HEADER_BYTES or size < pages * page_size:
        raise InputError("is cut short; copy or build it again", path)


def quoted(name: str) -> str:
    """The name of a table or a column, as SQL spells it."""
    return '"' + name.replace('"', '""') + '"'


def _header(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if not header.startswith(_MAGIC):
        raise InputError("is not an SQLite database; build a pack from the LMD source", path)
    return header


def _is_wal(header: bytes) -> bool:
    return header[18:19] == b"\2"


def _private_copy(file: Path, log: Path, stack: ExitStack) -> Path:
    """Commits in the log are part of the pack, and SQLite cannot read them without writing."""
    import tempfile

    require_file(log, document=True)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    try:
        shutil.copyfile(log, folder / "pack-wal")
        shutil.copyfile(file, folder / "pack")
    except OSError as error:
        raise InputError(f"cannot be read with its -wal file: {error.strerror}", file) from None
    return folder / "pack"


def _is_sound(connection: sqlite3.Connection) -> bool:
    try:
        (answer,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.OperationalError as error:
        # A vendor's table may need an extension of SQLite. That is no damage.
        if error.sqlite_errorname.startswith("SQLITE_ERROR"):
            return True
        raise
    return bool(answer == "ok")


def _may_have_rows(connection: sqlite3.Connection, table: str) -> bool:
    try:
        first = connection.execute(f"SELECT 1 FROM {quoted(table)} NOT INDEXED LIMIT 1").fetchall()
    except sqlite3.DatabaseError:
        return True
    return bool(first)


def _add_table(pack: Pack, connection: sqlite3.Connection, name: str, sql: str) -> None:
    try:
        pack.tables[name] = _read_table(connection, name, sql)
    except UnicodeDecodeError:
        pack.unreadable[name] = "holds text that is not UTF-8"
    except sqlite3.DatabaseError:
        pack.unreadable[name] = "cannot be read"


def _read_table(connection: sqlite3.Connection, name: str, sql: str) -> Table:
    columns = []
    selected = []
    generated = []
    for _, column, *_, is_generated in connection.execute(f"PRAGMA table_xinfo({quoted(name)})"):
        if is_generated:
            generated.append(column)
        elif column.lower() in COLUMNS.get(name, ()):
            columns.append(column.lower())
            selected.append(f"CAST({quoted(column)} AS TEXT)")
        else:
            columns.append(column)
            selected.append(quoted(column))
    found = connection.execute(f"SELECT {', '.join(selected)} FROM {quoted(name)} NOT INDEXED")
    rows = [dict(zip(columns, values, strict=True)) for values in found]
    return Table(columns, rows, sql, tuple(generated))
