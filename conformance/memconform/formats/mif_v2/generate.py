"""The properties of MIF v2."""

from collections.abc import Iterator
from typing import Any

from hypothesis import strategies as st

from memconform.api.generators import spelling
from memconform.api.generators.damage import one_fault
from memconform.api.generators.values import (
    fractions,
    free_form,
    lines,
    paragraphs,
    record,
    some,
    texts,
    times,
    uuids,
    words,
)
from memconform.api.properties import Property, Way
from memconform.api.routes import chain
from memconform.formats.mif_v2 import routes
from memconform.formats.mif_v2.judge import JUDGE
from memconform.formats.mif_v2.routes import READ, ROUNDTRIP, VALIDATE, WRITE, document, source
from memref.io.pointer import Json, Place

Parts = st.SearchStrategy[Json]  # of a document, as `routes.document` takes them


def _in_memory(**fields: st.SearchStrategy[Any]) -> Parts:
    return record(fields).map(lambda memory: {"memories": [memory]})


def _embedding(vector: list[float]) -> Parts:
    return record(
        {"model": lines, "dimensions": len(vector), "vector": vector}, normalized=st.just(False)
    )


def _graph(entities: list[Json]) -> Parts:
    ends = st.sampled_from([entity["id"] for entity in entities])
    required = {"id": words.map("r-{}".format), "source_entity_id": ends, "target_entity_id": ends}
    edges = record(
        required | {"relation_type": words}, context=lines, confidence=fractions, created_at=times()
    )
    return record({"entities": entities, "relationships": some(edges, by="id")})


_entities = record(
    {"name": lines}, entity_type=st.sampled_from(["person", "location"]), confidence=fractions
)
_nodes = record(
    {"id": words, "name": lines}, types=some(words), attributes=free_form, summary=lines
)
_vectors = st.lists(
    st.integers(-1024, 1024).map(lambda number: number / 1024), min_size=1, max_size=4
)
_several = some(record({"content": words}), by="content").map(
    lambda memories: {"memories": memories}
)

# By name: the requirement that it survives by, the one that it is valid by, and its values.
_FIELDS: dict[str, tuple[str, str, Parts]] = {
    "content": ("keeps/content", "memory/content-is-text", _in_memory(content=texts)),
    "created": (
        "keeps/created",
        "memory/created-is-time",
        _in_memory(created_at=times(last_year=2026)),
    ),
    "memories": ("keeps/every-memory", "document/memories-is-list", _several),
    "type": (
        "keeps/unknown-type",
        "memory/type-is-text",
        _in_memory(memory_type=some(words).map("_".join)),
    ),
    "extensions": (
        "keeps/extensions",
        "extensions/is-object",
        record({"vendor_extensions": record({"acme": free_form})}),
    ),
    "ids": (
        "lossless/ids",
        "memory/labels-are-texts",
        _in_memory(id=uuids, agent_id=lines, external_id=lines),
    ),
    "updated": (
        "lossless/times",
        "memory/updated-is-time",
        _in_memory(updated_at=times(first_year=2027)),
    ),
    "tags": ("lossless/tags", "memory/tags-are-texts", _in_memory(tags=some(lines))),
    "metadata": ("lossless/metadata", "memory/metadata-is-object", _in_memory(metadata=free_form)),
    "entities": (
        "lossless/entities",
        "entities/shape",
        _in_memory(entities=some(_entities, by="name")),
    ),
    "embeddings": (
        "lossless/embeddings",
        "embeddings/shape",
        _in_memory(embeddings=_vectors.flatmap(_embedding)),
    ),
    "source": (
        "lossless/source",
        "memory/source-shape",
        _in_memory(source=record({"source_type": words}, session_id=lines, agent_name=lines)),
    ),
    "version": (
        "lossless/version",
        "memory/version-is-positive",
        _in_memory(version=st.integers(2, 2**31 - 1)),
    ),
    "graph": (
        "lossless/graph",
        "graph/shape",
        record({"knowledge_graph": some(_nodes, by="id").flatmap(_graph)}),
    ),
    "export": (
        "lossless/export",
        "export/shape",
        record({"export_meta": record({"user_id": lines})}),
    ),
    "unknown-fields": (
        "lossless/unknown-fields",
        "document/is-open",
        _in_memory(acme_shelf=free_form),
    ),
}
# The records of other products, by adapter, from a text and a time.
_RECORDS = {
    "mem0": lambda text, time: {"id": "m-1", "memory": text, "created_at": time},
    "langchain": lambda text, time: {
        "namespace": ["a"],
        "key": "k",
        "value": {"content": text},
        "created_at": time,
    },
    "generic": lambda text, time: {"content": text, "timestamp": time},
}


