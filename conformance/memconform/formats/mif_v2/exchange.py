"""How implementations of MIF v2 hand memories on: as a document, or in a product's format."""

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
}
_LINKED = [
    {"id": _FIRST, "content": "A."},
    {"content": "B.", "parent_id": _FIRST, "related_memory_ids": [_FIRST]},
]


def _in_a_memory() -> dict[str, tuple[str, Json]]:
    samples: dict[str, tuple[str, Json]] = {}
    for name, (rule, value) in _OF_A_MEMORY.items():
        samples[name] = (rule, {"memories": [{name: value}]})
    return samples


# By field: the requirement that it survives by, and the parts of a document that hold it.
_SAMPLES: dict[str, tuple[str, Json]] = {
    **_in_a_memory(),
    "links": ("lossless/links", {"memories": _LINKED}),
    "knowledge_graph": ("lossless/graph", {"knowledge_graph": _GRAPH}),
    "export_meta": ("lossless/export", {"export_meta": {"user_id": "ines"}}),
    "vendor_extensions": (
        "keeps/extensions",
        {"vendor_extensions": {"acme": {"shelf": 4, "bins": ["b", "a"]}}},
    ),
    "unknown-field": ("lossless/unknown-fields", {"memories": [{"acme_shelf": 4}]}),
}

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


def _as_document() -> Form:
    parcels = [Parcel(name, rule, {"data": parts}) for name, (rule, parts) in _SAMPLES.items()]
    writers = [Writer(route, _inputs(route)) for route in (WRITE, ROUNDTRIP)]
    return Form("document", parcels, writers, [READ])


def _through(adapter: str) -> Form:
    _, content = _OF_A_MEMORY["content"]
    _, with_a_time = _SAMPLES["created_at"]
    parcels = [
        Parcel("content", "adapters/content-returns", {"only_contents": [content]}),
        Parcel("created_at", "adapters/time-returns", {"data": with_a_time}),
    ]
    for name in _MAPPED[adapter]:
        _, parts = _SAMPLES[name]
        parcels.append(Parcel(name, "adapters/mapped-fields-return", {"data": parts}))
    writer = Writer(convert("shodh", adapter), _inputs(READ))
    return Form(adapter, parcels, [writer], [convert(adapter, "shodh")])


FORMS = [_as_document(), *(_through(adapter) for adapter in ADAPTERS)]
