"""Unites graphs by declared identity (§3.9). Both a merge and the rebuild of a merged pack come through here."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from memref.formats.laplaspack.graph import Edge, Entity, Graph, Think, as_text
from memref.formats.laplaspack.names import CONFLICTS
from memref.formats.laplaspack.tables import moment
from memref.io.pointer import Json


def unite(graphs: list[tuple[str, Graph]]) -> Graph:
    """Each graph comes with the name that its losing values are recorded under."""
    versions: dict[str, list[tuple[str, Entity]]] = {}
    for name, graph in graphs:
        for entity in graph.entities:
            versions.setdefault(_identity(entity), []).append((name, entity))
    united = {identity: _unify(found) for identity, found in versions.items()}
    whole = Graph(list(united.values()), [], [])
    edges: list[Edge] = []
    thinks: dict[str, Think] = {}

    def survivor(graph: Graph, name: str) -> str:
        return (
            united[_identity(entity)].label
            if (entity := graph.resolve(name))
            else whole.label_of(name)
        )

    for _, graph in graphs:
        edges += (
            replace(edge, src=survivor(graph, edge.src), dst=survivor(graph, edge.dst))
            for edge in graph.edges
        )
        for think in graph.thinks:
            moved = replace(think, host=whole.id_of(survivor(graph, think.host)))
            thinks.setdefault(as_text([moved.as_json(), moved.deleted]), moved)
    return Graph(whole.entities, distinct_edges(edges), list(thinks.values()))


def distinct_edges(edges: Iterable[Edge]) -> list[Edge]:
    found: dict[tuple[str, str, str | None], Edge] = {}
    for edge in edges:
        found.setdefault((edge.src, edge.dst, edge.role), edge)
    return list(found.values())


def conflicts_of(fields: Json) -> Iterator[tuple[str, Json]]:
    """Each record of a losing value, with its field. The spec does not say how records are grouped (E16)."""
    held = fields.get(CONFLICTS)
    for key, records in held.items() if isinstance(held, dict) else [("", held)]:
        for record in records if isinstance(records, list) else [records]:
            if isinstance(record, dict):
                yield key or str(record.get("field", "")), record


def _identity(entity: Entity) -> str:
    return f"id {entity.stable_id}" if entity.stable_id else f"slug {entity.id}"


def _unify(versions: list[tuple[str, Entity]]) -> Entity:
    if len(versions) == 1:
        return versions[0][1]
    newest_first = sorted(versions, key=lambda version: _rank(version[1]), reverse=True)
    winner = newest_first[0][1]
    fields: Json = {}
    conflicts: dict[str, dict[str, Json]] = {}
    former: list[str] = []
    for name, entity in newest_first:
        records = list(conflicts_of(entity.fields))
        for key, value in entity.fields.items():
            if key not in (CONFLICTS, "aka") and fields.setdefault(key, value) != value:
                records.append(
                    (key, {"value": value, "from": name, "time": entity.row.get("time")})
                )
        for key, record in records:
            conflicts.setdefault(key, {})[as_text(record)] = record
        former += str(entity.fields["aka"]).split(", ") if entity.fields.get("aka") else []
        former += entity.label.split(", ") if entity.label != winner.label else []
    if former:
        fields["aka"] = ", ".join(dict.fromkeys(former))
    if conflicts:
        fields[CONFLICTS] = {key: list(records.values()) for key, records in conflicts.items()}
    return replace(
        winner,
        type=next((entity.type for _, entity in newest_first if entity.type), None),
        fields=fields,
        row={
            key: value
            for _, one in reversed(newest_first)
            for key, value in one.row.items()
            if value is not None
        },
        nodes=[node for _, entity in versions for node in entity.nodes],
    )


def _rank(entity: Entity) -> tuple[Any, ...]:
    """Content breaks a tie, so that the order of the packs never matters."""
    return moment(entity.row.get("time")), entity.label, as_text(entity.fields)
