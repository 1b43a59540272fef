"""Keys of `expect` on the graph that came back: the result of `read`, or the tables of a written pack."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.api.judge import Mismatch, Observation
from memconform.api.matching import differences
from memconform.formats.laplaspack.packs import CAUSAL, slug
from memref.formats.laplaspack import container, lmd, reader
from memref.formats.laplaspack.graph import parsed
from memref.formats.laplaspack.tables import GRAPH_TABLES
from memref.io.pointer import MISSING, Json
from memref.io.times import in_utc


def labels(expected: list[str], seen: Observation) -> Iterator[Mismatch]:
    if (found := sorted(entity["label"] for entity in came_back(seen)["entities"])) != sorted(
        expected
    ):
        yield Mismatch("the entities differ", sorted(expected), found)


def entities(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """By label. A field that is expected to be null must be absent."""
    found = {entity["label"]: entity for entity in came_back(seen)["entities"]}
    for label, wanted in expected.items():
        entity: Any = found.get(label, MISSING)
        if entity is not MISSING:
            entity = entity | {
                "fields": dict.fromkeys(wanted.get("fields", {})) | (entity.get("fields") or {})
            }
        yield from differences(wanted, entity, ("entities", label))


def edges(
    expected: list[list[str]], seen: Observation, *, only_causal: bool = False
) -> Iterator[Mismatch]:
    """Each is source, role and target. The role `*` takes any that is not causal."""
    held = came_back(seen)["edges"]
    for edge in held:
        if edge["kind"] != (kind := "knowing" if edge["role"] in CAUSAL else "subject"):
            yield Mismatch("an edge has the wrong kind", edge | {"kind": kind}, edge)
    free = {(src, dst) for src, role, dst in expected if role == "*"}
    found = {
        _edge(src, "*" if (src, dst) in free and role not in CAUSAL else role, dst)
        for src, role, dst in ((edge["src"], edge["role"], edge["dst"]) for edge in held)
        if role in CAUSAL or not only_causal
    }
    if found != (wanted := {_edge(*edge) for edge in expected}):
        yield Mismatch("the edges differ", sorted(wanted), sorted(found))


def causal_edges(expected: list[list[str]], seen: Observation) -> Iterator[Mismatch]:
    """For a source whose plain refs a writer may turn into subject edges (E9)."""
    return edges(expected, seen, only_causal=True)


def thinks(expected: list[Json], seen: Observation) -> Iterator[Mismatch]:
    """In any order. `body` is the prose alone."""
    found = came_back(seen)["thinks"]
    wanted = [one | ({"at": in_utc(one["at"])} if "at" in one else {}) for one in expected]
    if len(found) != len(wanted) or not all(
        any(not [*differences(one, row)] for row in found) for one in wanted
    ):
        keys = list(dict.fromkeys(key for one in wanted for key in one)) or ["body"]
        yield Mismatch(
            "the thinks differ", wanted, [{key: row.get(key) for key in keys} for row in found]
        )


def manifest(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    found = {key: str(value) for key, value in came_back(seen)["manifest"].items()}
    return differences(expected, found, ("manifest",))


def same_graph_as(index: int, seen: Observation) -> Iterator[Mismatch]:
    before, now = came_back(seen.earlier[index]), came_back(seen)
    for table in GRAPH_TABLES:
        if (wanted := _spelled(before[table])) != (found := _spelled(now[table])):
            yield Mismatch(f"the {table} differ from those of step {index + 1}", wanted, found)


def came_back(seen: Observation) -> Json:
    """With a label for each end and host."""
    data = _written(seen.output) if seen.step.output else seen.reply.result
    known = {
        one[key]: one["label"]
        for key in ("stable_id", "id")
        for one in data["entities"]
        if one.get(key)
    }

    def label(name: Any) -> Any:
        return known.get(name) or known.get(slug(str(name)), name)

    return {
        "manifest": data["manifest"],
        "entities": [
            entity | {"stable_id": entity.get("stable_id") or None} for entity in data["entities"]
        ],
        "edges": [
            edge | {"src": label(edge["src"]), "dst": label(edge["dst"])} for edge in data["edges"]
        ],
        "thinks": [_think(think) | {"host": label(think["host"])} for think in data["thinks"]],
    }


def _written(path: Path) -> Json:
    """The rows as they are stored. Only a table that is absent, as a derived one may be, comes from the source."""
    pack = container.load(path)
    stored = reader.stored_graph(pack)
    holder = {
        table: stored if pack.can_use(table) else reader.graph_of(pack) for table in GRAPH_TABLES
    }
    keys = ("id", "label", "type", "stable_id", "fields")
    return {
        "manifest": pack.manifest,
        "entities": [
            {key: getattr(entity, key) for key in keys} for entity in holder["entities"].entities
        ],
        "edges": [
            {
                "src": edge.src,
                "dst": edge.dst,
                "role": edge.role,
                "kind": (edge.as_row() | edge.row)["kind"],
            }
            for edge in holder["edges"].edges
        ],
        "thinks": [
            think.as_json()
            | {"deleted": think.deleted}
            | {
                key: parsed((think.as_row() | think.row)[f"{key}_json"], list)
                for key in ("mentions", "then")
            }
            for think in holder["thinks"].thinks
        ],
    }


def _think(think: Json) -> Json:
    return think | {
        "body": "\n".join(lmd.prose_in(think["body"] or "")),
        "author": (think.get("author") or "").removeprefix("@"),
        "at": in_utc(think.get("at")),
        "mentions": [slug(str(label)) for label in think.get("mentions") or []],
        "then": think.get("then") or [],
    }


def _edge(src: str, role: str | None, dst: str) -> str:
    if role == "contradicts":
        src, dst = sorted((src, dst))
    return f"{src} -({role})-> {dst}"


def _spelled(rows: list[Json]) -> list[str]:
    return sorted(json.dumps(row, sort_keys=True, ensure_ascii=False) for row in rows)
