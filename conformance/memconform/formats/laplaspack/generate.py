"""The properties of laplaspack."""

from collections.abc import Callable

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
_EARLIER, _LATER = {"time": "2026-03-02T08:00:00Z"}, {"time": "2026-03-03T08:00:00Z"}

_FAULTS = {
    "rebuild/entities": "UPDATE entities SET fields_json = json_set(fields_json, '$.forged', 'yes') WHERE rowid = 1",
    "rebuild/edges": "DELETE FROM edges WHERE rowid = 1",
    "rebuild/thinks": "UPDATE thinks SET body = body || ' forged' WHERE rowid = 1",
    "rows/fields-are-an-object": "UPDATE entities SET fields_json = '[' || fields_json || ']' WHERE rowid = 1",
    "rows/edge-kind": "UPDATE edges SET kind = 'other' WHERE rowid = 1",
    "tables/canonical-exist": "DROP TABLE commits",
}
_HARMLESS = ["VACUUM", "PRAGMA page_size = 1024; VACUUM"]
_HARMLESS += [f"UPDATE {table} SET rowid = 100 - rowid" for table in packs.DIGESTED]


def _in_every_table(recipe: Json) -> Json:
    first, second, *_ = recipe["nodes"]
    think = {"host": first, "id": "t9", "at": "2026-03-01T10:00:00Z", "body": "Mend it."}
    links = recipe["links"] or [[first, "derived-from", second]]
    return recipe | {"links": links, "thinks": recipe["thinks"] or [think]}


_full = graphs(least=2).map(_in_every_table)


def _gives(source: Callable[[Json], Json], expect: Callable[[Json], Json]) -> Entries:
    return graphs().map(lambda recipe: {"input": source(recipe), "expect": expect(recipe)})


def _only(*keys: str) -> Callable[[Json], Json]:
    return lambda recipe: {key: contents(recipe)[key] for key in keys}


def _without_tables(recipe: Json, tables: list[str]) -> Json:
    dropped = "; ".join(f"DROP TABLE {table}" for table in tables)
    return {"input": pack(recipe | {"sql": dropped}), "expect": contents(recipe)}


def _respelled(recipe: Json, arrow: str, prose: str, newline: str) -> Json:
    recipe = recipe | {"thinks": []}  # a fault in their attributes is another matter
    source = lmd(recipe)
    text = f"A {prose}\n\n" + source["text"].replace("]] →(", f"]] {arrow}(")
    entry = {"input": source | {"text": text, "newline": newline}, "expect": contents(recipe)}
    return entry | {"requirements": ["lmd/arrows" if newline == "lf" else "lmd/line-ends"]}


def _folded(*, offsets: bool) -> Entries:
    return histories(offsets=offsets).map(
        lambda pair: {"input": pack(pair[0]), "expect": {"thinks": pair[1]}}
    )


def _why(recipe: Json) -> Json:
    label, own = next(iter(recipe["nodes"].items()))
    cards = sorted(ancestors(label, recipe["links"]))
    return {"input": pack(recipe), "options": {"id": own["id"]}, "expect": {"cards": cards}}


def _verified(seal: str, edits: st.SearchStrategy[str]) -> Entries:
    sources = st.builds(
        lambda recipe, edit: pack(recipe | {"sealed": True, "then": edit}), _full, edits
    )
    return sources.map(lambda source: {"input": source, "expect": {"data": {"seal": seal}}})


@st.composite
def _edits(draw: st.DrawFn) -> str:
    """Changes one hashed cell, or removes its row. The first row of the manifest is no part of the seal."""
    table = draw(st.sampled_from(list(packs.DIGESTED)))
    column = draw(st.sampled_from(packs.DIGESTED[table].split(", ")))
    ending = draw(st.sampled_from(["x", " ", "é", "\n", None]))
    change = (
        f"UPDATE {table} SET {column} = coalesce({column}, '') || '{ending}'"
        if ending
        else f"DELETE FROM {table}"
    )
    return (
        f"{change} WHERE rowid = 1"
        if (table, column) != ("thinks", "deleted")
        else "UPDATE thinks SET deleted = 1"
    )


@st.composite
def _merged(draw: st.DrawFn, *keys: str) -> Json:
    """Two graphs that share one node, in either order."""
    shared = {"Pier": {"id": stable_id(99), "type": "place"}}
    one: Json = draw(graphs()) | _EARLIER
    other: Json = draw(graphs(first=10)) | _LATER
    for recipe in (one, other):
        recipe["links"] = [*recipe["links"], [next(iter(recipe["nodes"])), "part_of", "Pier"]]
        recipe["nodes"] = recipe["nodes"] | shared
    union = {"nodes": one["nodes"] | other["nodes"]} | {
        key: one[key] + other[key] for key in ("links", "thinks")
    }
    expect = contents(union) | {"valid": True}
    return _merging(*draw(st.permutations([one, other]))) | {
        "expect": {key: expect[key] for key in keys}
    }


