"""The class-2 merge (§3.9). The result does not depend on which pack comes first."""

from dataclasses import replace
from pathlib import Path

from memref.formats.laplaspack import container, extensions, names, reader, store, union, writer
from memref.formats.laplaspack.graph import Edge, Entity, Graph, as_text
from memref.formats.laplaspack.tables import (
    CANONICAL,
    COLUMNS,
    MANIFEST_KEYS,
    SEAL_KEYS,
    Pack,
    Row,
    moment,
    stamp_of,
)
from memref.io.errors import InputError
from memref.io.output import Writer

_CLAIM_KEYS = ("what", "why")


def merge(
    first: Path,
    second: Path,
    output: Path,
    *,
    owner: str = "",
    materialize: bool = False,
    overwrite: bool = False,
) -> list[str]:
    """Returns a warning for each thing that is not carried over. Steps 1 to 5 are the spec's."""
    destination = Writer(inputs=[first, second], overwrite=overwrite)
    destination.require_allowed(output)
    packs = sorted([_load(first), _load(second)], key=age)

    # 1, 2 and 4. Identity, entities, edges and thinks.
    parts = [union.Part(pack.path.name, _graph(pack)) for pack in packs]
    refuse_collisions(packs, [part.graph for part in parts])
    graph = union.unite(parts)

    # 3. Conflicts as knowledge.
    if materialize:
        graph = _with_siblings(graph)
    for items in (graph.entities, graph.edges, graph.thinks):
        for item in items:
            item.row = dict(item.row)  # the steps below change rows, and items may share one

    # 5. Provenance: all commits stay, and a new one has both heads as parents.
    shards = _shards(packs)
    commits = _commits(packs)
    _redate_shared_builds(packs, shards, graph)
    head = writer.new_sha(shards, taken={commit["sha"] for commit in commits})
    time = writer.now()
    commits.append(writer.commit(head, time, owner, [pack.head for pack in packs]))

    # The old seals would not match, so the manifest has none.
    manifest = {**_manifest(packs), **writer.new_manifest(head, time), "owner": owner}

    # Beyond the spec's steps: what it does not know survives, or is named.
    types = extensions.schema_types(packs)
    tables = extensions.unknown_tables(packs)
    contents = store.Contents(manifest, shards, commits, graph, types, tables)
    warnings = []
    for pack, part in zip(packs, parts, strict=True):
        warnings += extensions.carry_columns(pack, part.graph, contents)
        warnings += extensions.parts_left_behind(pack)
        warnings += _replaced_keys(pack, manifest)
    store.write(contents, output, destination)
    return warnings


def age(pack: Pack) -> tuple[object, ...]:
    """What the two packs are sorted by, the older first."""
    latest = max(moment(shard["time"]) for shard in pack.shards)
    return latest, pack.head, as_text(pack.manifest)


def refuse_collisions(packs: list[Pack], graphs: list[Graph]) -> None:
    """Identity is declared and never guessed, so equal slugs need a shared stable id (E17)."""
    older = {entity.id: entity for entity in graphs[0].entities}
    clashes = []
    for new in graphs[1].entities:
        old = older.get(new.id)
        if old and (not old.stable_id or old.stable_id != new.stable_id):
            clashes.append(
                f"[[{old.label}]] in {packs[0].path} and [[{new.label}]] in {packs[1].path}"
            )
    if clashes:
        advice = "give both one `>>id:` if they are the same, and rename one if not"
        raise InputError(f"nodes share a slug but no stable id: {'; '.join(clashes)}; {advice}")


def _load(path: Path) -> Pack:
    pack = container.load(path, everything=True)
    reader.require_source(pack)
    # A derived table can be rebuilt, but no other can.
    lost = [name for name in pack.unreadable if name not in COLUMNS]
    lost += [name for name in CANONICAL if pack.lacks(name)]
    if lost:
        cause = f"has a damaged or incomplete table, {as_text(lost[0])}, which a merge would lose"
        raise InputError(cause, path)
    return pack


