"""Seeded faults for MIF 1.x."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from memconform.api.faults import (
    Fault,
    Flaw,
    Handler,
    alters,
    refuses,
    rejects_on,
    replaces,
    without_empty_values,
    wraps,
)
from memconform.formats.mif_1 import migration_faults, store_faults, validator_faults
from memref.formats.mif import links, relationship_types, storage, temporal
from memref.formats.mif.ontology import traits
from memref.formats.mif.ontology.library import Ontology
from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig
from memref.rules.mif import registry


def _changes(key: str, change: Callable[[Any], Any]) -> Flaw:
    """One field is changed as a memory is loaded."""

    def changed(memory: Json) -> Json:
        if key in memory:
            memory[key] = change(memory[key])
        return memory

    return alters(storage.load, changed)


def drops(*place: str) -> Flaw:
    """One key is lost as a memory is loaded. In a list, each item loses it."""

    def drop(memory: Json) -> Json:
        owners = dig(memory, place[:-1], {})
        for owner in owners if isinstance(owners, list) else [owners]:
            owner.pop(place[-1], None)
        return memory

    return alters(storage.load, drop)


def writes(old: str, new: str) -> Flaw:
    """What matches a pattern is replaced in each file that is written."""
    return alters(storage.dump, lambda text: re.sub(old, new, text))


def _demands_id_as_name(request: Json, reference: Handler) -> Json:
    path = Path(request["inputs"]["document"])
    if path.stem not in path.read_text("utf-8"):
        return {"status": "rejected"}
    return reference(request)


def _only_under(model: str, strength: Callable[[float], float]) -> Flaw:
    """The strength is wrong under one decay model."""

    def faulty(original: Callable[..., float], memory: Json, moment: Any) -> float:
        sound = original(memory, moment)
        return strength(sound) if dig(memory, ("temporal", "decay", "model")) == model else sound

    return wraps(temporal.strength, faulty)


def _splits_on_colons(text: str, *args: Any, **named: Any) -> Parsed:
    data = {}
    for line in text.splitlines():
        key, _, value = line.partition(":")
        data[key] = value.strip(" '")
    return Parsed(data, lambda place: 1)


def _parents_win(original: Callable[..., None], ontology: Ontology, data: Json) -> None:
    inherited = dict(ontology.traits)
    original(ontology, data)
    ontology.traits |= inherited


def _traits_win(original: Callable[..., Any], type: Json, ontology: Ontology) -> Any:
    return original(type | {"schema": {}}, ontology)


def _counts_each_path(original: Callable[..., Any], type: Json, ontology: Ontology) -> Any:
    fields = []
    for name in type.get("traits", []):
        fields += original({**type, "traits": [name]}, ontology)
    if len(set(fields)) < len(fields):
        raise InputError("defines a field twice")
    return original(type, ontology)


FAULTS = [
    *validator_faults.FAULTS,
    # Validators and readers that are too strict.
    Fault("file/line-ends", "It knows only LF.", refuses(lambda raw: b"\r" in raw)),
    Fault("file/any-name", "It demands that a file be named after its id.", _demands_id_as_name),
    Fault(
        "core/minimal-is-valid",
        "It demands a namespace.",
        refuses(lambda raw: b"namespace" not in raw),
    ),
    Fault(
        "core/unknown-keys-are-valid",
        "It refuses a key that it does not know.",
        refuses(lambda raw: b"slug" in raw),
    ),
    Fault(
        "core/higher-levels-are-valid",
        "It refuses Level 3 fields.",
        refuses(lambda raw: b"temporal" in raw),
    ),
    Fault(
        "citations/vocabulary-is-valid",
        "Its list of types lacks one.",
        refuses(lambda raw: b"podcast" in raw),
    ),
    Fault(
        "bundle/tree-is-valid",
        "It takes an index for a concept.",
        replaces(storage.is_reserved, lambda name: False),
    ),
    Fault(
        "bundle/broken-links-are-tolerated",
        "It fails on a broken link.",
        rejects_on("bundle/links-resolve"),
    ),
    Fault(
        "input/yaml-styles",
        "It splits lines at the colon.",
        replaces(yaml12.parse, _splits_on_colons),
    ),
    # Data that is lost or changed on the way.
    Fault("keeps/id", "It mints a new id.", _changes("id", lambda id: "00000000" + id[8:])),
    Fault("keeps/type", "Every memory becomes semantic.", _changes("type", lambda _: "semantic")),
    Fault(
        "keeps/created",
        "It swaps the offset for Z.",
        _changes("created", lambda time: time[:19] + "Z"),
    ),
    Fault(
        "keeps/content",
        "It cuts the body at a line of dashes.",
        _changes("content", lambda text: text.split("\n---")[0]),
    ),
    Fault("keeps/indentation", "It strips the body.", _changes("content", str.strip)),
    Fault("keeps/unknown-keys", "It copies only the keys that it knows.", drops("sidebar")),
    Fault(
        "keeps/modified",
        "It stamps its own time.",
        _changes("modified", lambda _: "2030-01-01T00:00:00Z"),
    ),
    Fault("keeps/namespace", "It lower-cases the namespace.", _changes("namespace", str.lower)),
    Fault(
        "keeps/title",
        "It takes a # for a comment.",
        _changes("title", lambda title: title.split(" #")[0]),
    ),
    Fault(
        "keeps/tags",
        "It joins tags with commas.",
        _changes("tags", lambda tags: ",".join(tags).split(",")),
    ),
    Fault(
        "keeps/aliases",
        "It keeps only the first alias.",
        _changes("aliases", lambda aliases: aliases[:1]),
    ),
    Fault(
        "keeps/properties",
        "It leaves out values that are false, zero or empty.",
        _changes("properties", without_empty_values),
    ),
    Fault("keeps/ontology", "It drops the ontology's version.", drops("ontology", "version")),
    Fault("keeps/entities", "It drops an entity's role.", drops("entities", "role")),
    Fault(
        "keeps/relationships",
        "It rebuilds edges from the body mirror.",
        drops("relationships", "strength"),
    ),
    Fault("keeps/temporal", "It drops the recording time.", drops("temporal", "recordedAt")),
    Fault("keeps/decay", "It drops the history.", drops("temporal", "reinforcementHistory")),
    Fault(
        "keeps/provenance",
        "It keeps only the core of provenance.",
        drops("provenance", "wasGeneratedBy"),
    ),
    Fault(
        "keeps/embedding",
        "It drops `normalized` when it is false.",
        drops("embedding", "normalized"),
    ),
    Fault("keeps/citations", "It drops a citation's author.", drops("citations", "author")),
    Fault("keeps/documents", "It drops a document's hash.", drops("documents", "hash")),
    Fault("keeps/compression", "It drops the time of compression.", drops("compressedAt")),
    Fault("keeps/extensions", "It drops another vendor's extension.", drops("extensions", "acme")),
    # Output that is not MIF.
    Fault("output/is-valid", "It writes no context.", writes(r' *"@context".*\n', "")),
    Fault(
        "output/key-mapping",
        "It leaves the prefix in front matter.",
        writes(r"\nid: ", "\nid: urn:mif:"),
    ),
    Fault(
        "output/level-2-is-valid",
        "It writes entity ids as bare slugs.",
        writes("urn:mif:entity:", ""),
    ),
    Fault(
        "output/level-3-is-valid",
        "It writes the snake_case keys of 0.1.",
        writes("validFrom", "valid_from"),
    ),
    # Ontologies, later revisions and migrations.
    Fault(
        "ontologies/later-sources-override",
        "A parent wins.",
        wraps(Ontology.add, _parents_win),
    ),
    Fault(
        "traits/are-inherited",
        "It ignores `extends`.",
        alters(traits.ancestors, lambda _: set()),
    ),
    Fault(
        "traits/diamond-is-no-conflict",
        "It counts a field once for each path.",
        wraps(traits.sources, _counts_each_path),
    ),
    Fault(
        "traits/do-not-conflict",
        "It takes the first rival.",
        replaces(traits.disagree, lambda *_: False),
    ),
    Fault(
        "traits/child-wins",
        "The last trait wins.",
        replaces(traits.not_overridden, lambda names, _: names[-1:]),
    ),
    Fault(
        "traits/entity-wins",
        "It merges traits before it looks at the type.",
        wraps(traits.sources, _traits_win),
    ),
    Fault(
        "revisions/memory-type-suffices",
        "It knows only conceptType.",
        refuses(lambda raw: b"memoryType" in raw),
    ),
    Fault(
        "registry/names-give-tokens",
        "It takes a run of capitals for one word.",
        replaces(relationship_types.token, lambda name, prefix: f"{prefix}:{links.kebab(name)}"),
    ),
    Fault(
        "registry/is-opt-in",
        "It refuses every type with a prefix that it has not been told of.",
        wraps(registry.read, lambda read, config, report: read(config, report) or {}),
    ),
    *migration_faults.FAULTS,
    # Wrong answers to the Level 3 questions.
    Fault(
        "temporal/known-at",
        "It mixes up the two times.",
        replaces(temporal.was_known, temporal.was_true),
    ),
    Fault(
        "temporal/true-at",
        "It mixes up the two times.",
        replaces(temporal.was_true, temporal.was_known),
    ),
    Fault(
        "decay/none",
        "It applies a default decay.",
        _only_under("none", lambda strength: strength / 2),
    ),
    Fault(
        "decay/linear",
        "It gives the share that has gone.",
        _only_under("linear", lambda strength: 1 - strength),
    ),
    Fault(
        "decay/exponential",
        "It takes the ttl for the half-life.",
        _only_under("exponential", lambda strength: strength**0.5),
    ),
    Fault("decay/step", "It never expires a memory.", _only_under("step", lambda _: 1.0)),
    Fault(
        "provenance/lineage",
        "It follows one step only.",
        alters(links.ancestors, lambda ids: ids[:1]),
    ),
    *store_faults.FAULTS,
]
