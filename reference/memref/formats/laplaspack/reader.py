"""Level 0 (§6): what a pack holds.

That comes from its tables when they are current, and from its source when they are not.
"""

from pathlib import Path

from memref.formats.laplaspack import container, coverage, names
from memref.formats.laplaspack.compiler import compile_source
from memref.formats.laplaspack.graph import Graph, stored_graph
from memref.formats.laplaspack.tables import GRAPH_TABLES, Pack, shard_id
from memref.io.errors import InputError
from memref.io.pointer import Json


def read(path: Path) -> Json:
    """The manifest, the entities, the edges and the current thinks."""
    pack = container.load(path)
    graph = graph_of(pack)
    edges = []
    for edge in graph.edges:
        ends = {"src": graph.label_of(edge.src), "dst": graph.label_of(edge.dst)}
        edges.append({**edge.as_json(), **ends})
    return {
        "manifest": pack.manifest,
        "entities": [entity.as_json() for entity in graph.entities],
        "edges": edges,
        "thinks": [think.as_json() for think in graph.current_thinks()],
    }


def source(path: Path) -> dict[str, str]:
    """The LMD, by shard."""
    pack = container.load(path)
    require_source(pack)
    return {shard_id(shard): shard["content"] for shard in sorted(pack.shards, key=shard_id)}


def graph_of(pack: Pack) -> Graph:
    """An old or stale pack is rebuilt in memory, and never refused for that (VERSIONING §5)."""
    if pack.has_seal:  # serve nothing that could have been added without breaking the signature
        pack = coverage.examine(pack).signed
    if pack.shards and needs_rebuild(pack):
        return compile_source(pack.shards, is_merged=pack.is_merged).graph

    if not pack.can_use("entities") and not pack.can_use("lmd_source"):
        cause = "has neither a readable `lmd_source` nor a readable `entities` table"
        raise InputError(cause, pack.path)
    for table in GRAPH_TABLES:
        if table in pack.unreadable and not pack.shards:
            cause = f"has no source from which to rebuild its damaged `{table}` table"
            raise InputError(cause, pack.path)
    return stored_graph(pack)


def needs_rebuild(pack: Pack) -> bool:
    """Whether a derived table is absent (§2), of another version, or stale (§5)."""
    if not all(pack.can_use(table) for table in GRAPH_TABLES):
        return True
    if "stable_id" in pack.lacks("entities"):
        return True
    return pack.manifest.get("format_version") != names.VERSION or not pack.is_fresh


def require_source(pack: Pack) -> None:
    if not pack.can_use("lmd_source") or not pack.shards:
        raise InputError("has no readable source in `lmd_source`", pack.path)
