"""The properties of laplaspack."""

from collections.abc import Callable, Sequence

from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.api.properties import Property, Way
from memconform.formats.laplaspack import packs
from memconform.formats.laplaspack.recipes import ancestors, graphs, histories, properties, texts
from memconform.formats.laplaspack.routes import (
    BUILD,
    MERGE,
    READ,
    SEAL,
    VALIDATE,
    VERIFY,
    contents,
    lmd,
    pack,
    stable_id,
)
from memref.io.pointer import Json

Entries = st.SearchStrategy[Json]

_FOLD = READ | {"needs": ["fold"]}
_WHY = {"roles": ["consumer"], "op": "why"}
_REDACT = {
    "roles": ["verifier"],
    "needs": ["redaction"],
    "op": "redact",
    "output": "view.laplaspack",
}
_ADDRESS = {"roles": ["resolver"], "op": "address"}
_EARLIER = "2026-03-02T08:00:00Z"
_LATER = "2026-03-03T08:00:00Z"
_SECRET = "zebra4471"

# SQL that breaks one requirement, and no other.
_FAULTS = {
    "rebuild/entities": (
        "UPDATE entities SET fields_json = json_set(fields_json, '$.forged', 'yes') WHERE rowid = 1"
    ),
    "rebuild/edges": "DELETE FROM edges WHERE rowid = 1",
    "rebuild/thinks": "UPDATE thinks SET body = body || ' forged' WHERE rowid = 1",
    "rows/fields-are-an-object": (
        "UPDATE entities SET fields_json = '[' || fields_json || ']' WHERE rowid = 1"
    ),
    "rows/edge-kind": "UPDATE edges SET kind = 'other' WHERE rowid = 1",
    "tables/canonical-exist": "DROP TABLE commits",
}
# SQL that changes the file, but not its content.
_HARMLESS = ["VACUUM", "PRAGMA page_size = 1024; VACUUM"]
_HARMLESS += [f"UPDATE {table} SET rowid = 100 - rowid" for table in packs.DIGESTED]


def _in_every_table(recipe: Json) -> Json:
    first, second, *_ = recipe["nodes"]
    links = recipe["links"] or [[first, "derived-from", second]]
    think = {"host": first, "id": "t9", "at": "2026-03-01T10:00:00Z", "body": "Mend it."}
    return {**recipe, "links": links, "thinks": recipe["thinks"] or [think]}


_full = graphs(least=2).map(_in_every_table)


def _gives(source: Callable[[Json], Json], expect: Callable[[Json], Json]) -> Entries:
    """Both functions take the drawn recipe."""
    return graphs().map(lambda recipe: {"input": source(recipe), "expect": expect(recipe)})


def _built(key: str) -> Entries:
    """A build keeps what this key of `expect` looks at."""
    return _gives(lmd, lambda recipe: {key: contents(recipe)[key]})


def _without_tables(recipe: Json, tables: list[str]) -> Json:
    dropped = "; ".join(f"DROP TABLE {table}" for table in tables)
    return {"input": pack({**recipe, "sql": dropped}), "expect": contents(recipe)}


def _respelled(recipe: Json, arrow: str, prose: str, newline: str) -> Json:
    recipe = {**recipe, "thinks": []}  # a fault in their attributes is another matter
    source = lmd(recipe)
    source["text"] = f"A {prose}\n\n" + source["text"].replace("]] →(", f"]] {arrow}(")
    source["newline"] = newline
    rule = "lmd/arrows" if newline == "lf" else "lmd/line-ends"
    return {"input": source, "expect": contents(recipe), "requirements": [rule]}


@st.composite
def _folded(draw: st.DrawFn, *, offsets: bool) -> Json:
    recipe, current = draw(histories(offsets=offsets))
    return {"input": pack(recipe), "expect": {"thinks": current}}


def _why(recipe: Json) -> Json:
    label, fields = next(iter(recipe["nodes"].items()))
    cards = sorted(ancestors(label, recipe["links"]))
    return {"input": pack(recipe), "options": {"id": fields["id"]}, "expect": {"cards": cards}}


