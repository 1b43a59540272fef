"""Derives the graph from the source."""

from dataclasses import replace

from memref.formats.laplaspack import lmd, names, union
from memref.formats.laplaspack.graph import Edge, Entity, Graph, Think
from memref.formats.laplaspack.tables import STAMP, Row, builds_of, moment


class Source:
    """Parsed shards, the oldest first."""

    def __init__(self, shards: list[Row], *, is_merged: bool = False) -> None:
        self.shards = sorted(
            shards, key=lambda shard: (moment(shard.get("time")), shard.get("shard_id") or "")
        )
        self.documents = [lmd.parse(shard["content"]) for shard in self.shards]
        numbered = [shard | {"number": number} for number, shard in enumerate(self.shards)]
        if is_merged:  # each build had labels of its own, and only stable ids join them (E16)
            builds = builds_of(numbered).values()
            self.graph = union.unite(
                [(build[0].get("shard_id") or "", self._compile(build)) for build in builds]
            )
        else:
            self.graph = self._compile(numbered)

    def _compile(self, shards: list[Row]) -> Graph:
        entities: dict[str, Entity] = {}
        edges: list[Edge] = []
        thinks: list[Think] = []
        for shard in shards:
            document, stamp = (
                self.documents[shard["number"]],
                {column: shard.get(column) for column in STAMP},
            )
            for node in document.nodes:
                _declare(entities, node, stamp)
            edges += (_edge(link, stamp) for link in document.links)
            thinks += (_think(fence, stamp) for fence in document.fences)
        known = Graph(list(entities.values()), [], [])
        edges = [
            replace(edge, src=known.label_of(edge.src), dst=known.label_of(edge.dst))
            for edge in edges
        ]
        thinks = [replace(think, host=known.id_of(think.host)) for think in thinks]
        return Graph(known.entities, union.distinct_edges(edges), thinks)


def _declare(entities: dict[str, Entity], node: lmd.Node, stamp: Row) -> None:
    id = names.slug(node.label)
    entity = entities.setdefault(id, Entity(id, node.label, None, None, {}, {}))
    entity.nodes.append(node)
    entity.fields |= {one.key: one.value for one in node.properties}
    entity.type, entity.stable_id = (
        entity.fields.get("type") or None,
        entity.fields.get("id") or None,
    )
    entity.row |= stamp | {"sigil": node.sigil or entity.row.get("sigil")}


def _edge(link: lmd.Link, stamp: Row) -> Edge:
    spelling = link.spelling or ""
    src, dst = (link.dst, link.src) if spelling.lower() in names.INVERSES else (link.src, link.dst)
    return Edge(src, dst, names.edge_role(spelling) or link.spelling, stamp, link)


def _think(fence: lmd.Fence, stamp: Row) -> Think:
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
