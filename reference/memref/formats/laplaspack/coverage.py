"""What a pack holds that its seal does not vouch for (E12).

Digest v1 leaves out every further table and column, several of the spec's own columns, and the
order of rows. Anyone can change those without breaking the signature. Such a value counts as
covered only when it is empty, or when it follows from what was signed.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from memref.formats.laplaspack import digest, lmd, names
from memref.formats.laplaspack.compiler import compile_source
from memref.formats.laplaspack.graph import Graph, Think, parsed, stored_graph
from memref.formats.laplaspack.tables import (
    COLUMNS,
    SEAL_KEYS,
    Pack,
    Row,
    abbreviates,
    builds_of,
    moment,
    source_hash,
)

_EMPTY = (None, "")
_LISTS = ("mentions_json", "then_json")


@dataclass(frozen=True)
class Coverage:
    gaps: list[str]  # each part outside the seal, in words such as "the table `x_notes`"
    signed: Pack  # a copy whose source and graph have nothing from those parts


def examine(pack: Pack) -> Coverage:
    """The signature itself is not checked here; `seal.state` does that."""
    gaps = list(_further_parts(pack))

    # 1. Copy the tables, apart from any that the digest skips.
    signed = replace(pack, tables={})
    for name, table in pack.tables.items():
        if name in digest.TABLES and digest.skips(pack, name):
            gaps.append(f"the rows of `{name}`, which lacks a column of the digest")
        else:
            signed.tables[name] = replace(table, rows=[dict(row) for row in table.rows])
    stored = stored_graph(signed)

    # 2. Hold the stamps to the signed commits.
    for name in sorted(_correct_stamps(signed, stored)):
        gaps.append(f"`commit_sha` and `time` in `{name}`, which do not follow from the commits")

    # 3. Hold the other columns, and the order of rows, to the signed source.
    source = compile_source(signed.shards, is_merged=signed.is_merged).graph
    for column in sorted(_clear_entity_columns(stored, source) | _clear_lists(stored, source)):
        gaps.append(f"the column `{column}`, which does not follow from the source")
    if _tie_is_reordered(stored, source):
        gaps.append("the order of `thinks`, which decides between two versions of one time")
        del signed.tables["thinks"]
    if not _types_are_plain(signed, source):
        gaps.append("the table `schema_types`")

    # 4. The digest escapes nothing, so two rows hash like one whose field holds them both.
    for name in digest.TABLES:
        if _holds_a_mark(pack, name):
            gaps.append(f"the bounds of the fields in `{name}`, as one holds a separator byte")
    return Coverage(gaps, signed)


def _further_parts(pack: Pack) -> Iterator[str]:
    """The tables, views and columns that the spec does not list, and its accelerators."""
    for name, kind in pack.others.items():
        if kind != "trigger":  # a trigger serves no rows
            yield f"the {kind} `{name}`"
    for name in pack.filled_extras:
        holder = name.rpartition("_")[0]  # SQLite keeps a virtual table `x` in `x_data` and others
        if pack.others.get(holder) != "virtual table":
            yield f"the table `{name}`"
    keys = Counter(row.get("key") for row in pack.rows("manifest"))
    for key in SEAL_KEYS:
        if keys[key] > 1:  # the digest leaves out every row with such a key
            yield f"the further rows for `{key}` in `manifest`"
    for name, known in COLUMNS.items():
        if name not in pack.tables:
            continue
        table = pack.tables[name]
        for column in table.generated:
            yield f"the column `{name}.{column}`"
        for column in table.columns:
            if column not in known and any(row[column] not in _EMPTY for row in table.rows):
                yield f"the column `{name}.{column}`"


def _correct_stamps(pack: Pack, stored: Graph) -> set[str]:
    """Leave each row the stamp that the commits bear out. Returns the tables that had another."""
    times = {commit["sha"]: commit["time"] for commit in pack.rows("commits")}
    has_several_commits = len(times) > 1
    sole_commit = next(iter(times)) if len(times) == 1 else None
    changed = set()

    def stamp(table: str, row: Row, sha: str | None) -> None:
        for column, value in (("commit_sha", sha), ("time", times.get(sha))):
            if row.get(column) not in (*_EMPTY, value):
                changed.add(table)
            row[column] = value

    # 1. Among several commits, only the hash shows which brought a shard, and so stated its rows.
    stated_by: dict[Hashable, set[str | None]] = defaultdict(set)
    for sha, build in builds_of(pack.shards).items():
        if not has_several_commits:
            proven = sole_commit
        elif sha in times and abbreviates(sha, source_hash(build)):
            proven = sha
            for _, key, _ in _keyed_rows(compile_source(build).graph):
                stated_by[key].add(sha)
        else:
            proven = None
            changed.add("lmd_source")  # even an empty stamp changes which build wins
        for shard in build:
            stamp("lmd_source", shard, proven)

    # 2. A row may name a commit that stated it, or the head, which holds every row.
    head = pack.head
    for table, key, row in _keyed_rows(stored):
        sha = row.get("commit_sha")
        possible = stated_by.get(key, times)  # no build states a node that a merge made
        is_head = sha == head and sha in times
        stamp(table, row, sha if sha in possible or is_head else sole_commit)
    return changed


def _keyed_rows(graph: Graph) -> Iterator[tuple[str, Hashable, Row]]:
    """Each row after its table, and a key that is the same in every build that states it."""
    for entity in graph.entities:
        yield "entities", entity.handle, entity.row
    for edge in graph.edges:
        ends = (graph.handle_of(edge.src), graph.handle_of(edge.dst))
        yield "edges", (ends, edge.role), edge.row
    for think in graph.thinks:
        yield "thinks", (graph.handle_of(think.host), think.prose), think.row


def _clear_entity_columns(stored: Graph, source: Graph) -> set[str]:
    """Empty each sigil and count that the source does not give. Returns their columns."""
    cleared = set()
    for entity in stored.entities:
        # A node that a merge made of a losing claim has the sigil of the one it is named after.
        declared = source.resolve(entity.handle) or source.resolve(entity.label.split(" · ")[0])
        sigils = [node.sigil for node in declared.nodes] if declared else []
        # The spec does not say what `refs` counts.
        allowed: dict[str, list[str | None]] = {"sigil": sigils, "refs": ["0"]}
        for column, values in allowed.items():
            if entity.row.get(column) not in (*_EMPTY, *values):
                entity.row[column] = None
                cleared.add(f"entities.{column}")
    return cleared


def _clear_lists(stored: Graph, source: Graph) -> set[str]:
    """The same for mentions and predecessors, which a reader then takes from the signed body."""

    def meaning(column: str, items: list[Any]) -> Hashable:
        texts = [str(item) for item in items]
        if column == "mentions_json":  # each is a label, a slug or a stable id (E6)
            texts = [source.handle_of(text) for text in texts]
        return column, frozenset(texts)

    def lists_in(body: str) -> set[Hashable]:
        mentions = meaning("mentions_json", lmd.mentions_in(body))
        return {mentions, meaning("then_json", lmd.predecessors_in(body))}

    # A writer may keep those lines out of the stored body, so the source counts too.
    authored: dict[Hashable, set[Hashable]] = defaultdict(set)
    for think in source.thinks:
        authored[_version(think, source), think.prose].update(lists_in(think.body))

    cleared = set()
    for think in stored.thinks:
        in_source = authored[_version(think, stored), think.prose]
        for column in _LISTS:
            if not think.row.get(column):
                continue
            items = parsed(think.row[column], list)
            listed = None if items is None else meaning(column, items)
            if listed not in in_source and listed not in lists_in(think.body):
                think.row[column] = None
                cleared.add(f"thinks.{column}")
    return cleared


def _tie_is_reordered(stored: Graph, source: Graph) -> bool:
    """Of two versions at one instant the later row wins, so it must be the later in the source."""
    counts = Counter(_version(think, stored) for think in stored.thinks if think.id)
    last_stored = {_version(think, stored): think for think in stored.thinks}
    last_authored = {_version(think, source): think for think in source.thinks}
    for version, count in counts.items():
        authored = last_authored.get(version)
        if count > 1 and authored and _state(last_stored[version]) != _state(authored):
            return True
    return False


def _version(think: Think, graph: Graph) -> Hashable:
    return graph.handle_of(think.host), think.id, moment(think.at)


def _state(think: Think) -> Hashable:
    progress = (think.status, think.due) if think.type == "todo" else None  # E18
    return think.type, think.prose, think.deleted, progress


def _types_are_plain(pack: Pack, source: Graph) -> bool:
    """Whether `schema_types`, which is not hashed at all, only lists types of the source."""
    if "schema_types" in pack.unreadable:
        return False
    types = {row.get("type") for row in pack.rows("entities")}
    for entity in source.entities:
        types.update(entity.values_of("type"))
    return all(row.get("key") in types and is_plain_type(row) for row in pack.rows("schema_types"))


def is_plain_type(row: Row) -> bool:
    """Whether a row of `schema_types` says no more than its key does."""
    key = row.get("key")
    plain = {"key": key, "label": key, "layer": names.layer_of(key)}
    return all(value in (*_EMPTY, plain.get(column)) for column, value in row.items())


def _holds_a_mark(pack: Pack, table: str) -> bool:
    text = "".join("".join(fields) for fields in digest.hashed_rows(pack, table))
    return any(mark in text for mark in (digest.TABLE_MARK, digest.ROW_MARK, digest.FIELD_MARK))