def _combined(all_parts: tuple[Json, ...]) -> Json:
    whole: Json = {"memories": [{}]}
    for parts in all_parts:
        whole |= parts | {"memories": [whole["memories"][0] | parts.get("memories", [{}])[0]]}
    return whole


def _comes_back(route: Json, parts: Parts) -> Way:
    return Way(
        route, parts.map(lambda drawn: {"input": source(drawn, route), "expect": {"data": drawn}})
    )


def _faulty(parts: Json) -> Parts:
    places: list[Place] = [("memories", 0, key) for key in parts.get("memories", [{}])[0]]
    places += [(key,) for key in parts if key != "memories" or len(parts[key]) > 1]
    return one_fault(JUDGE, st.just(source(parts)), places)


def _respelled(parts: Json) -> Parts:
    name, expect = source(parts)["name"], {"data": parts}
    return spelling.as_json(document(parts)).map(
        lambda text: {"input": {"name": name, "text": text}, "expect": expect}
    )


def _of_fields() -> Iterator[Property]:
    for name, (rule, shape, parts) in _FIELDS.items():
        # Core asks no consumer to export, and the round trip level is about exports alone.
        is_core, is_lossless = (
            name in ("content", "created", "memories"),
            rule.startswith("lossless/"),
        )
        ways = [WRITE, *[READ] * (is_core or is_lossless), *[ROUNDTRIP] * (not is_core)]
        title = f"The field `{name}` keeps its meaning"
        yield Property(
            f"round-trip/{name}", title, rule, [_comes_back(route, parts) for route in ways]
        )
        if name != "unknown-fields":
            faulty = [Way(VALIDATE, parts.flatmap(_faulty))]
            yield Property(f"one-fault/{name}", f"A fault in `{name}` is rejected", shape, faulty)


def _of_documents() -> Iterator[Property]:
    whole = st.tuples(*(st.just({}) | parts for *_, parts in _FIELDS.values()))
    documents, plain = whole.map(_combined), _in_memory(content=texts, created_at=times())
    accepted = Way(VALIDATE, documents.map(lambda parts: {"valid": source(parts)}))
    yield Property(
        "valid/document", "A valid document is accepted", "document/rest-is-optional", [accepted]
    )
    taken = Way(READ, documents.map(lambda parts: {"input": source(parts)}))
    yield Property("valid/import", "A valid document is imported", "import/takes-optional", [taken])
    written = Way(
        WRITE,
        documents.map(lambda parts: {"input": source(parts, WRITE), "expect": {"valid": True}}),
    )
    yield Property("output/export", "An export is valid", "output/is-valid", [written])
    twice = _comes_back(chain(ROUNDTRIP, ROUNDTRIP), plain)
    yield Property(
        "idempotent/export", "A second import and export changes nothing", "keeps/memories", [twice]
    )
    respelled = Way(READ, plain.flatmap(_respelled))
    yield Property(
        "respelling/json",
        "Another layout of the JSON means the same",
        "import/takes-any-json",
        [respelled],
    )


def _of_adapter(name: str) -> Iterator[Property]:
    def contents(found: list[str]) -> Json:
        return {
            "input": source({"memories": [{"content": text} for text in found]}),
            "expect": {"texts": found},
        }

    trip = (routes.convert("shodh", name), routes.convert(name, "shodh"))
    once, twice = chain(*trip), chain(*trip, *trip)
    drawn, rule = some(paragraphs).map(contents), "adapters/content-returns"
    yield Property(
        f"round-trip/{name}-content", f"Content comes back from {name}", rule, [Way(once, drawn)]
    )
    yield Property(
        f"idempotent/{name}",
        f"A second trip through {name} keeps the content",
        rule,
        [Way(twice, drawn)],
    )
    if name != "custom":
        way = _comes_back(once, _in_memory(created_at=times(first_year=1971)))
        yield Property(
            f"round-trip/{name}-time",
            f"The time comes back from {name}",
            "adapters/time-returns",
            [way],
        )
    if name not in ("crewai", "custom"):
        way, rule = _comes_back(once, _in_memory(tags=some(lines))), "adapters/mapped-fields-return"
        yield Property(f"round-trip/{name}-tags", f"Tags come back from {name}", rule, [way])
    if name in _RECORDS:
        rows = st.builds(_RECORDS[name], paragraphs, times())
        route = routes.convert(name, "shodh") | {"expect": {"valid": True}}
        way = Way(route, rows.map(lambda row: {"input": {"name": "export.json", "json": [row]}}))
        yield Property(
            f"output/{name}", f"An import from {name} is valid", "adapters/output-is-valid", [way]
        )


PROPERTIES = [
    *_of_fields(),
    *_of_documents(),
    *(one for name in (*routes.ADAPTERS, "custom") for one in _of_adapter(name)),
]