@st.composite
def _disputed(draw: st.DrawFn) -> Json:
    lost, won = draw(st.lists(texts, min_size=2, max_size=2, unique=True))
    one, other = (
        {"nodes": {"Pier": {"id": stable_id(1), "depth": value}}} | time
        for value, time in ((lost, _EARLIER), (won, _LATER))
    )
    expect = {
        "entities": {"Pier": {"fields": {"depth": won}}},
        "conflicts": {"Pier": [{"value": lost} | _EARLIER]},
    }
    return _merging(*draw(st.permutations([one, other]))) | {"expect": expect}


def _merging(one: Json, other: Json) -> Json:
    return {"inputs": {"document": pack(one, "a"), "other": pack(other, "b")}}


def _redacted(recipe: Json, beside: Json, tier: str) -> Json:
    nodes = recipe["nodes"] | {"Gate": beside | {"code": "zebra4471"}}
    entry = {"input": pack(recipe | {"nodes": nodes}), "options": {"fields": {"code": tier}}}
    return entry | {"expect": {"nowhere": ["zebra4471"]}}


def _address(parts: Json) -> Json:
    text = (
        "laplas://{publisher}/{slug}"
        + "@{version}" * bool(parts["version"])
        + "#{stable_id}" * bool(parts["stable_id"])
    )
    return {"options": {"address": text.format(**parts)}, "expect": {"data": parts}}


def _faulty(sql: str) -> Entries:
    return _full.map(lambda recipe: {"input": pack(recipe), "twin": {}, "invalid": {"/sql": sql}})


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

# The id, the title, the requirement, the route and the entries of each.
_ROWS: list[tuple[str, str, str, Json, Entries]] = [
    ("valid/pack", "A valid pack is accepted", "container/opens", VALIDATE, _valid),
    *(
        (
            f"one-fault/{rule.replace('/', '-')}",
            "A pack with one fault is rejected",
            rule,
            VALIDATE,
            _faulty(sql),
        )
        for rule, sql in _FAULTS.items()
    ),
    (
        "round-trip/read",
        "A reader lists what a pack holds",
        "read/lists-contents",
        READ,
        _gives(pack, contents),
    ),
    (
        "round-trip/labels",
        "Each declaration is built",
        "lmd/declarations",
        BUILD,
        _gives(lmd, _only("labels")),
    ),
    (
        "round-trip/properties",
        "Each property is built",
        "lmd/properties",
        BUILD,
        _gives(lmd, _only("entities")),
    ),
    ("round-trip/edges", "Each arrow is built", "lmd/arrows", BUILD, _gives(lmd, _only("edges"))),
    (
        "round-trip/thinks",
        "Each think is built",
        "lmd/attributes",
        BUILD,
        _gives(lmd, _only("thinks")),
    ),
    (
        "output/build",
        "A built pack is valid",
        "build/is-a-valid-pack",
        BUILD,
        _gives(lmd, lambda _: {"valid": True}),
    ),
    ("output/merge", "A merged pack is valid", "merge/is-a-valid-pack", MERGE, _merged("valid")),
    (
        "respelling/lmd",
        "Other arrows and line ends change nothing",
        "lmd/arrows",
        BUILD,
        _respellings,
    ),
    (
        "rebuild/absent-tables",
        "A pack rebuilds from its source",
        "read/rebuilds-absent-tables",
        READ,
        st.builds(_without_tables, graphs(), _derived),
    ),
    (
        "fold/row-order",
        "The fold ignores the order of rows",
        "fold/newest-wins",
        _FOLD,
        _folded(offsets=False),
    ),
    (
        "fold/offsets",
        "The fold ignores how a time is spelled",
        "fold/compares-instants",
        _FOLD,
        _folded(offsets=True),
    ),
    (
        "answers/why",
        "The walk gives exactly the ancestors",
        "why/is-transitive",
        _WHY,
        graphs(least=2).map(_why),
    ),
    (
        "answers/address",
        "An address is split into its parts",
        "address/parts",
        _ADDRESS,
        _addresses.map(_address),
    ),
    (
        "merge/nodes",
        "A merge loses no node",
        "merge/unifies-by-stable-id",
        MERGE,
        _merged("labels", "entities"),
    ),
    ("merge/edges", "A merge loses no edge", "merge/unites-edges", MERGE, _merged("edges")),
    ("merge/thinks", "A merge loses no think", "merge/unites-thinks", MERGE, _merged("thinks")),
    (
        "merge/conflicts",
        "A merge keeps the value that loses",
        "merge/keeps-losers",
        MERGE,
        _disputed(),
    ),
    (
        "seal/any-edit",
        "Any edit breaks a seal",
        "verify/sees-every-edit",
        VERIFY,
        _verified("invalid", _edits()),
    ),
    (
        "seal/same-content",
        "A seal outlives a new layout",
        "verify/goes-by-content",
        VERIFY,
        _verified("valid", st.sampled_from(_HARMLESS)),
    ),
    (
        "seal/signs",
        "Any pack can be sealed",
        "sign/follows-digest-v1",
        SEAL,
        _gives(pack, lambda _: {"is_sealed": True}),
    ),
    (
        "redact/field",
        "A withheld value is nowhere in the view",
        "redact/withholds",
        _REDACT,
        _secrets,
    ),
]

PROPERTIES = [
    Property(id, title, rule, [Way(route, entries)]) for id, title, rule, route, entries in _ROWS
]
