"""Level 0: what a pack holds, from its tables when they are current and from its source when they are not."""

from pathlib import Path

from memref.formats.laplaspack import container, names
from memref.formats.laplaspack.graph import Edge, Entity, Graph, Think
from memref.formats.laplaspack.tables import GRAPH_TABLES, Pack
from memref.io.errors import InputError
from memref.io.pointer import Json


def stored_graph(pack: Pack) -> Graph:
    entities, edges, thinks = (
        pack.rows(table) if pack.can_use(table) else [] for table in GRAPH_TABLES
    )
    return Graph(
        [*map(Entity.from_row, entities)],
        [*map(Edge.from_row, edges)],
        [*map(Think.from_row, thinks)],
    )


def needs_rebuild(pack: Pack) -> bool:
    is_whole = all(map(pack.can_use, GRAPH_TABLES)) and "stable_id" not in pack.lacks("entities")
    return not (is_whole and pack.manifest.get("format_version") == names.VERSION and pack.is_fresh)


def graph_of(pack: Pack) -> Graph:
    if pack.shards and needs_rebuild(pack):
        from memref.formats.laplaspack.compiler import Source

        return Source(pack.shards, is_merged=pack.is_merged).graph
    if not pack.can_use("entities") and not pack.can_use("lmd_source"):
        raise InputError(
            "has neither a readable `lmd_source` nor a readable `entities` table", pack.path
        )
    if not pack.shards and (
        damaged := [table for table in GRAPH_TABLES if table in pack.unreadable]
    ):
        raise InputError(
            f"has no source from which to rebuild its damaged `{damaged[0]}` table", pack.path
        )
    return stored_graph(pack)


def read(path: Path) -> Json:
    pack = container.load(path)
    graph = graph_of(pack)
    entity_keys = ("id", "label", "type", "layer", "stable_id", "fields")
    return {
        "manifest": pack.manifest,
        "entities": [
            {key: getattr(entity, key) for key in entity_keys} for entity in graph.entities
        ],
        "edges": [
            {"src": graph.label_of(one.src), "dst": graph.label_of(one.dst), "role": one.role}
            | {"kind": names.kind_of(one.role)}
            for one in graph.edges
        ],
        "thinks": [think.as_json() for think in graph.current_thinks()],
    }


def source(path: Path) -> dict[str, str]:
    """The LMD, by shard."""
    pack = container.load(path)
    require_source(pack)
    return dict(sorted((shard["shard_id"] or "", shard["content"]) for shard in pack.shards))


def require_source(pack: Pack) -> None:
    if not pack.can_use("lmd_source") or not pack.shards:
        raise InputError("has no readable source in `lmd_source`", pack.path)
