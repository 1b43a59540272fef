"""The properties of memlink: the cases that `fuzz` draws."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from hypothesis import strategies as st

from memconform.api.generators import spelling, values
from memconform.api.generators.damage import one_fault
from memconform.api.generators.values import fractions, paragraphs, record, some, words
from memconform.api.properties import Property, Way
from memconform.api.routes import chain
from memconform.formats.memlink.judge import JUDGE
from memconform.formats.memlink.routes import RECORD, WRITABLE, keeps, read, records, write
from memref.io.pointer import Json
from memref.io.times import in_utc

_PLUGINS = (*WRITABLE, "custom")
_VALIDATE = {
    "roles": ["validator"],
    "needs": ["canonical"],
    "op": "validate",
    "options": {"plugin": "canonical", "level": "schema"},
}


@dataclass(frozen=True)
class _Field:
    """A field of a record, with its valid values."""

    name: str
    rule: str  # what a value of the wrong shape breaks
    values: st.SearchStrategy[Any]


def _harmless_as_a_path(text: str) -> str:
    """A careless writer makes a path of a label, and must not be led out of the case's folder."""
    if text[0] in "/\\~" or text[1:2] == ":":
        text = "a" + text
    return text.replace("..", ".a")


_labels = values.lines.map(_harmless_as_a_path)
_times = values.times(first_year=1971).map(in_utc)
_kinds = st.sampled_from(["dynamic", "permanent", "emotion"]) | words
_scores = st.integers(0, 40).map(lambda quarters: quarters / 4)
_links = record(
    {"target_id": words, "type": st.sampled_from(["parent", "related"]), "weight": fractions}
)

_FIELDS = [
    _Field("id", "record/id-is-text", _labels),
    _Field("name", "record/texts-are-text", _labels),
    _Field("summary", "record/texts-are-text", paragraphs),
    _Field("body", "record/texts-are-text", paragraphs),
    _Field("kind", "record/kind-is-text", _kinds),
    _Field("status", "record/status-is-known", st.sampled_from(["active", "archived"])),
    _Field("tags", "record/labels-are-lists", some(_labels)),
    _Field("domains", "record/labels-are-lists", some(_labels)),
    _Field("created_at", "record/time-is-rfc-3339", _times),
    _Field("updated_at", "record/time-is-rfc-3339", _times),
    _Field("valence", "record/scores-are-numbers", fractions),
    _Field("arousal", "record/scores-are-numbers", fractions),
    _Field("importance_score", "record/scores-are-numbers", _scores),
    _Field("importance_label", "record/texts-are-text", values.lines),
    _Field("pinned", "record/pinned-is-boolean", st.booleans()),
    _Field("extensions", "record/layers-are-objects", values.free_form),
    _Field("relationships", "record/relationships-shape", some(_links, by="target_id")),
]
_any_fields = record({}, **{field.name: field.values for field in _FIELDS})
_several_records = some(record({"id": _labels}, body=paragraphs), by="id")


# Validators


def _file(fields: Json) -> Json:
    return {"name": "memory.json", "json": {**RECORD, **fields}}


def _deep_enough(entry: Json) -> Json:
    """A value's range is checked only at the depth `semantic`."""
    if not entry["requirements"][0].startswith("values/"):
        return entry
    return {**entry, "options": {"plugin": "canonical", "level": "semantic"}}


def _fault_in(field: _Field) -> Property:
    files = record({field.name: field.values}).map(_file)
    entries = one_fault(JUDGE, files, [(field.name,)]).map(_deep_enough)
    return Property(
        f"one-fault/{field.name.replace('_', '-')}",
        f"A fault in `{field.name}` is rejected",
        field.rule,
        [Way(_VALIDATE, entries)],
    )


# Writers and converters


def _writes(plugins: Iterable[str], expect: Json) -> list[Way]:
    entries = _any_fields.map(lambda fields: {"input": records(fields), "expect": expect})
    return [Way(write(plugin, "writer"), entries) for plugin in plugins]


def _trips(drawn: st.SearchStrategy[list[Json]], field: str) -> list[Way]:
    expect = {"comes_back": {field: "or-reported"}}
    entries = drawn.map(lambda changes: {"input": records(*changes), "expect": expect})
    return [Way(chain(write(plugin), read(plugin)), entries) for plugin in _PLUGINS]


