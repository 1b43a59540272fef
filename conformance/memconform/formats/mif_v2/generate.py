"""The properties of MIF v2."""

from collections.abc import Iterator

from hypothesis import strategies as st

from memconform.api.generators import spelling
from memconform.api.generators.damage import one_fault
from memconform.api.generators.values import lines, paragraphs, record, some, texts, times
from memconform.api.properties import Property, Way
from memconform.api.routes import chain
from memconform.formats.mif_v2 import routes
from memconform.formats.mif_v2.documents import FIELDS, Field, Parts, in_memory
from memconform.formats.mif_v2.judge import JUDGE
from memconform.formats.mif_v2.routes import READ, ROUNDTRIP, VALIDATE, WRITE, document, source
from memref.io.pointer import Json, Place

_CORE_FIELDS = ("content", "created", "memories")
# One record of another product, by adapter.
_RECORDS = {
    "mem0": record({"id": "m-1", "memory": paragraphs, "created_at": times()}),
    "langchain": record(
        {
            "namespace": ["a"],
            "key": "k",
            "value": record({"content": paragraphs}),
            "created_at": times(),
        }
    ),
    "generic": record({"content": paragraphs, "timestamp": times()}),
}


def _properties() -> Iterator[Property]:
    for field in FIELDS:
        yield from _of_field(field)
    yield from _of_documents()
    for adapter in (*routes.ADAPTERS, "custom"):
        yield from _of_adapter(adapter)


def _of_field(field: Field) -> Iterator[Property]:
    # Core asks no consumer to export, and the round trip level is about exports alone.
    if field.name in _CORE_FIELDS:
        asked = [WRITE, READ]
    elif field.rule.startswith("lossless/"):
        asked = [WRITE, READ, ROUNDTRIP]
    else:
        asked = [WRITE, ROUNDTRIP]
    ways = [_comes_back(route, field.parts) for route in asked]
    title = f"The field `{field.name}` keeps its meaning"
    yield Property(f"round-trip/{field.name}", title, field.rule, ways)

    if field.name != "unknown-fields":
        way = Way(VALIDATE, field.parts.flatmap(_faulty))
        title = f"A fault in `{field.name}` is rejected"
        yield Property(f"one-fault/{field.name}", title, field.shape, [way])


def _of_documents() -> Iterator[Property]:
    optional_parts: list[Parts] = [st.just({}) | field.parts for field in FIELDS]
    documents = st.tuples(*optional_parts).map(_combined)
    plain = in_memory(content=texts, created_at=times())

    way = Way(VALIDATE, documents.map(lambda parts: {"valid": source(parts)}))
    title = "A valid document is accepted"
    yield Property("valid/document", title, "document/rest-is-optional", [way])

    way = Way(READ, documents.map(lambda parts: {"input": source(parts)}))
    yield Property("valid/import", "A valid document is imported", "import/takes-optional", [way])

    way = Way(WRITE, documents.map(_export_is_valid))
    yield Property("output/export", "An export is valid", "output/is-valid", [way])

    way = _comes_back(chain(ROUNDTRIP, ROUNDTRIP), plain)
    title = "A second import and export changes nothing"
    yield Property("idempotent/export", title, "keeps/memories", [way])

    way = Way(READ, plain.flatmap(_respelled))
    title = "Another layout of the JSON means the same"
    yield Property("respelling/json", title, "import/takes-any-json", [way])


def _of_adapter(name: str) -> Iterator[Property]:
    there = routes.convert("shodh", name)
    back = routes.convert(name, "shodh")
    once = chain(there, back)
    contents = some(paragraphs).map(_contents_come_back)

    way = Way(once, contents)
    title = f"Content comes back from {name}"
    yield Property(f"round-trip/{name}-content", title, "adapters/content-returns", [way])

    way = Way(chain(there, back, there, back), contents)
    title = f"A second trip through {name} keeps the content"
    yield Property(f"idempotent/{name}", title, "adapters/content-returns", [way])

    if name != "custom":
        way = _comes_back(once, in_memory(created_at=times(first_year=1971)))
        title = f"The time comes back from {name}"
        yield Property(f"round-trip/{name}-time", title, "adapters/time-returns", [way])

    if name not in ("crewai", "custom"):
        way = _comes_back(once, in_memory(tags=some(lines)))
        title = f"Tags come back from {name}"
        yield Property(f"round-trip/{name}-tags", title, "adapters/mapped-fields-return", [way])

    if name in _RECORDS:
        entries = _RECORDS[name].map(lambda row: {"input": {"name": "export.json", "json": [row]}})
        way = Way(back | {"expect": {"valid": True}}, entries)
        title = f"An import from {name} is valid"
        yield Property(f"output/{name}", title, "adapters/output-is-valid", [way])


def _comes_back(route: Json, parts: Parts) -> Way:
    def entry(drawn: Json) -> Json:
        return {"input": source(drawn, route), "expect": {"data": drawn}}

    return Way(route, parts.map(entry))


def _contents_come_back(contents: list[str]) -> Json:
    memories = [{"content": text} for text in contents]
    return {"input": source({"memories": memories}), "expect": {"only_contents": contents}}


def _export_is_valid(parts: Json) -> Json:
    return {"input": source(parts, WRITE), "expect": {"valid": True}}


def _faulty(parts: Json) -> Parts:
    """A document with these parts, and one fault in them."""
    memories = parts.get("memories", [{}])
    places: list[Place] = [("memories", 0, key) for key in memories[0]]
    for key in parts:
        if key != "memories" or len(memories) > 1:
            places.append((key,))
    return one_fault(JUDGE, st.just(source(parts)), places)


def _respelled(parts: Json) -> Parts:
    def entry(text: str) -> Json:
        return {"input": {"name": source(parts)["name"], "text": text}, "expect": {"data": parts}}

    return spelling.as_json(document(parts)).map(entry)


def _combined(all_parts: tuple[Json, ...]) -> Json:
    """The parts of one document, with one memory that has the fields of each first memory."""
    whole: Json = {}
    memory: Json = {}
    for parts in all_parts:
        whole.update(parts)
        memory.update(parts.get("memories", [{}])[0])
    whole["memories"] = [memory]
    return whole


PROPERTIES = list(_properties())