def _graph(pack: Pack) -> Graph:
    """A rebuild cannot bring back a column that the source does not hold, so those are added."""
    graph = reader.graph_of(pack)
    stored = {row.get("id"): row for row in pack.rows("entities")}
    for entity in graph.entities:
        entity.row = {**stored.get(entity.id, {}), **entity.row}
    return graph


def _with_siblings(graph: Graph) -> Graph:
    """Each losing claim becomes a node that contradicts the winner."""
    siblings: dict[str, Entity] = {}
    edges = list(graph.edges)
    for entity in graph.entities:
        for key, record in union.conflicts_of(entity.fields):
            label = f"{entity.label} · per {record.get('from')}"
            if key not in _CLAIM_KEYS or graph.resolve(label):
                continue
            id = names.slug(label)
            if id not in siblings:
                siblings[id] = replace(entity, id=id, label=label, stable_id=None, fields={})
            siblings[id].fields[key] = record.get("value")
            edges.append(Edge(label, entity.label, "contradicts", stamp_of(entity.row)))
    return Graph([*graph.entities, *siblings.values()], union.distinct_edges(edges), graph.thinks)


def _shards(packs: list[Pack]) -> list[Row]:
    """The source of both packs. A shard that both have from one commit stands once."""
    older, newer = packs
    kept = _stamped_shards(newer)
    held = {(shard["commit_sha"], shard["content"]) for shard in kept}
    added = []
    for shard in _stamped_shards(older):
        if (shard["commit_sha"], shard["content"]) not in held:
            added.append(shard)

    # A pack's shards are renamed together, since their order decides between their fields.
    taken = {shard["shard_id"] for shard in kept}
    while any(shard["shard_id"] in taken for shard in added):
        for shard in added:
            shard["shard_id"] = f"{older.head}::{shard['shard_id']}"
    return added + kept


def _stamped_shards(pack: Pack) -> list[Row]:
    return [{**shard, "commit_sha": shard["commit_sha"] or pack.head} for shard in pack.shards]


def _commits(packs: list[Pack]) -> list[Row]:
    by_sha = {}
    for pack in packs:
        for commit in pack.rows("commits"):
            by_sha[commit["sha"]] = dict(commit)
    return sorted(by_sha.values(), key=lambda commit: moment(commit["time"]))


def _redate_shared_builds(packs: list[Pack], shards: list[Row], graph: Graph) -> None:
    """One source that was built twice has one hash, so its rows take the commit that stays."""
    older, newer = packs
    older_shas = {commit["sha"] for commit in older.rows("commits")}
    times = {}
    for commit in newer.rows("commits"):
        if commit["sha"] in older_shas and commit["time"]:
            times[commit["sha"]] = commit["time"]
    rows = list(shards)
    for items in (graph.entities, graph.edges, graph.thinks):
        rows += [item.row for item in items]
    for row in rows:
        if row.get("commit_sha") in times:
            row["time"] = times[row["commit_sha"]]


def _manifest(packs: list[Pack]) -> dict[str, str]:
    """Unknown keys survive (VERSIONING §2). The embeddings do not, so nor does their model."""
    manifest = {}
    for pack in packs:
        for key, value in pack.manifest.items():
            if key not in (*SEAL_KEYS, "dense_model") and (value or key not in manifest):
                manifest[key] = value
    titles = [pack.manifest.get("name") or pack.path.stem for pack in packs]
    manifest["name"] = " + ".join(titles)
    manifest["merged_from"] = as_text(titles)
    return manifest


def _replaced_keys(pack: Pack, manifest: dict[str, str]) -> list[str]:
    warnings = []
    for key, value in pack.manifest.items():
        if value and key not in MANIFEST_KEYS and manifest[key] != value:
            lost = f"the manifest's {as_text(key)} is not carried over"
            warnings.append(f"{pack.path}: {lost}, since the newer pack has another value")
    return warnings