def _trip_of(field: _Field) -> Property:
    one_record = record({field.name: field.values}).map(lambda fields: [fields])
    return Property(
        f"round-trip/{field.name.replace('_', '-')}",
        f"`{field.name}` comes back, or its loss is reported",
        keeps(field.name),
        _trips(one_record, field.name),
    )


def _converted_twice(plugin: str) -> Way:
    """A plain body is the one thing that every store must hold."""
    convert = {"op": "convert", "options": {"from": plugin, "to": plugin}, "output": "store"}
    route = chain(write(plugin), convert, convert, read(plugin))
    route["expect"] = {"comes_back": {"body": "always"}}
    bodies = some(words).map(" ".join)
    return Way(route, bodies.map(lambda body: {"input": records({"body": body})}))


# Readers


def _store_of(path: str, file: Any, wanted: list[Json]) -> Json:
    return {"input": {"name": "store", "files": {path: file}}, "expect": {"records_read": wanted}}


@st.composite
def _export(draw: st.DrawFn, name: str, list_key: str, id_key: str, text_key: str) -> Json:
    """A service's export, in any layout of its JSON."""
    wanted = draw(some(record({"id": words, "body": paragraphs}), by="id"))
    rows = [{id_key: one["id"], text_key: one["body"]} for one in wanted]
    return _store_of(name, draw(spelling.as_json({list_key: rows})), wanted)


@st.composite
def _note(draw: st.DrawFn, path: str, name_key: str, other_keys: dict[str, str]) -> Json:
    """A store of one note, in any layout of its YAML."""
    wanted = draw(record({"name": values.lines, "body": paragraphs}))
    front_matter = draw(spelling.as_yaml({**other_keys, name_key: wanted["name"]}))
    file = {
        "text": f"---\n{front_matter}---\n\n{wanted['body']}\n",
        "newline": draw(st.sampled_from(["lf", "crlf"])),
    }
    return _store_of(path, file, [wanted])


def _respelling(plugin: str, rule: str, stores: st.SearchStrategy[Json]) -> Property:
    title = f"Any spelling of a {plugin} file is read"
    return Property(f"respelling/{plugin}", title, rule, [Way(read(plugin, "reader"), stores)])


def _of_each_field() -> list[Property]:
    properties = []
    for field in _FIELDS:
        properties += [_trip_of(field), _fault_in(field)]
    return properties


_buckets = _note("dynamic/travel/quay.md", "name", {"bucket_id": "quay", "type": "dynamic"})
# A daily note holds many records in Markdown, so no ordinary parser gives their keys.
_WITH_NATIVE_KEYS = [plugin for plugin in WRITABLE if plugin != "openclaw-daily"]

PROPERTIES = [
    *_of_each_field(),
    Property(
        "valid/record",
        "A valid record is accepted",
        "record/is-open",
        [Way(_VALIDATE, _any_fields.map(lambda fields: {"valid": _file(fields)}))],
    ),
    Property(
        "valid/write",
        "A writer takes any valid record",
        "write/takes-any-record",
        _writes(_PLUGINS, {}),
    ),
    Property(
        "output/parses",
        "An ordinary parser reads what is written",
        "write/output-parses",
        _writes(_WITH_NATIVE_KEYS, {"native_record": {"keys": {}}}),
    ),
    Property(
        "round-trip/records",
        "No record is lost, merged or doubled unreported",
        "roundtrip/records-stay-distinct",
        _trips(_several_records, "id"),
    ),
    Property(
        "idempotent/body",
        "Converting a store to its own format keeps a plain body",
        "roundtrip/core-survives",
        [_converted_twice(plugin) for plugin in _PLUGINS],
    ),
    _respelling("ombre", "ombre/reads-text", _buckets),
    _respelling("generic", "generic/reads-notes", _note("ferry.md", "title", {})),
    _respelling("mem0", "mem0/reads-export", _export("memories.json", "results", "id", "memory")),
    _respelling("zep", "zep/reads-export", _export("facts.json", "facts", "uuid", "fact")),
]
