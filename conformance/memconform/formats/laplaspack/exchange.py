"""How implementations of laplaspack hand a pack to one another: built, merged or sealed."""

from memconform.api.exchange import Form, Parcel, Writer
from memconform.formats.laplaspack.routes import (
    BUILD,
    MERGE,
    READ,
    SEAL,
    VERIFY,
    contents,
    lmd,
    pack,
    stable_id,
)
from memref.io.pointer import Json

_TODO = {
    "host": "Pier",
    "type": "todo",
    "id": "t1",
    "at": "2026-03-01T10:00:00Z",
    "status": "open",
    "due": "2026-04-01",
}
_TWO: Json = {"Pier": {}, "Tide table": {}}

# By field: the requirement that a writer holds it by, that of a merger, and a recipe.
_SAMPLES: dict[str, tuple[str, str, Json]] = {
    "labels": (
        "lmd/declarations",
        "unifies-by-stable-id",
        {"nodes": {"St. Anne's Écluse": {}, "밤 배": {}}},
    ),
    "stable-ids": (
        "build/keeps-stable-ids",
        "unifies-by-stable-id",
        {"nodes": {"Pier": {"id": stable_id(1)}}},
    ),
    "types": ("lmd/properties", "unifies-by-stable-id", {"nodes": {"Pier": {"type": "place"}}}),
    "properties": (
        "lmd/properties",
        "unifies-by-stable-id",
        {"nodes": {"Pier": {"what": 'A: "b" 🚢', "depth": "07"}}},
    ),
    "causal-edges": (
        "lmd/arrows",
        "unites-edges",
        {"nodes": _TWO, "links": [["Pier", "derived-from", "Tide table"]]},
    ),
    "subject-edges": (
        "lmd/arrows",
        "unites-edges",
        {"nodes": _TWO, "links": [["Pier", "part_of", "Tide table"]]},
    ),
    "thinks": (
        "lmd/attributes",
        "unites-thinks",
        {"nodes": _TWO, "thinks": [_TODO | {"body": "Mend it.\nSoon."}]},
    ),
}
_OTHER: Json = {"nodes": {"Buoy": {"id": stable_id(2)}}, "time": "2026-03-10T08:00:00Z"}
_PACKS = {name: pack(recipe) for name, (*_, recipe) in _SAMPLES.items()}
_READERS = [READ | {"level": "0"}]

FORMS = [
    Form(
        "pack",
        [Parcel(name, rule, contents(recipe)) for name, (rule, _, recipe) in _SAMPLES.items()],
        [Writer(BUILD, {name: lmd(recipe) for name, (*_, recipe) in _SAMPLES.items()})],
        _READERS,
    ),
    Form(
        "merged-pack",
        [
            Parcel(
                name,
                f"merge/{rule}",
                contents(recipe | {"nodes": recipe["nodes"] | _OTHER["nodes"]}),
            )
            for name, (_, rule, recipe) in _SAMPLES.items()
        ],
        [Writer(MERGE | {"inputs": {"other": pack(_OTHER, "other")}}, _PACKS)],
        _READERS,
    ),
    Form(
        "sealed-pack",
        [Parcel(name, "sign/follows-digest-v1", {"data": {"seal": "valid"}}) for name in _SAMPLES],
        [Writer(SEAL, _PACKS)],
        [VERIFY | {"level": "3", "input": {"input_of": 0}}],
    ),
]
