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
    skips_rule,
    wraps,
)
from memconform.formats.mif_1 import store_faults
from memref.formats.mif import temporal
from memref.formats.mif.ontology.library import Ontology
from memref.io.errors import InputError
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig

_MIF = "memref.formats.mif"
_TRAITS = f"{_MIF}.ontology.traits"

# The rules on documents, by topic. Each has the same fault: a validator that lacks it.
_DOCUMENT_RULES = {
    "file": "well-formed front-matter utf-8 unique-keys finite-numbers jsonld-is-not-md",
    "core": "id-required id-is-urn type-required type-is-base-type content-required created-required "
    "created-is-date-time timestamp-is-date-time description-is-text",
    "jsonld": "context-required context-shape type-is-concept expands",
    "bundle": "concepts-have-type reserved-names edges-are-mirrored ids-are-unique",
    "standard": "modified-is-date-time title-is-text tags-are-texts aliases-are-texts properties-are-scalars",
    "namespace": "is-path",
    "ontology": "reference-is-object id-required id-is-kebab version-is-semver uri-is-uri reference-type "
    "reference-is-closed id-matches-definition",
    "entity-data": "is-object name-required type-is-kebab id-is-text",
    "entities": "is-list reference-type urn-required urn-prefix type-is-core-or-custom labels-are-text "
    "reference-is-closed",
    "relationships": "is-list type-required type-is-kebab target-required strength-in-range metadata-is-object "
    "is-closed",
    "temporal": "is-object block-type is-closed window-is-date-times recorded-is-date-time ttl-is-duration "
    "access-count-is-natural last-access-is-date-time",
    "decay": "is-object is-closed model-is-known half-life-is-duration strength-in-range reinforced-is-date-time "
    "history-shape",
    "provenance": "is-object source-type-is-known trust-level-is-known confidence-in-range labels-are-text "
    "nodes-are-identified",
    "embedding": "is-object block-type is-closed labels-are-text dimensions-are-positive normalized-is-boolean "
    "vector-uri-is-uri",
    "citations": "is-list block-type required-fields title-not-empty url-is-uri note-is-text is-closed "
    "section-has-entries",
    "documents": "is-list block-type is-located url-is-uri type-is-known labels-not-empty hash-shape "
    "length-is-natural retrieved-is-date-time is-closed",
    "compression": "summary-is-short-text time-is-date-time",
    "extensions": "is-object",
    "ontologies": "is-mapping header-shape namespace-shape entity-type-shape field-shape trait-shape "
    "relationship-shape discovery-shape export-expands",
    "subtypes": "is-list parents-exist have-no-cycle keep-required-fields",
    "revisions": "example-lists-are-texts edges-are-mirrored embedding-has-no-vector bundle-is-markdown id-is-uuid",
    "container": "envelope-shape context record-shape lineage-shape",
}


def _changes(key: str, change: Callable[[Any], Any]) -> Flaw:
    """One field is changed as a memory is loaded."""
    return alters(
        f"{_MIF}.storage:load",
        lambda memory: memory | {key: change(memory[key])} if key in memory else memory,
    )


def drops(*place: str) -> Flaw:
    def drop(memory: Json) -> Json:
        owners = dig(memory, place[:-1], {})
        for owner in owners if isinstance(owners, list) else [owners]:
            owner.pop(place[-1], None)
        return memory

    return alters(f"{_MIF}.storage:load", drop)


def writes(old: str, new: str) -> Flaw:
    return alters(f"{_MIF}.storage:dump", lambda text: re.sub(old, new, text))


def _demands_id_as_name(request: Json, reference: Handler) -> Json:
    path = Path(request["inputs"]["document"])
    return reference(request) if path.stem in path.read_text("utf-8") else {"status": "rejected"}


def _only_under(model: str, strength: Callable[[float], float]) -> Flaw:
    def faulty(original: Callable[..., float], memory: Json, moment: Any) -> float:
        sound = original(memory, moment)
        return strength(sound) if dig(memory, ("temporal", "decay", "model")) == model else sound

    return wraps(f"{_MIF}.temporal:strength", faulty)


def _splits_on_colons(text: str, *args: Any, **named: Any) -> Parsed:
    pairs = (line.partition(":") for line in text.splitlines())
    return Parsed({key: value.strip(" '") for key, _, value in pairs}, lambda place: 1)


def _parents_win(original: Callable[..., None], ontology: Ontology, data: Json) -> None:
    inherited = dict(ontology.traits)
    original(ontology, data)
    ontology.traits |= inherited