@st.composite
def _verified(draw: st.DrawFn, seal: str, edits: st.SearchStrategy[str]) -> Json:
    recipe = {**draw(_full), "sealed": True, "then": draw(edits)}
    return {"input": pack(recipe), "expect": {"data": {"seal": seal}}}


@st.composite
def _edits(draw: st.DrawFn) -> str:
    """Changes one hashed cell or removes its row. The manifest's first row is not the seal's."""
    table = draw(st.sampled_from(list(packs.DIGESTED)))
    column = draw(st.sampled_from(packs.DIGESTED[table].split(", ")))
    ending = draw(st.sampled_from(["x", " ", "é", "\n", None]))
    if (table, column) == ("thinks", "deleted"):  # it holds a number
        return "UPDATE thinks SET deleted = 1"
    if ending is None:
        return f"DELETE FROM {table} WHERE rowid = 1"
    return f"UPDATE {table} SET {column} = coalesce({column}, '') || '{ending}' WHERE rowid = 1"


@st.composite
def _merged(draw: st.DrawFn, *keys: str) -> Json:
    """Two graphs that share one node, in either order."""
    one: Json = {**draw(graphs()), "time": _EARLIER}
    other: Json = {**draw(graphs(first=10)), "time": _LATER}
    for recipe in (one, other):
        first_label = next(iter(recipe["nodes"]))
        recipe["links"] = [*recipe["links"], [first_label, "part_of", "Pier"]]
        recipe["nodes"] = {**recipe["nodes"], "Pier": {"id": stable_id(99), "type": "place"}}
    union = {
        "nodes": {**one["nodes"], **other["nodes"]},
        "links": one["links"] + other["links"],
        "thinks": one["thinks"] + other["thinks"],
    }
    everything = {**contents(union), "valid": True}
    expect = {key: everything[key] for key in keys}
    return _merging(draw(st.permutations([one, other])), expect)


@st.composite
def _disputed(draw: st.DrawFn) -> Json:
    lost, won = draw(st.lists(texts, min_size=2, max_size=2, unique=True))
    one = {"nodes": {"Pier": {"id": stable_id(1), "depth": lost}}, "time": _EARLIER}
    other = {"nodes": {"Pier": {"id": stable_id(1), "depth": won}}, "time": _LATER}
    pier = {"fields": {"depth": won}, "conflicts": [{"value": lost, "time": _EARLIER}]}
    return _merging(draw(st.permutations([one, other])), {"nodes": {"Pier": pier}})


def _merging(recipes: Sequence[Json], expect: Json) -> Json:
    inputs = {"document": pack(recipes[0], "a"), "other": pack(recipes[1], "b")}
    return {"inputs": inputs, "expect": expect}


def _redacted(recipe: Json, beside: Json, tier: str) -> Json:
    nodes = {**recipe["nodes"], "Gate": {**beside, "code": _SECRET}}
    return {
        "input": pack({**recipe, "nodes": nodes}),
        "options": {"fields": {"code": tier}},
        "expect": {"nowhere": [_SECRET]},
    }


def _address(parts: Json) -> Json:
    text = f"laplas://{parts['publisher']}/{parts['slug']}"
    if parts["version"]:
        text += f"@{parts['version']}"
    if parts["stable_id"]:
        text += f"#{parts['stable_id']}"
    return {"options": {"address": text}, "expect": {"data": parts}}


def _property(id: str, title: str, rule: str, route: Json, entries: Entries) -> Property:
    return Property(id, title, rule, [Way(route, entries)])


def _one_fault(rule: str, sql: str) -> Property:
    entries = _full.map(
        lambda recipe: {"input": pack(recipe), "twin": {}, "invalid": {"/sql": sql}}
    )
    id = f"one-fault/{rule.replace('/', '-')}"
    return _property(id, "A pack with one fault is rejected", rule, VALIDATE, entries)


