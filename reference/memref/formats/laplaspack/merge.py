"""The class-2 merge (§3.9). The result does not depend on which pack comes first."""

from dataclasses import replace
from pathlib import Path

from memref.formats.laplaspack import container, names, reader, seal, store, union, writer
from memref.formats.laplaspack.graph import Edge, Entity, Graph, as_text
from memref.formats.laplaspack.tables import (
    CANONICAL,
    COLUMNS,
    Pack,
    Row,
    Table,
    is_accelerator,
    moment,
)
from memref.io.errors import InputError
from memref.rules.findings import excerpt

_CLAIMS = ("what", "why")


def merge(
    first: Path, second: Path, output: Path, *, owner: str = "", materialize: bool = False
) -> list[str]:
    """Returns a warning for each thing that could not be carried over."""
    packs = sorted((_load(path) for path in (first, second)), key=_age)
    graphs = [_graph(pack) for pack in packs]
    refuse_collisions(packs, graphs)
    graph = union.unite(
        [(pack.path.name, graph) for pack, graph in zip(packs, graphs, strict=True)]
    )
    if materialize:
        graph = _with_siblings(graph)
    shards, time = _shards(packs), writer.now()
    commits = list(
        {row["sha"]: row for pack in reversed(packs) for row in pack.rows("commits")}.values()
    )
    commits.sort(key=lambda row: moment(row["time"]))
    head = writer.unused_head(shards, commits)
    commits.append(writer.commit(head, time, owner, [pack.head for pack in packs]))
    titles = [pack.manifest.get("name") or pack.path.stem for pack in packs]
    manifest = {key: value for pack in packs for key, value in pack.manifest.items()}
    manifest = {
        key: value for key, value in manifest.items() if key not in (*seal.KEYS, "dense_model")
    }
    manifest |= writer.new_manifest(head, time)
    manifest |= {"name": " + ".join(titles), "owner": owner, "merged_from": as_text(titles)}
    types = [row for pack in packs for row in pack.rows("schema_types")]
    store.write(output, manifest, shards, commits, graph, _unknown_tables(packs), types)
    return [
        f"{pack.path}: the {kind} {excerpt(name)} is not carried over"
        for pack in packs
        for name, kind in pack.others.items()
        if not is_accelerator(name)
    ]


def refuse_collisions(packs: list[Pack], graphs: list[Graph]) -> None:
    ours = {entity.id: entity for entity in graphs[0].entities}
    pairs = ((ours[entity.id], entity) for entity in graphs[1].entities if entity.id in ours)
    if clashes := [
        f"[[{one.label}]] in {packs[0].path} and [[{other.label}]] in {packs[1].path}"
        for one, other in pairs
        if not one.stable_id or one.stable_id != other.stable_id
    ]:
        advice = "give both one `>>id:` if they are the same, and rename one if not"
        raise InputError(f"nodes share a slug but no stable id: {'; '.join(clashes)}; {advice}")


def _load(path: Path) -> Pack:
    pack = container.load(path, everything=True)
    reader.require_source(pack)
    lost = [name for name in pack.unreadable if name not in COLUMNS] + [
        name for name in CANONICAL if pack.lacks(name)
    ]
    if lost:
        raise InputError(
            f"has a damaged or incomplete table, {excerpt(lost[0])}, which a merge would lose", path
        )
    return pack


def _age(pack: Pack) -> tuple[object, ...]:
    return max(moment(shard["time"]) for shard in pack.shards), pack.head, as_text(pack.manifest)


def _graph(pack: Pack) -> Graph:
    """A rebuild cannot bring back a column that the source does not hold."""
    graph, rows = reader.graph_of(pack), {row.get("id"): row for row in pack.rows("entities")}
    for entity in graph.entities:
        entity.row = rows.get(entity.id, {}) | entity.row
    return graph


def _shards(packs: list[Pack]) -> list[Row]:
    """Shards of one pack are renamed together, since their order decides between their fields."""
    kept: list[Row] = []
    for pack in reversed(packs):
        stamped = [
            shard | {"commit_sha": shard["commit_sha"] or pack.head} for shard in pack.shards
        ]
        have, taken = (
            {(one["commit_sha"], one["content"]) for one in kept},
            {one["shard_id"] for one in kept},
        )
        new = [shard for shard in stamped if (shard["commit_sha"], shard["content"]) not in have]
        while any(shard["shard_id"] in taken for shard in new):
            new = [shard | {"shard_id": f"{pack.head}::{shard['shard_id']}"} for shard in new]
        kept = new + kept
    return kept


def _unknown_tables(packs: list[Pack]) -> dict[str, Table]:
    """Rows from both packs may break a table's constraints, so a table that differs between them loses those."""
    tables: dict[str, Table] = {}
    for pack in packs:
        for name, table in pack.tables.items():
            if name not in COLUMNS and (held := tables.setdefault(name, table)) != table:
                known = set(map(repr, held.rows))
                rows = held.rows + [row for row in table.rows if repr(row) not in known]
                tables[name] = Table(list(dict.fromkeys(held.columns + table.columns)), rows)
    return tables


def _with_siblings(graph: Graph) -> Graph:
    """Each losing claim becomes a node that contradicts the winner."""
    siblings: dict[str, Entity] = {}
    edges = list(graph.edges)
    for entity in graph.entities:
        for key, record in union.conflicts_of(entity.fields):
            label = f"{entity.label} · per {record.get('from')}"
            if key in _CLAIMS and not graph.resolve(label):
                sibling = replace(
                    entity, id=names.slug(label), label=label, stable_id=None, fields={}
                )
                siblings.setdefault(sibling.id, sibling).fields[key] = record.get("value")
                stamp = {"commit_sha": entity.row.get("commit_sha"), "time": entity.row.get("time")}
                edges.append(Edge(label, entity.label, "contradicts", stamp))
    return Graph([*graph.entities, *siblings.values()], union.distinct_edges(edges), graph.thinks)
