"""The roles that carry the records of a MIF v2 document. Adapters have a file of their own."""

from collections.abc import Iterator
from dataclasses import replace

from memconform.api.hard_values import (
    MANY_RECORDS,
    NEAR_TWINS,
    Carrier,
    Declaration,
    Field,
    Scenario,
    late_fault,
    stores,
)
from memconform.formats.mif_v2 import fields, hard_adapters, routes
from memconform.formats.mif_v2.hard_adapters import came_back, completed, listed, memories_of
from memref.io.pointer import Json

_ENTITIES = ("knowledge_graph", "entities")
_RELATIONSHIPS = ("knowledge_graph", "relationships")
_BOOKKEEPING = ("/updated_at", "/version", "/embeddings/model", "/embeddings/vector")

_ROUTES = {
    "write": routes.WRITE | {"via": "export"},
    "read": routes.READ | {"via": "import"},
    "roundtrip": routes.ROUNDTRIP | {"via": "import and export"},
    "store": stores.importing("out.mif.json", []) | {"via": "store"},
    "exporter": stores.exporting("out.mif.json"),
}


def _shows_unknown_fields(name: str) -> bool:
    """`read` need not show a field that the consumer does not know."""
    return name != "read"


def _fields_of_a_memory(name: str) -> list[Field]:
    carried = [*fields.OF_A_MEMORY, fields.EXACT_CREATION]
    if name == "exporter":  # it may stamp these, which cases of its own look at
        carried = [one for one in carried if one.name not in ("created_at", "updated_at")]
    if _shows_unknown_fields(name):
        carried.append(fields.UNKNOWN_IN_A_MEMORY)
    if name == "store":
        return stores.with_bookkeeping(carried, _BOOKKEEPING)
    if name == "roundtrip":  # a consumer exports only above core
        at_core = ("keeps/content", "keeps/created")
        return [
            replace(one, rule="keeps/memories") if one.rule in at_core else one for one in carried
        ]
    return carried


def _fields_of_a_document(name: str) -> list[Field]:
    carried = [fields.EXTENSIONS]
    if name not in ("store", "exporter"):
        carried += [fields.USER, fields.REDACTED]
    if name in ("write", "roundtrip"):
        carried.append(fields.UNKNOWN_IN_A_DOCUMENT)
    return carried


def _send(name: str, parts: Json) -> Json:
    takes_data = name in ("write", "exporter")
    return {"input": routes.source(parts, routes.WRITE if takes_data else routes.READ)}


def _carriers(name: str, route: Json) -> Iterator[Carrier]:
    yield from _carriers_of_memories(name, route)
    yield from _carriers_of_the_graph(name, route)
    yield Carrier(
        f"{name}-document",
        route,
        lambda number: {},
        _fields_of_a_document(name),
        lambda documents: _send(name, documents[0]),
        lambda seen: [came_back(seen)],
    )


def _carriers_of_memories(name: str, route: Json) -> Iterator[Carrier]:
    def send_memories(memories: list[Json]) -> Json:
        return _send(name, {"memories": completed(memories)})

    # A consumer exports only above core.
    count_rule = "keeps/memories" if name == "roundtrip" else "keeps/every-memory"
    memories = Carrier(
        name,
        route,
        fields.least_memory,
        _fields_of_a_memory(name),
        send_memories,
        memories_of,
        marked="/content",
        count_rule=count_rule,
        twins=NEAR_TWINS,  # an import skips a content that it holds already (E17)
        group=fields.own_group,
    )
    yield memories
    if name == "store":
        yield stores.in_many_imports(memories, "store/keeps-what-it-held")
        yield stores.by_adding(memories, "store/exports-its-own")


def _carriers_of_the_graph(name: str, route: Json) -> Iterator[Carrier]:
    def send_entities(entities: list[Json]) -> Json:
        return _send(name, {"knowledge_graph": {"entities": entities, "relationships": []}})

    def send_relationships(relationships: list[Json]) -> Json:
        ends = [fields.least_entity(0), fields.least_entity(1)]
        return _send(name, {"knowledge_graph": {"entities": ends, "relationships": relationships}})

    in_the_graph = [fields.UNKNOWN_IN_THE_GRAPH] if _shows_unknown_fields(name) else []
    yield Carrier(
        f"{name}-entities",
        route,
        fields.least_entity,
        fields.OF_AN_ENTITY + in_the_graph,
        send_entities,
        lambda seen: listed(seen, _ENTITIES),
        marked="/name",
        count_rule="lossless/graph",
    )
    yield Carrier(
        f"{name}-relationships",
        route,
        fields.least_relationship,
        fields.OF_A_RELATIONSHIP + in_the_graph,
        send_relationships,
        lambda seen: listed(seen, _RELATIONSHIPS),
        marked="/context",
        count_rule="lossless/graph",
    )


def _late_faults() -> Iterator[Scenario]:
    def memories(is_faulty: bool) -> Json:
        padded = []
        for number in range(MANY_RECORDS):
            padded.append(fields.least_memory(number) | {"content": f"Crossing {number}. " * 70})
        source = routes.source({"memories": padded})
        if is_faulty:
            del source["json"]["memories"][-1]["content"]
        return source

    def entities(is_faulty: bool) -> Json:
        many = [fields.least_entity(number) for number in range(MANY_RECORDS)]
        if is_faulty:
            del many[-1]["name"]
        return routes.source({"knowledge_graph": {"entities": many}})

    def relationships(is_faulty: bool) -> Json:
        many = [fields.least_relationship(number) for number in range(MANY_RECORDS)]
        if is_faulty:
            del many[-1]["relation_type"]
        ends = [fields.least_entity(0), fields.least_entity(1)]
        return routes.source({"knowledge_graph": {"entities": ends, "relationships": many}})

    for record, key, rule, document in (
        ("memory", "content", "memory/content-required", memories),
        ("entity", "name", "graph/entity-shape", entities),
        ("relationship", "relation_type", "graph/relationship-shape", relationships),
    ):
        title = f"No `{key}` in the last {record} of {MANY_RECORDS:,}"
        yield late_fault(f"last-{record}", title, routes.VALIDATE, rule, document)


def _declarations() -> Iterator[Declaration]:
    for name, route in _ROUTES.items():
        yield from _carriers(name, route)
    yield from hard_adapters.carriers()
    yield from _late_faults()


DECLARATIONS = list(_declarations())
