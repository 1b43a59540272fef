"""How implementations of MIF v2 hand memories to one another: as a document, or in another product's format."""

from memconform.api.exchange import Form, Parcel, Writer
from memconform.formats.mif_v2.routes import ADAPTERS, READ, ROUNDTRIP, WRITE, convert, source
from memref.io.pointer import Json

_GRAPH = {
    "entities": [
        {"id": "ferry", "name": "Ferry", "types": ["vessel"]},
        {"id": "quay", "name": "North Quay"},
    ],
    "relationships": [
        {
            "id": "r",
            "source_entity_id": "ferry",
            "target_entity_id": "quay",
            "relation_type": "docks_at",
        }
    ],
}
_FIRST = "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b"

# By field: the requirement that it survives by, and a value.
_OF_A_MEMORY = {
    "content": ("keeps/content", 'The Fähre 🚢 leaves at "nine".\n\n---\n\n- north quay'),
    "created_at": ("keeps/created", "2026-02-28T23:30:00.125-08:00"),
    "id": ("lossless/ids", _FIRST),
    "memory_type": ("lossless/type", "decision"),
    "updated_at": ("lossless/times", "2026-03-05T18:00:00+01:00"),
    "tags": ("lossless/tags", ["Harbour", "nine, sharp", "007"]),
    "metadata": (
        "lossless/metadata",
        {"berth": 2, "open": False, "route": {"stops": ["north", "south"]}},
    ),
    "entities": (
        "lossless/entities",
        [{"name": "Ferry", "entity_type": "product", "confidence": 0.5}],
    ),
    "embeddings": (
        "lossless/embeddings",
        {"model": "small-embedder", "dimensions": 2, "vector": [0.5, -0.25]},
    ),
    "source": ("lossless/source", {"source_type": "user", "session_id": "s-41"}),
    "agent_id": ("lossless/ids", "purser"),
    "external_id": ("lossless/ids", "007"),
    "version": ("lossless/version", 3),
    "acme_shelf": ("lossless/unknown-fields", 4),
}
_LINKED = [
    {"id": _FIRST, "content": "A."},
    {"content": "B.", "parent_id": _FIRST, "related_memory_ids": [_FIRST]},
]
_SAMPLES: dict[str, tuple[str, Json]] = {
    **{name: (rule, {"memories": [{name: value}]}) for name, (rule, value) in _OF_A_MEMORY.items()},
    "links": ("lossless/links", {"memories": _LINKED}),
    "knowledge_graph": ("lossless/graph", {"knowledge_graph": _GRAPH}),
    "export_meta": ("lossless/export", {"export_meta": {"user_id": "ines"}}),
    "vendor_extensions": (
        "keeps/extensions",
        {"vendor_extensions": {"acme": {"shelf": 4, "bins": ["b", "a"]}}},
    ),
}
_SAMPLES["unknown-field"] = _SAMPLES.pop("acme_shelf")

# Beside the content and the time, each adapter answers only for the fields of its mapping (E18).
_MAPPED = {
    "mem0": ["id", "memory_type", "tags", "export_meta"],
    "crewai": ["metadata"],
    "langchain": ["memory_type", "tags", "updated_at", "external_id"],
    "generic": ["memory_type", "tags"],
    "markdown": ["memory_type", "tags"],
}


def _inputs(route: Json) -> dict[str, Json]:
    return {name: source(parts, route) for name, (_, parts) in _SAMPLES.items()}


def _through(adapter: str) -> Form:
    rules = {"content": "adapters/content-returns", "created_at": "adapters/time-returns"}
    rules |= dict.fromkeys(_MAPPED[adapter], "adapters/mapped-fields-return")
    parcels = [Parcel(name, rule, {"data": _SAMPLES[name][1]}) for name, rule in rules.items()]
    parcels[0] = Parcel(
        "content", rules["content"], {"texts": [_OF_A_MEMORY["content"][1]]}
    )  # compared trimmed (E19)
    return Form(
        adapter,
        parcels,
        [Writer(convert("shodh", adapter), _inputs(READ))],
        [convert(adapter, "shodh")],
    )


FORMS = [
    Form(
        "document",
        [Parcel(name, rule, {"data": parts}) for name, (rule, parts) in _SAMPLES.items()],
        [Writer(route, _inputs(route)) for route in (WRITE, ROUNDTRIP)],
        [READ],
    ),
    *map(_through, ADAPTERS),
]