_derived = values.some(st.sampled_from(["entities", "edges", "thinks"]))
_respellings = st.builds(
    _respelled,
    graphs(),
    st.sampled_from(["→", "->", "-->"]),
    values.words,
    st.sampled_from(["lf", "crlf"]),
)
_addresses = values.record(
    {
        "publisher": values.slugs,
        "slug": values.slugs,
        "version": st.none() | st.integers(1, 9999),
        "stable_id": st.none() | values.counts.map(stable_id),
    }
)
_valid = graphs().map(lambda recipe: {"valid": pack(recipe)})
_secrets = st.builds(_redacted, graphs(), properties, st.sampled_from(["secret", "masked"]))

PROPERTIES = [
    _property("valid/pack", "A valid pack is accepted", "container/opens", VALIDATE, _valid),
    *(_one_fault(rule, sql) for rule, sql in _FAULTS.items()),
    _property(
        "round-trip/read",
        "A reader lists what a pack holds",
        "read/lists-contents",
        READ,
        _gives(pack, contents),
    ),
    _property(
        "round-trip/labels",
        "Each declaration is built",
        "lmd/declarations",
        BUILD,
        _built("labels"),
    ),
    _property(
        "round-trip/properties",
        "Each property is built",
        "lmd/properties",
        BUILD,
        _built("nodes"),
    ),
    _property("round-trip/edges", "Each arrow is built", "lmd/arrows", BUILD, _built("edges")),
    _property(
        "round-trip/thinks",
        "Each think is built",
        "lmd/attributes",
        BUILD,
        _built("thinks"),
    ),
    _property(
        "output/build",
        "A built pack is valid",
        "build/is-a-valid-pack",
        BUILD,
        _gives(lmd, lambda _: {"valid": True}),
    ),
    _property(
        "output/merge", "A merged pack is valid", "merge/is-a-valid-pack", MERGE, _merged("valid")
    ),
    _property(
        "respelling/lmd",
        "Other arrows and line ends change nothing",
        "lmd/arrows",
        BUILD,
        _respellings,
    ),
    _property(
        "rebuild/absent-tables",
        "A pack rebuilds from its source",
        "read/rebuilds-absent-tables",
        READ,
        st.builds(_without_tables, graphs(), _derived),
    ),
    _property(
        "fold/row-order",
        "The fold ignores the order of rows",
        "fold/newest-wins",
        _FOLD,
        _folded(offsets=False),
    ),
    _property(
        "fold/offsets",
        "The fold ignores how a time is spelled",
        "fold/compares-instants",
        _FOLD,
        _folded(offsets=True),
    ),
    _property(
        "answers/why",
        "The walk gives exactly the ancestors",
        "why/is-transitive",
        _WHY,
        graphs(least=2).map(_why),
    ),
    _property(
        "answers/address",
        "An address is split into its parts",
        "address/parts",
        _ADDRESS,
        _addresses.map(_address),
    ),
    _property(
        "merge/nodes",
        "A merge loses no node",
        "merge/unifies-by-stable-id",
        MERGE,
        _merged("labels", "nodes"),
    ),
    _property(
        "merge/edges", "A merge loses no edge", "merge/unites-edges", MERGE, _merged("edges")
    ),
    _property(
        "merge/thinks", "A merge loses no think", "merge/unites-thinks", MERGE, _merged("thinks")
    ),
    _property(
        "merge/conflicts",
        "A merge keeps the value that loses",
        "merge/keeps-losers",
        MERGE,
        _disputed(),
    ),
    _property(
        "seal/any-edit",
        "Any edit breaks a seal",
        "verify/sees-every-edit",
        VERIFY,
        _verified("invalid", _edits()),
    ),
    _property(
        "seal/same-content",
        "A seal outlives a new layout",
        "verify/goes-by-content",
        VERIFY,
        _verified("valid", st.sampled_from(_HARMLESS)),
    ),
    _property(
        "seal/signs",
        "Any pack can be sealed",
        "sign/follows-digest-v1",
        SEAL,
        _gives(pack, lambda _: {"is_sealed": True}),
    ),
    _property(
        "redact/field",
        "A withheld value is nowhere in the view",
        "redact/withholds",
        _REDACT,
        _secrets,
    ),
]
