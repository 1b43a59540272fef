"""Derives the graph from the source (§5)."""

from dataclasses import dataclass
from datetime import datetime

from memref.formats.laplaspack import lmd, names, union
from memref.formats.laplaspack.graph import Edge, Entity, Graph, Think
from memref.formats.laplaspack.tables import Row, moment, shard_id, stamp_of


@dataclass(frozen=True)
class Shard:
    """One row of `lmd_source`, parsed."""

    row: Row
    document: lmd.Document


@dataclass(frozen=True)
class Source:
    """The parsed shards of a pack, and the graph that they give."""

    shards: list[Shard]  # the oldest first
    graph: Graph


def compile_source(rows: list[Row], *, is_merged: bool = False) -> Source:
    """`rows` are those of `lmd_source`."""
    shards = [Shard(row, lmd.parse(row["content"])) for row in sorted(rows, key=_age)]
    if not is_merged:
        return Source(shards, _compile(shards))

    # Each build of a merged pack had labels of its own, and only stable ids join them (E16).
    builds: dict[str | None, list[Shard]] = {}  # by commit
    for shard in shards:
        builds.setdefault(shard.row.get("commit_sha"), []).append(shard)
    parts = [union.Part(shard_id(build[0].row), _compile(build)) for build in builds.values()]
    return Source(shards, union.unite(parts))


def _age(row: Row) -> tuple[datetime, str]:
    return moment(row.get("time")), shard_id(row)


def _compile(shards: list[Shard]) -> Graph:
    # 1. The nodes of all shards come first, since a link may precede the nodes that it names.
    entities: dict[str, Entity] = {}
    for shard in shards:
        stamp = stamp_of(shard.row)
        for node in shard.document.nodes:
            id = names.slug(node.label)
            if id not in entities:
                entities[id] = Entity(id, node.label)
            declare(entities[id], node, stamp)
    declared = Graph(list(entities.values()))

    # 2. An edge names its ends by label, and a think its host by slug (E6).
    edges = []
    thinks = []
    for shard in shards:
        stamp = stamp_of(shard.row)
        for link in shard.document.links:
            edge = edge_of(link, stamp)
            edge.src = declared.label_of(edge.src)
            edge.dst = declared.label_of(edge.dst)
            edges.append(edge)
        for fence in shard.document.fences:
            think = _think_of(fence, stamp)
            think.host = declared.id_of(think.host)
            thinks.append(think)
    return Graph(declared.entities, union.distinct_edges(edges), thinks)


def declare(entity: Entity, node: lmd.Node, stamp: Row) -> None:
    """Add one declaration to its entity. Several merge field by field, and the last wins (§3.5)."""
    entity.nodes.append(node)
    for one in node.properties:
        entity.fields[one.key] = one.value
    entity.type = entity.fields.get("type") or None
    entity.stable_id = entity.fields.get("id") or None  # it is never minted here (§3.1)
    entity.row.update(stamp)
    entity.row["sigil"] = node.sigil or entity.row.get("sigil")


def edge_of(link: lmd.Link, stamp: Row) -> Edge:
    """A known role gets its canonical spelling (§3.3), and any other stays as it was typed."""
    role = names.edge_role(link.spelling or "") or link.spelling
    if names.is_inverse(link.spelling):
        return Edge(link.dst, link.src, role, stamp, link)
    return Edge(link.src, link.dst, role, stamp, link)


def _think_of(fence: lmd.Fence, stamp: Row) -> Think:
    given = {key: value for key, value in fence.attributes.items() if value}
    return Think(
        host=given.get("on", ""),
        id=given.get("id"),
        type=fence.type,
        body="\n".join(fence.body).strip(),
        author=given.get("by", "").removeprefix("@") or None,
        at=given.get("at"),
        status=given.get("status"),
        due=given.get("due"),
        deleted=given.get("deleted") in ("true", "1", "yes"),
        row=stamp,
        line=fence.line,
    )
