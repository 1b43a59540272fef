"""Writes the SQLite file (§2), whole or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from memref.formats.laplaspack import container, names
from memref.formats.laplaspack.container import quoted
from memref.formats.laplaspack.graph import Graph
from memref.formats.laplaspack.tables import COLUMNS, COUNTS, Row, Table
from memref.io import limits
from memref.io.errors import InputError
from memref.io.files import first_bytes
from memref.io.output import Writer

# Every other column of the spec is plain TEXT.
_DEFINITIONS = {
    "manifest.key": "TEXT PRIMARY KEY",
    "lmd_source.shard_id": "TEXT PRIMARY KEY",
    "lmd_source.content": "TEXT NOT NULL",
    "commits.sha": "TEXT PRIMARY KEY",
    "entities.id": "TEXT PRIMARY KEY",
    "entities.label": "TEXT NOT NULL",
    "entities.refs": "INTEGER DEFAULT 0",
    "edges.kind": "TEXT NOT NULL",
    "thinks.deleted": "INTEGER DEFAULT 0",
    "schema_types.key": "TEXT PRIMARY KEY",
}
# How the files start that SQLite keeps beside a database, unless they are empty or zeroed.
_LOG_SIGNATURES = {
    "-wal": (bytes.fromhex("377f0682"), bytes.fromhex("377f0683")),
    "-shm": (bytes.fromhex("18e22d00"), bytes.fromhex("002de218")),
    "-journal": (bytes.fromhex("d9d505f9"),),
}


@dataclass(frozen=True)
class Contents:
    """All that goes into a new pack."""

    manifest: dict[str, str]
    shards: list[Row]
    commits: list[Row]
    graph: Graph
    # What a merge carries over, since no source can give it back.
    schema_types: list[Row] = field(default_factory=list)
    unknown_tables: dict[str, Table] = field(default_factory=dict)


def write(contents: Contents, path: Path, writer: Writer) -> None:
    """Write all the tables of §2.1 and §2.2, and none of the accelerators of §2.3."""
    tables = {name: _table(name, rows) for name, rows in _rows_by_table(contents).items()}
    tables.update(contents.unknown_tables)
    with _new_database(path, writer) as connection:
        connection.execute("BEGIN")  # or each table would be a commit of its own
        for name, table in tables.items():
            columns = ", ".join(quoted(column) for column in table.columns)
            places = ", ".join("?" for _ in table.columns)
            connection.execute(table.sql or f"CREATE TABLE {quoted(name)} ({columns})")
            insert = f"INSERT INTO {quoted(name)} ({columns}) VALUES ({places})"
            connection.executemany(insert, _values(table))


def set_manifest(path: Path, entries: dict[str, str], writer: Writer) -> None:
    """Change these keys and nothing else, so the pack's triggers are kept but not fired."""
    with _new_database(path, writer) as connection:
        with container.opened(path) as original:
            original.backup(connection)
        connection.execute("PRAGMA journal_mode = MEMORY")  # the backup may have brought WAL mode
        listing = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"
        triggers = connection.execute(listing).fetchall()
        for name, _ in triggers:
            connection.execute(f"DROP TRIGGER {quoted(name)}")
        for key, value in entries.items():
            connection.execute("DELETE FROM manifest WHERE key = ?", (key,))
            connection.execute("INSERT INTO manifest (key, value) VALUES (?, ?)", (key, value))
        for _, sql in triggers:
            connection.execute(sql)


def _rows_by_table(contents: Contents) -> dict[str, list[Row]]:
    graph = contents.graph
    rows = {
        "manifest": [],
        "lmd_source": contents.shards,
        "commits": contents.commits,
        "entities": [entity.as_row() for entity in graph.entities],
        "edges": [edge.as_row() for edge in graph.edges],
        "thinks": [think.as_row() for think in graph.thinks],
        "schema_types": _schema_types(contents),
    }
    manifest = {**contents.manifest, "format_version": names.VERSION}
    for key, table in COUNTS.items():
        manifest[key] = str(len(rows[table]))
    rows["manifest"] = [{"key": key, "value": value} for key, value in manifest.items()]
    return rows


def _schema_types(contents: Contents) -> list[Row]:
    """LMD cannot describe a type (E15), so each one in use gets a plain row."""
    used = {entity.type for entity in contents.graph.entities if entity.type}
    rows: dict[str, Row] = {}
    for type in sorted(used):
        rows[type] = {"key": type, "label": type, "layer": names.layer_of(type)}
    for row in contents.schema_types:
        if row.get("key"):
            rows[row["key"]] = row
    return list(rows.values())


def _table(name: str, rows: list[Row]) -> Table:
    """A table of the spec, with any further columns that its rows have."""
    known = COLUMNS[name]
    used: set[str] = set()
    for row in rows:
        used.update(row)
    further = sorted(used.difference(known))
    definitions = []
    for column in known:
        definition = _DEFINITIONS.get(f"{name}.{column}", "TEXT")
        definitions.append(f"{column} {definition}")
    definitions += [quoted(column) for column in further]
    return Table([*known, *further], rows, f"CREATE TABLE {name} ({', '.join(definitions)})")


def _values(table: Table) -> Iterator[list[object]]:
    for row in table.rows:
        yield [row.get(column) for column in table.columns]


@contextmanager
def _new_database(path: Path, writer: Writer) -> Iterator[sqlite3.Connection]:
    """Gives an empty database, which takes the place of `path` if the block succeeds."""
    logs = _logs_beside(path)
    try:
        with writer.file(path) as scratch, closing(sqlite3.connect(scratch)) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")  # a scratch file needs no journal
            container.restrain(connection, limits.current().document_bytes)
            yield connection
            connection.commit()
    except (sqlite3.Error, UnicodeEncodeError) as error:
        raise InputError(f"cannot be written: {error}", path) from None
    for log in logs:
        log.unlink(missing_ok=True)


def _logs_beside(path: Path) -> list[Path]:
    """SQLite would apply the logs of a pack that is replaced to the new one, so they must go.

    A user's own file may have such a name too, as `work-journal` has beside `work`.
    """
    logs = []
    for suffix, signatures in _LOG_SIGNATURES.items():
        log = Path(f"{path.resolve()}{suffix}")
        if not log.exists():
            continue
        start = first_bytes(log, 4)
        if not log.is_file() or (any(start) and start not in signatures):
            cause = f"would make SQLite take {log.name} for its log; choose another name"
            raise InputError(cause, path)
        logs.append(log)
    return logs
