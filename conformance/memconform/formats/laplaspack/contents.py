"""Keys of `expect` on a graph: the result of `read`, or the tables of a written pack."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.api.judge import Mismatch, Observation, Step
from memconform.api.matching import differences
from memconform.formats.laplaspack.packs import CAUSAL, kind_of, slug
from memref.formats.laplaspack import container, lmd, reader, union
from memref.formats.laplaspack.graph import Graph, Think, parsed, stored_graph
from memref.io.pointer import Json
from memref.io.times import in_utc

# What came back


def view(path: Path, step: Step) -> Json:
    """A written pack in the shape of the result of `read`, but with its raw thinks."""
    pack = container.load(path)
    stored = stored_graph(pack)

    def holder_of(table: str) -> Graph:
        """A derived table may be absent, and only then does the source speak for it."""
        return stored if pack.can_use(table) else reader.graph_of(pack)

    entities = [entity.as_json() for entity in holder_of("entities").entities]
    for entity in entities:
        del entity["layer"]  # never compared (E15)
    edges = []
    for edge in holder_of("edges").edges:
        shown = edge.as_json()
        shown["kind"] = edge.row.get("kind", shown["kind"])
        edges.append(shown)
    thinks = [_as_stored(think) for think in holder_of("thinks").thinks]
    return {"manifest": pack.manifest, "entities": entities, "edges": edges, "thinks": thinks}


def _as_stored(think: Think) -> Json:
    """The reference would fill an empty list from the body, which would hide a writer's fault."""
    shown = think.as_json()
    shown["deleted"] = think.deleted
    for key in ("mentions", "then"):
        if f"{key}_json" in think.row:
            shown[key] = parsed(think.row[f"{key}_json"], list)
    return shown


def meaning(data: Any, step: Step) -> Any:
    """A manifest holds text, but a reader may give its version as a number."""
    if not isinstance(data, dict) or not isinstance(data.get("manifest"), dict):
        return data
    return {**data, "manifest": {key: str(value) for key, value in data["manifest"].items()}}


def came_back(seen: Observation) -> Json:
    """The graph in one spelling, with a label for each end and host (E6)."""
    data = view(seen.output, seen.step) if seen.step.output else seen.reply.result
    labels_by_id = {}
    for key in ("stable_id", "id"):
        for entity in data["entities"]:
            if entity.get(key):
                labels_by_id[entity[key]] = entity["label"]

    def label(name: Any) -> Any:
        return labels_by_id.get(name) or labels_by_id.get(slug(str(name)), name)

    graph: Json = {"entities": [], "edges": [], "thinks": []}
    for entity in data["entities"]:
        graph["entities"].append({**entity, "stable_id": entity.get("stable_id") or None})
    for edge in data["edges"]:
        graph["edges"].append({**edge, "src": label(edge["src"]), "dst": label(edge["dst"])})
    for think in data["thinks"]:
        graph["thinks"].append(_in_one_spelling(think, host=label(think["host"])))
    return graph


def _in_one_spelling(think: Json, host: Any) -> Json:
    return {
        **think,
        "host": host,
        "body": "\n".join(lmd.prose_in(think["body"] or "")),
        "author": (think.get("author") or "").removeprefix("@"),
        "at": in_utc(think.get("at")),
        "mentions": [slug(str(label)) for label in think.get("mentions") or []],
        "then": think.get("then") or [],
    }


# The keys


def labels(expected: list[str], seen: Observation) -> Iterator[Mismatch]:
    found = sorted(entity["label"] for entity in came_back(seen)["entities"])
    if found != sorted(expected):
        yield Mismatch("the entities differ", sorted(expected), found)


def nodes(expected: dict[str, Json], seen: Observation) -> Iterator[Mismatch]:
    by_label = {entity["label"]: entity for entity in came_back(seen)["entities"]}
    for label, wanted in expected.items():
        if label not in by_label:
            yield Mismatch(f"the entity {label} is missing", wanted)
            continue
        entity = by_label[label]
        fields = dict(entity.get("fields") or {})
        for key in wanted.get("fields", {}):
            fields.setdefault(key, None)  # a field that is expected to be null may be absent
        columns = {key: value for key, value in wanted.items() if key not in ("conflicts", "aka")}
        yield from differences(columns, {**entity, "fields": fields}, ("entities", label))

        if "conflicts" in wanted:
            yield from _conflicts(label, wanted["conflicts"], fields)
        for name in wanted.get("aka", []):
            if name not in str(fields.get("aka")):
                yield Mismatch(f"the `aka` of {label} lacks a name", name, fields.get("aka"))


def _conflicts(label: str, wanted: list[Json], fields: Json) -> Iterator[Mismatch]:
    """Each losing value, and its time where the case gives one. How `from` names a pack is free."""
    records = [record for _, record in union.conflicts_of(fields)]
    found_times = {}
    for record in records:
        if record.get("from"):
            found_times[str(record.get("value"))] = in_utc(record.get("time"))
    wanted_times = {}
    for record in wanted:
        value = record["value"]
        wanted_times[value] = in_utc(record["time"]) if "time" in record else found_times.get(value)
    if found_times != wanted_times:
        yield Mismatch(f"the `_conflicts` of {label} differ", wanted, records)


def edges(expected: list[list[str]], seen: Observation) -> Iterator[Mismatch]:
    return _edges(expected, seen, only_causal=False)


def causal_edges(expected: list[list[str]], seen: Observation) -> Iterator[Mismatch]:
    """For a source whose plain refs a writer may turn into subject edges (E9)."""
    return _edges(expected, seen, only_causal=True)


def _edges(
    expected: list[list[str]], seen: Observation, *, only_causal: bool
) -> Iterator[Mismatch]:
    any_role = {(src, dst) for src, role, dst in expected if role == "*"}
    found = set()
    for edge in came_back(seen)["edges"]:
        role = edge["role"]
        if edge["kind"] != kind_of(role):
            yield Mismatch("an edge has the wrong kind", {**edge, "kind": kind_of(role)}, edge)
        if role not in CAUSAL and only_causal:
            continue
        if role not in CAUSAL and (edge["src"], edge["dst"]) in any_role:
            role = "*"
        found.add(_arrow(edge["src"], role, edge["dst"]))
    wanted = {_arrow(src, role, dst) for src, role, dst in expected}
    if found != wanted:
        yield Mismatch("the edges differ", sorted(wanted), sorted(found))


def _arrow(src: str, role: str | None, dst: str) -> str:
    if role == "contradicts":  # it is symmetric
        src, dst = sorted((src, dst))
    return f"{src} -({role})-> {dst}"


def thinks(expected: list[Json], seen: Observation) -> Iterator[Mismatch]:
    wanted = []
    keys = []
    for think in expected:
        wanted.append({**think, "at": in_utc(think["at"])} if "at" in think else think)
        keys += [key for key in think if key not in keys]
    found = came_back(seen)["thinks"]
    if not are_the_same_set(wanted, found):
        shown = []
        for think in found:
            shown.append({key: think.get(key) for key in keys or ["body"]})
        yield Mismatch("the thinks differ", wanted, shown)


def are_the_same_set(wanted: list[Json], found: list[Json]) -> bool:
    """Whether the counts agree, and each wanted object is part of one that was found."""
    if len(wanted) != len(found):
        return False
    return all(_is_part_of_one(part, found) for part in wanted)


def _is_part_of_one(part: Json, wholes: list[Json]) -> bool:
    return any(not list(differences(part, whole)) for whole in wholes)
