"""What a merge does with the tables, columns and keys that the spec does not know.

They must survive a rewrite (VERSIONING §2). Where they cannot, a warning names them.
"""

from collections import Counter
from collections.abc import Hashable, Iterator

from memref.formats.laplaspack.coverage import is_plain_type
from memref.formats.laplaspack.graph import Graph, as_text, stored_graph
from memref.formats.laplaspack.store import Contents
from memref.formats.laplaspack.tables import COLUMNS, Pack, Row, Table, is_accelerator, moment

# The spec's own columns that no source can give back.
_NOT_IN_THE_SOURCE = {"commits": ("author",), "schema_types": ("label", "sigil", "color", "layer")}


def unknown_tables(packs: list[Pack]) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    for pack in packs:
        for name, table in pack.tables.items():
            if name in COLUMNS:
                continue
            if name not in tables:
                tables[name] = table
            elif tables[name] != table:
                tables[name] = _joined(tables[name], table)
    return tables


def _joined(one: Table, other: Table) -> Table:
    """Rows from both packs may break the table's constraints, so it is made without them."""
    held = {repr(row) for row in one.rows}
    added = [row for row in other.rows if repr(row) not in held]
    columns = list(dict.fromkeys(one.columns + other.columns))
    return Table(columns, one.rows + added)


def schema_types(packs: list[Pack]) -> list[Row]:
    """One row for each type. The newer pack's wins, unless it says no more than its key."""
    by_key: dict[str | None, Row] = {}
    for pack in packs:
        for row in pack.rows("schema_types"):
            if row.get("key") not in by_key or not is_plain_type(row):
                by_key[row.get("key")] = dict(row)
    return list(by_key.values())


def carry_columns(pack: Pack, graph: Graph, merged: Contents) -> list[str]:
    """Copy a pack's own columns to the rows that its rows became. `graph` is the pack as read.

    Returns a warning for each column with a value that finds its place taken, or its row gone.
    """
    targets: dict[Hashable, Row] = {}
    for table, key, row in _keyed_rows(merged):
        targets[table, key] = row

    stored = stored_graph(pack)
    types = [row for row in pack.rows("schema_types") if not is_plain_type(row)]
    own_graph = Graph(graph.entities, stored.edges, stored.thinks)
    own = Contents(pack.manifest, pack.shards, pack.rows("commits"), own_graph, types)
    rows = list(_keyed_rows(own))
    rows += [("manifest", None, row) for row in pack.rows("manifest")]  # it is written anew

    lost: Counter[str] = Counter()
    for table, key, row in rows:
        target = targets.get((table, key))
        for column in _own_columns(table, row):
            if target is not None and target.get(column) in (None, "", row[column]):
                target[column] = row[column]
            else:
                lost[f"{table}.{column}"] += 1
    return [
        f"{pack.path}: values of the column {as_text(column)} ({count}) are not carried over, "
        "since the merged rows have other values or no place for them"
        for column, count in lost.items()
    ]


def _own_columns(table: str, row: Row) -> list[str]:
    """The filled columns of a row that a rebuild from the source would not bring back."""
    columns = [column for column in row if column not in COLUMNS[table]]
    columns += _NOT_IN_THE_SOURCE.get(table, ())
    return [column for column in columns if row.get(column) not in (None, "")]


def _keyed_rows(contents: Contents) -> Iterator[tuple[str, Hashable, Row]]:
    """Each row after its table, and after a key that a merge does not change."""
    for shard in contents.shards:
        yield "lmd_source", shard["content"], shard
    for commit in contents.commits:
        yield "commits", commit["sha"], commit
    for row in contents.schema_types:
        yield "schema_types", row.get("key"), row
    graph = contents.graph
    for entity in graph.entities:
        yield "entities", entity.handle, entity.row
    for edge in graph.edges:
        yield "edges", (graph.handle_of(edge.src), graph.handle_of(edge.dst), edge.role), edge.row
    for think in graph.thinks:
        version = (think.id, moment(think.at), think.deleted, think.prose)
        yield "thinks", (graph.handle_of(think.host), version), think.row


def parts_left_behind(pack: Pack) -> list[str]:
    """A warning for each part of the file that holds no rows of its own, or is an index (§2.3)."""
    parts = [f"the {kind} {as_text(name)}" for name, kind in pack.others.items()]
    for name in pack.filled_extras:
        if is_accelerator(name) and not name.startswith("entities_fts_"):
            parts.append(f"the search index {as_text(name)}")
    for name, table in pack.tables.items():
        parts += [f"the generated column {as_text(f'{name}.{one}')}" for one in table.generated]
    return [f"{pack.path}: {part} is not carried over" for part in parts]
