"""The properties of memlink."""

from collections.abc import Iterator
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


def _harmless_as_a_path(text: str) -> str:
    """A careless writer makes a path of a label, and must not be led out of the case's folder."""
    return ("a" * (text[0] in "/\\~" or text[1:2] == ":") + text).replace("..", ".a")


_labels = values.lines.map(_harmless_as_a_path)
_times = values.times(first_year=1971).map(in_utc)
_links = record(
    {"target_id": words, "type": st.sampled_from(["parent", "related"]), "weight": fractions}
)

# By name: the requirement that it is valid by, and its values.
_FIELDS: dict[str, tuple[str, st.SearchStrategy[Any]]] = {
    "id": ("id-is-text", _labels),
    "name": ("texts-are-text", _labels),
    "summary": ("texts-are-text", paragraphs),
    "body": ("texts-are-text", paragraphs),
    "kind": ("kind-is-text", st.sampled_from(["dynamic", "permanent", "emotion"]) | words),
    "status": ("status-is-known", st.sampled_from(["active", "archived"])),
    "tags": ("labels-are-lists", some(_labels)),
    "domains": ("labels-are-lists", some(_labels)),
    "created_at": ("time-is-rfc-3339", _times),
    "updated_at": ("time-is-rfc-3339", _times),
    "valence": ("scores-are-numbers", fractions),
    "arousal": ("scores-are-numbers", fractions),
    "importance_score": (
        "scores-are-numbers",
        st.integers(0, 40).map(lambda quarters: quarters / 4),
    ),
    "importance_label": ("texts-are-text", values.lines),
    "pinned": ("pinned-is-boolean", st.booleans()),
    "extensions": ("layers-are-objects", values.free_form),
    "relationships": ("relationships-shape", some(_links, by="target_id")),
}
_whole = record({}, **{name: drawn for name, (_, drawn) in _FIELDS.items()})
_several = some(record({"id": _labels}, body=paragraphs), by="id")


def _file(parts: Json) -> Json:
    return {"name": "memory.json", "json": RECORD | parts}


def _deep_enough(entry: Json) -> Json:
    """A value's range is checked only at the depth `semantic`."""
    is_semantic = entry["requirements"][0].startswith("values/")
    return entry | (
        {"options": {"plugin": "canonical", "level": "semantic"}} if is_semantic else {}
    )


def _trips(drawn: st.SearchStrategy[list[Json]], expect: Json) -> list[Way]:
    entries = drawn.map(lambda parts: {"input": records(*parts), "expect": expect})
    return [Way(chain(write(plugin), read(plugin)), entries) for plugin in _PLUGINS]


def _of_fields() -> Iterator[Property]:
    for field, (shape, drawn) in _FIELDS.items():
        name, parts = field.replace("_", "-"), record({field: drawn})
        ways = _trips(parts.map(lambda one: [one]), {"accounted": [field]})
        yield Property(
            f"round-trip/{name}",
            f"`{field}` comes back, or its loss is reported",
            keeps(field),
            ways,
        )
        faulty = Way(_VALIDATE, one_fault(JUDGE, parts.map(_file), [(field,)]).map(_deep_enough))
        yield Property(
            f"one-fault/{name}", f"A fault in `{field}` is rejected", f"record/{shape}", [faulty]
        )


def _writing(plugins: tuple[str, ...], expect: Json) -> list[Way]:
    entries = _whole.map(lambda parts: {"input": records(parts), "expect": expect})
    return [Way(write(plugin, "writer"), entries) for plugin in plugins]


def _twice(plugin: str) -> Way:
    """A plain body is the one thing that every store must hold."""
    convert = {"op": "convert", "options": {"from": plugin, "to": plugin}, "output": "store"}
    bodies = some(words).map(" ".join).map(lambda body: {"input": records({"body": body})})
    return Way(
        chain(write(plugin), convert, convert, read(plugin)) | {"expect": {"survives": ["body"]}},
        bodies,
    )


@st.composite
def _export(draw: st.DrawFn, name: str, keys: tuple[str, str, str]) -> Json:
    """A service's export in any layout. `keys` are those of its list, of an id and of a text."""
    wanted = draw(some(record({"id": words, "body": paragraphs}), by="id"))
    text = draw(
        spelling.as_json({keys[0]: [{keys[1]: one["id"], keys[2]: one["body"]} for one in wanted]})
    )
    return {"input": {"name": "store", "files": {name: text}}, "expect": {"memories": wanted}}


@st.composite
def _note(draw: st.DrawFn, path: str, name_key: str, fixed: dict[str, str]) -> Json:
    wanted = draw(record({"name": values.lines, "body": paragraphs}))
    text = f"---\n{draw(spelling.as_yaml(fixed | {name_key: wanted['name']}))}---\n\n{wanted['body']}\n"
    file = {"text": text, "newline": draw(st.sampled_from(["lf", "crlf"]))}
    return {"input": {"name": "store", "files": {path: file}}, "expect": {"memories": [wanted]}}


_NATIVE = {
    "ombre": (
        "ombre/reads-text",
        _note("dynamic/travel/quay.md", "name", {"bucket_id": "quay", "type": "dynamic"}),
    ),
    "generic": ("generic/reads-notes", _note("ferry.md", "title", {})),
    "mem0": ("mem0/reads-export", _export("memories.json", ("results", "id", "memory"))),
    "zep": ("zep/reads-export", _export("facts.json", ("facts", "uuid", "fact"))),
}

PROPERTIES = [
    *_of_fields(),
    Property(
        "valid/record",
        "A valid record is accepted",
        "record/is-open",
        [Way(_VALIDATE, _whole.map(lambda parts: {"valid": _file(parts)}))],
    ),
    Property(
        "valid/write",
        "A writer takes any valid record",
        "write/takes-any-record",
        _writing(_PLUGINS, {}),
    ),
    Property(
        "output/parses",
        "An ordinary parser reads what is written",
        "write/output-parses",
        _writing(
            tuple(plugin for plugin in WRITABLE if plugin != "openclaw-daily"), {"native_keys": {}}
        ),
    ),
    Property(
        "round-trip/records",
        "No record is lost, merged or doubled unreported",
        "roundtrip/records-stay-distinct",
        _trips(_several, {"accounted": ["id"]}),
    ),
    Property(
        "idempotent/body",
        "Converting a store to its own format keeps a plain body",
        "roundtrip/core-survives",
        [*map(_twice, _PLUGINS)],
    ),
    *(
        Property(
            f"respelling/{name}",
            f"Any spelling of a {name} file is read",
            rule,
            [Way(read(name, "reader"), drawn)],
        )
        for name, (rule, drawn) in _NATIVE.items()
    ),
]
