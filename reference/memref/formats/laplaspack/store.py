"""Writes packs, all or nothing."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from memref.formats.laplaspack import container, names
from memref.formats.laplaspack.container import quoted
from memref.formats.laplaspack.graph import Graph
from memref.formats.laplaspack.tables import COLUMNS, Row, Table
from memref.io import limits
from memref.io.errors import InputError
from memref.io.output import Writer

COUNTS = {"entity_count": "entities", "edge_count": "edges", "thinks_count": "thinks"}

_TYPES = dict.fromkeys(("key", "shard_id", "sha", "id"), "TEXT PRIMARY KEY")
_TYPES |= dict.fromkeys(("content", "kind"), "TEXT NOT NULL") | dict.fromkeys(
    ("refs", "deleted"), "INTEGER DEFAULT 0"
)


def write(
    path: Path,
    manifest: dict[str, str],
    shards: list[Row],
    commits: list[Row],
    graph: Graph,
    unknown: dict[str, Table] | None = None,
    known_types: Iterable[Row] = (),
) -> None:
    used = sorted({entity.type for entity in graph.entities if entity.type})
    types: dict[str, Row] = {
        type: {"key": type, "label": type, "layer": names.layer_of(type)} for type in used
    }
    types |= {row["key"]: row for row in known_types if row.get("key")}
    rows = {
        "lmd_source": shards,
        "commits": commits,
        "entities": [entity.as_row() for entity in graph.entities],
        "edges": [edge.as_row() for edge in graph.edges],
        "thinks": [think.as_row() for think in graph.thinks],
        "schema_types": list(types.values()),
    }
    manifest = (
        manifest
        | {"format_version": names.VERSION}
        | {key: str(len(rows[of])) for key, of in COUNTS.items()}
    )
    rows["manifest"] = [{"key": key, "value": value} for key, value in manifest.items()]
    tables = {name: _table(name, rows[name]) for name in COLUMNS} | (unknown or {})
    with _replacement(path) as connection:
        connection.execute("BEGIN")  # or each table would be a commit of its own
        for name, table in tables.items():
            columns = ", ".join(map(quoted, table.columns))
            connection.execute(table.sql or f"CREATE TABLE {quoted(name)} ({columns})")
            connection.executemany(
                f"INSERT INTO {quoted(name)} ({columns}) VALUES ({', '.join('?' * len(table.columns))})",
                ([row.get(column) for column in table.columns] for row in table.rows),
            )


def set_manifest(path: Path, entries: dict[str, str]) -> None:
    """Change these keys and nothing else, so the pack's triggers are kept but not fired."""
    with _replacement(path) as connection:
        with container.opened(path) as original:
            original.backup(connection)
        connection.execute("PRAGMA journal_mode = DELETE")
        triggers = connection.execute(
            "SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"
        ).fetchall()
        for name, _ in triggers:
            connection.execute(f"DROP TRIGGER {quoted(name)}")
        connection.executemany("DELETE FROM manifest WHERE key = ?", [(key,) for key in entries])
        connection.executemany("INSERT INTO manifest (key, value) VALUES (?, ?)", entries.items())
        for _, sql in triggers:
            connection.execute(sql)


def _table(name: str, rows: list[Row]) -> Table:
    known = COLUMNS[name]
    types = _TYPES | ({"label": "TEXT NOT NULL"} if name == "entities" else {})
    extra = sorted({column for row in rows for column in row}.difference(known))
    definitions = [f"{column} {types.get(column, 'TEXT')}" for column in known] + [
        *map(quoted, extra)
    ]
    return Table([*known, *extra], rows, f"CREATE TABLE {name} ({', '.join(definitions)})")


@contextmanager
def _replacement(path: Path) -> Iterator[sqlite3.Connection]:
    real = path.resolve()
    if real.exists() and not real.is_file():
        raise InputError("is not a regular file, so a pack cannot replace it", path)
    try:
        with (
            Writer(inputs=[], overwrite=True).file(real) as scratch,
            closing(sqlite3.connect(scratch)) as connection,
        ):
            if real.exists():  # before any content, which may be private
                scratch.chmod(real.stat().st_mode | 0o600)
            container.restrain(connection, limits.current().document_bytes)
            yield connection
            connection.commit()
            if real.exists():
                shutil.copymode(real, scratch)
    except (sqlite3.Error, UnicodeEncodeError) as error:
        raise InputError(f"cannot be written: {error}", path) from None
    for suffix in (
        "-wal",
        "-shm",
        "-journal",
    ):  # SQLite would apply the old pack's log to the new one
        Path(f"{real}{suffix}").unlink(missing_ok=True)
