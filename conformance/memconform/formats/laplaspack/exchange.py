"""How implementations of laplaspack hand a pack to one another: built, merged or sealed."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class _Sample:
    """A recipe that has one kind of content, and the requirements by which that must survive."""

    field: str
    build_rule: str
    merge_rule: str
    recipe: Json


_TODO = {
    "host": "Pier",
    "type": "todo",
    "id": "t1",
    "at": "2026-03-01T10:00:00Z",
    "status": "open",
    "due": "2026-04-01",
    "body": "Mend it.\nSoon.",
}
_TWO_NODES: Json = {"Pier": {}, "Tide table": {}}
_SAMPLES = [
    _Sample(
        "labels",
        "lmd/declarations",
        "merge/unifies-by-stable-id",
        {"nodes": {"St. Anne's Écluse": {}, "밤 배": {}}},
    ),
    _Sample(
        "stable-ids",
        "build/keeps-stable-ids",
        "merge/unifies-by-stable-id",
        {"nodes": {"Pier": {"id": stable_id(1)}}},
    ),
    _Sample(
        "types",
        "lmd/properties",
        "merge/unifies-by-stable-id",
        {"nodes": {"Pier": {"type": "place"}}},
    ),
    _Sample(
        "properties",
        "lmd/properties",
        "merge/unifies-by-stable-id",
        {"nodes": {"Pier": {"what": 'A: "b" 🚢', "depth": "07"}}},
    ),
    _Sample(
        "causal-edges",
        "lmd/arrows",
        "merge/unites-edges",
        {"nodes": _TWO_NODES, "links": [["Pier", "derived-from", "Tide table"]]},
    ),
    _Sample(
        "subject-edges",
        "lmd/arrows",
        "merge/unites-edges",
        {"nodes": _TWO_NODES, "links": [["Pier", "part_of", "Tide table"]]},
    ),
    _Sample(
        "thinks", "lmd/attributes", "merge/unites-thinks", {"nodes": _TWO_NODES, "thinks": [_TODO]}
    ),
]
# What each sample is merged with.
_OTHER: Json = {"nodes": {"Buoy": {"id": stable_id(2)}}, "time": "2026-03-10T08:00:00Z"}


def _built(sample: _Sample) -> Parcel:
    return Parcel(sample.field, sample.build_rule, contents(sample.recipe))


def _merged(sample: _Sample) -> Parcel:
    nodes = {**sample.recipe["nodes"], **_OTHER["nodes"]}
    return Parcel(sample.field, sample.merge_rule, contents({**sample.recipe, "nodes": nodes}))


def _sealed(sample: _Sample) -> Parcel:
    return Parcel(sample.field, "sign/follows-digest-v1", {"data": {"seal": "valid"}})


_SOURCES = {sample.field: lmd(sample.recipe) for sample in _SAMPLES}
_PACKS = {sample.field: pack(sample.recipe) for sample in _SAMPLES}
_READERS = [{**READ, "level": "0"}]

FORMS = [
    Form("pack", [_built(sample) for sample in _SAMPLES], [Writer(BUILD, _SOURCES)], _READERS),
    Form(
        "merged-pack",
        [_merged(sample) for sample in _SAMPLES],
        [Writer({**MERGE, "inputs": {"other": pack(_OTHER, "other")}}, _PACKS)],
        _READERS,
    ),
    Form(
        "sealed-pack",
        [_sealed(sample) for sample in _SAMPLES],
        [Writer(SEAL, _PACKS)],
        [{**VERIFY, "level": "3", "input": {"input_of": 0}}],
    ),
]