def _traits_win(original: Callable[..., Any], type: Json, ontology: Ontology) -> Any:
    return original(type | {"schema": {}}, ontology)


def _counts_each_path(original: Callable[..., Any], type: Json, ontology: Ontology) -> Any:
    paths = [original(type | {"traits": [name]}, ontology) for name in type.get("traits", [])]
    if len({field for path in paths for field in path}) < sum(map(len, paths)):
        raise InputError("defines a field twice")
    return original(type, ontology)


def _migrates(change: Callable[[Json], Any]) -> Flaw:
    """Each memory is changed just before it is written."""
    return wraps(
        "memref.frontends.mif.migration.fitting:fit",
        lambda original, draft: (original(draft), change(draft.memory)),
    )


FAULTS = [
    *(
        skips_rule(f"{topic}/{name}")
        for topic, names in _DOCUMENT_RULES.items()
        for name in names.split()
    ),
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
        replaces(f"{_MIF}.storage:RESERVED_NAMES", ()),
    ),
    Fault(
        "bundle/broken-links-are-tolerated",
        "It fails on a broken link.",
        rejects_on("bundle/links-resolve"),
    ),
    Fault(
        "input/yaml-styles",
        "It splits lines at the colon.",
        replaces("memref.core.yaml12:parse", _splits_on_colons),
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
        _changes("content", lambda s: s.split("\n---")[0]),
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
        _changes(
            "properties", lambda values: {key: value for key, value in values.items() if value}
        ),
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
    # Ontologies and later revisions.
    Fault(
        "ontologies/later-sources-override",
        "A parent wins.",
        wraps(f"{_MIF}.ontology.library:Ontology.add", _parents_win),
    ),
    Fault(
        "traits/are-inherited",
        "It ignores `extends`.",
        alters(f"{_TRAITS}:ancestors", lambda _: set()),
    ),
    Fault(
        "traits/diamond-is-no-conflict",
        "It counts a field once for each path.",
        wraps(f"{_TRAITS}:sources", _counts_each_path),
    ),
    Fault(
        "traits/do-not-conflict",
        "It takes the first rival.",
        replaces(f"{_TRAITS}:disagree", lambda *_: False),
    ),
    Fault(
        "traits/child-wins",
        "The last trait wins.",
        replaces(f"{_TRAITS}:_youngest", lambda names, _: names[-1:]),
    ),
    Fault(
        "traits/entity-wins",
        "It merges traits before it looks at the type.",
        wraps(f"{_TRAITS}:sources", _traits_win),
    ),
    Fault(
        "revisions/memory-type-suffices",
        "It knows only conceptType.",
        refuses(lambda raw: b"memoryType" in raw),
    ),
    # Migrations.
    Fault(
        "migration/output-is-valid",
        "It takes a reserved name.",
        alters(
            "memref.frontends.mif.migration.bundle:_place",
            lambda placed: {f"/{one.path}.md": one for one in placed.values()},
        ),
    ),
    Fault(
        "migration/keeps-text-and-time",
        "It stamps its own time.",
        _migrates(lambda memory: memory.update(created="2030-01-01T00:00:00Z")),
    ),
    Fault(
        "migration/drops-the-infix",
        "It keeps the infix.",
        replaces("memref.frontends.mif.migration.vault:_SUFFIX", re.compile(r"\.md$")),
    ),
    Fault(
        "migration/id-becomes-uuid",
        "It forgets the slug.",
        _migrates(lambda memory: memory.pop("aliases", None)),
    ),
    Fault(
        "migration/keeps-links",
        "It drops the edges.",
        _migrates(lambda memory: memory.pop("relationships", None)),
    ),
    Fault("migration/renames-keys", "It leaves snake_case.", writes("trustLevel", "trust_level")),
    Fault(
        "migration/keeps-validity",
        "It drops the window.",
        _migrates(lambda memory: memory.pop("temporal", None)),
    ),
    # Wrong answers to the Level 3 questions.
    Fault(
        "temporal/known-at",
        "It mixes up the two times.",
        replaces(f"{_MIF}.temporal:was_known", temporal.was_true),
    ),
    Fault(
        "temporal/true-at",
        "It mixes up the two times.",
        replaces(f"{_MIF}.temporal:was_true", temporal.was_known),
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
        _only_under("exponential", lambda s: s**0.5),
    ),
    Fault("decay/step", "It never expires a memory.", _only_under("step", lambda _: 1.0)),
    Fault(
        "provenance/lineage",
        "It follows one step only.",
        alters(f"{_MIF}.links:ancestors", lambda ids: ids[:1]),
    ),
    *store_faults.FAULTS,
]
