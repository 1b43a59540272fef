"""Unites graphs by declared identity: steps 1, 2 and 4 of §3.9.

Both a merge and the rebuild of a merged pack come through here.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from memref.formats.laplaspack.graph import Edge, Entity, Graph, Think, as_text
from memref.formats.laplaspack.names import AKA, CONFLICTS
from memref.formats.laplaspack.tables import moment
from memref.io.pointer import Json


@dataclass(frozen=True)
class Part:
    """One of the graphs to unite."""

    origin: str  # the name that its losing values are recorded under
    graph: Graph


@dataclass(frozen=True, slots=True)
class Version:
    """An entity as one part has it."""

    origin: str
    entity: Entity


def unite(parts: list[Part]) -> Graph:
    """The steps have the spec's numbers. Step 3 is optional, and `merge` takes it."""
    # 1. Rows are one node when they have one identity.
    versions: dict[str, list[Version]] = {}
    for part in parts:
        for entity in part.graph.entities:
            versions.setdefault(identity(entity), []).append(Version(part.origin, entity))

    # 2. The versions of a node merge field by field.
    united = {key: unify(found) for key, found in versions.items()}
    whole = Graph(list(united.values()))

    def winning_label(name: str, part: Part) -> str:
        entity = part.graph.resolve(name)
        return united[identity(entity)].label if entity else whole.label_of(name)

    # 4. Edges and raw thinks are united as sets, under the labels that won.
    edges = []
    thinks: dict[str, Think] = {}
    for part in parts:
        for edge in part.graph.edges:
            src = winning_label(edge.src, part)
            dst = winning_label(edge.dst, part)
            edges.append(replace(edge, src=src, dst=dst))
        for think in part.graph.thinks:
            moved = replace(think, host=whole.id_of(winning_label(think.host, part)))
            thinks.setdefault(as_text([moved.as_json(), moved.deleted]), moved)
    return Graph(whole.entities, distinct_edges(edges), list(thinks.values()))


def identity(entity: Entity) -> str:
    """Only a stable id joins two packs' nodes. `merge` has refused equal slugs without one."""
    return f"id {entity.stable_id}" if entity.stable_id else f"slug {entity.id}"


def rank(entity: Entity) -> tuple[Any, ...]:
    """The later version wins. Content breaks a tie, so the order of the packs never matters."""
    return moment(entity.row.get("time")), entity.label, as_text(entity.fields)


def unify(versions: list[Version]) -> Entity:
    """One entity from all its versions."""
    if len(versions) == 1:
        return versions[0].entity
    newest_first = sorted(versions, key=lambda version: rank(version.entity), reverse=True)
    newest = newest_first[0].entity
    unified = replace(newest, fields=_merged_fields(newest_first), row={}, nodes=[])
    # The type and each column take the newest value that is not empty.
    for version in reversed(newest_first):
        unified.type = version.entity.type or unified.type
        for column, value in version.entity.row.items():
            if value is not None:
                unified.row[column] = value
    for version in versions:
        unified.nodes += version.entity.nodes
    return unified


def _merged_fields(newest_first: list[Version]) -> Json:
    """Each field has its newest value. No other is erased: it goes under `_conflicts`."""
    fields: Json = {}
    conflicts: dict[str, dict[str, Json]] = {}  # by field, then by spelling to drop repeats
    for version in newest_first:
        entity = version.entity
        losers = conflicts_of(entity.fields)
        for key, value in entity.fields.items():
            if key in (CONFLICTS, AKA):
                continue
            if key not in fields:
                fields[key] = value
            elif fields[key] != value:
                record = {"value": value, "from": version.origin, "time": entity.row.get("time")}
                losers.append((key, record))
        for key, record in losers:
            conflicts.setdefault(key, {})[as_text(record)] = record

    former_labels = _former_labels(newest_first)
    if former_labels:
        fields[AKA] = ", ".join(former_labels)
    if conflicts:
        fields[CONFLICTS] = {key: list(records.values()) for key, records in conflicts.items()}
    return fields


def _former_labels(newest_first: list[Version]) -> list[str]:
    """What goes into `aka`: each label that lost, in this merge or in an earlier one."""
    labels = []
    for version in newest_first:
        entity = version.entity
        if entity.fields.get(AKA):
            labels += str(entity.fields[AKA]).split(", ")
        if entity.label != newest_first[0].entity.label:
            labels += entity.label.split(", ")
    return list(dict.fromkeys(labels))


def conflicts_of(fields: Json) -> list[tuple[str, Json]]:
    """Each record of a losing value, after the key of its field.

    The spec does not say how records are laid out, so they may be grouped by field or listed (E16).
    """
    held = fields.get(CONFLICTS)
    groups = held if isinstance(held, dict) else {"": held}
    found = []
    for key, group in groups.items():
        records = group if isinstance(group, list) else [group]
        for record in records:
            if isinstance(record, dict):
                found.append((key or str(record.get("field", "")), record))
    return found


def distinct_edges(edges: Iterable[Edge]) -> list[Edge]:
    """A link that is stated twice is one edge."""
    found: dict[tuple[str, str, str | None], Edge] = {}
    for edge in edges:
        found.setdefault((edge.src, edge.dst, edge.role), edge)
    return list(found.values())
