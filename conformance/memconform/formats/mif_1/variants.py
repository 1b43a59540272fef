"""Correct variants for MIF 1.x. Those in `SHARED` hold for 0.1 too."""

import re
import uuid
from collections.abc import Callable
from math import e, log2
from pathlib import Path
from typing import Any

import yaml

from memconform.api.faults import Flaw, Handler, alters, refuses, replaces, skips_rule, wraps
from memconform.api.variants import (
    Change,
    Variant,
    answers,
    backwards,
    in_another_zone,
    in_compact_form,
    insists,
    keys_reversed,
    renamed,
    rewrites,
    rewrites_json,
    together,
    under,
)
from memref.formats.mif import projection, storage, temporal
from memref.formats.mif.meaning import SETS
from memref.frontends.mif.migration import bundle
from memref.io import front_matter, times, yaml12, yaml_scalars
from memref.io.pointer import Json
from memref.rules.mif import fields, registry, revisions

# The operations that a variant differs in.
TAKING = ("validate", "read", "convert")
READING = ("read", "convert")
WRITING = ("write", "convert")
CARRYING = ("read", "write", "convert")

# Cues for the cases that ask for one form.
TO_MARKDOWN = "'to': 'markdown'"
_TO_JSONLD = "'to': 'jsonld'"

_FREE_FORM = ("extensions", "properties", "entity", "metadata")
_TIMES = (
    "created",
    "modified",
    "compressedAt",
    "validFrom",
    "validUntil",
    "recordedAt",
    "lastAccessed",
)
_CONFLICT = "traits/do-not-conflict"
_NOT_VERSION_4 = re.compile(
    rb'(?m)^(?:id|  "@id"): \W?(?:urn:mif:)?[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[^4]'
)


def holds(change: Change) -> Flaw:
    """A memory is changed as it is loaded, and so in all that is read or written."""
    return alters(storage.load, change)


def _fields(keys: tuple[str, ...], change: Change) -> Flaw:
    """These fields of the spec's are changed, at any depth."""
    return holds(under(keys, change, but=_FREE_FORM))


def _dumps_yaml(**style: Any) -> Flaw:
    return replaces(yaml12.dump, lambda data: yaml.safe_dump(data, **style))


def _takes_only_version_4(request: Json, reference: Handler) -> Json:
    """Only the schema of 1.4 says that any version will do."""
    document = Path(request["inputs"]["document"])
    revision = request["options"].get("revision") or revisions.declared(document)
    if revision and revision.startswith("1.4"):
        return reference(request)
    return refuses(_NOT_VERSION_4.search)(request, reference)


def _any_configuration_declares(read: Callable[..., Any], config: Path, report: Any) -> Any:
    declared = read(config, report)
    return {} if declared is None and config.exists() else declared


def _as_in_1_1(resolve: Callable[[str], tuple[Any, bool]], text: str) -> tuple[Any, bool]:
    value, differs = resolve(text)
    if differs:
        value = yaml.safe_load(text)
    return value, False


def _in_hours(value: Any) -> Any:
    seconds = times.duration_seconds(value)
    return f"PT{seconds / 3600:.0f}H" if seconds and seconds % 3600 == 0 else value


def _printed_curve(strength: Callable[..., float], memory: Json, moment: Any) -> float:
    """e to the power of -age/halfLife, where the reference has 2 to that power."""
    value = strength(memory, moment)
    if memory["temporal"]["decay"]["model"] != "exponential":
        return value
    return float(e ** log2(value))


def _without_unknown_keys(memory: Json) -> Json:
    known = {"id", "type", *fields.SCHEMA.document["properties"]}
    return {key: value for key, value in memory.items() if key in known}


def _in_pascal_case(edges: list[Json]) -> list[Json]:
    for edge in edges:
        if ":" not in edge["type"]:
            edge["type"] = edge["type"].title().replace("-", "")
    return edges


def _with_memory_type(document: Json) -> Json:
    return {**document, "memoryType": document["conceptType"]}


def _with_timestamp(memory: Json) -> Json:
    return {"timestamp": memory.get("modified", memory["created"]), **memory}


def _another_uuid(old_id: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, old_id))


def _gives_no_warnings(request: Json, reference: Handler) -> Json:
    return {**reference(request), "warnings": []}


SHARED = [
    insists("E1", TAKING, "core/id-is-uuid"),
    Variant(
        "It rejects a UUID that is not of version 4.",
        TAKING,
        _takes_only_version_4,
        "E1",
        cue="-[0-9a-fA-F]{4}-[0-35-9a-fA-F][0-9a-fA-F]{3}-[0-9a-fA-F]{4}-",
    ),
    insists("E2", TAKING, "core/plain-time-keys"),
    Variant(
        "It writes `dc:created`.",
        WRITING,
        rewrites_json(renamed("created", "dc:created")),
        "E2",
        cue=_TO_JSONLD,
    ),
    insists("E3", TAKING, "core/times-are-rfc-3339"),
    Variant(
        "It gives times in ISO 8601's compact form.",
        CARRYING,
        _fields(_TIMES, in_compact_form),
        "E3",
    ),
    insists("E4", TAKING, "namespace/no-plus"),
    insists("E5", TAKING, "embedding/no-prose-only-fields"),
    insists("E6", TAKING, "entities/custom-type-is-kebab"),
    insists(
        "E7", TAKING, "citations/type-is-known", "citations/role-is-known", "citations/author-shape"
    ),
    insists(
        "E7",
        TAKING,
        "citations/dates-are-dates",
        "citations/relevance-in-range",
        "citations/note-is-short",
    ),
    Variant(
        "It follows the printed curve.",
        ("decay",),
        wraps(temporal.strength, _printed_curve),
        "E8",
    ),
    Variant(
        "It says `strength`.",
        CARRYING,
        _fields(("decay",), renamed("currentStrength", "strength")),
        "E9",
        cue="(?i)strength",
    ),
    Variant(
        "It reads YAML 1.1.",
        TAKING,
        wraps(yaml_scalars.resolve, _as_in_1_1),
        "E10",
        cue="'(replace|text)'",
    ),
    Variant(
        "It quotes only what YAML 1.1 would misread.",
        WRITING,
        _dumps_yaml(),
        "E10",
        cue=TO_MARKDOWN,
    ),
    insists("E11", TAKING, "file/no-bom"),
    Variant(
        "It keeps the blank lines around a body.",
        READING,
        replaces(front_matter.trim_blank_lines, str),
        "E11",
        cue="'markdown'|'text'",
    ),
    Variant(
        "It writes CRLF.", WRITING, rewrites("*", lambda text: text.replace("\n", "\r\n")), "E11"
    ),
    insists("E12", TAKING, "standard/modified-not-before-created", "temporal/window-is-ordered"),
    insists("E13", TAKING, "namespace/local-is-not-exported"),
    insists("E13", TAKING, "provenance/confidence-fits-source"),
    insists("E33", TAKING, "jsonld/free-form-data-expands"),
    insists("E35", ("validate", "compose"), "traits/do-not-overlap", "traits/are-defined"),
    Variant(
        "It finds a conflict only as it composes.",
        ("validate",),
        skips_rule(_CONFLICT).flaw,
        "E35",
        (_CONFLICT,),
    ),
    Variant("It orders keys otherwise.", CARRYING, holds(keys_reversed)),
    Variant(
        "It orders tags, links and citations otherwise.",
        CARRYING,
        _fields(SETS, backwards),
        cue="|".join(SETS),
    ),
    Variant("It gives times in another zone.", CARRYING, _fields(_TIMES, in_another_zone)),
    Variant(
        "It gives durations in hours.",
        CARRYING,
        _fields(("ttl", "halfLife"), _in_hours),
        cue="ttl|half",
    ),
    Variant(
        "It writes flow YAML in double quotes, and JSON on one line.",
        WRITING,
        together(_dumps_yaml(default_flow_style=True, default_style='"'), rewrites_json()),
    ),
    Variant("It orders ids otherwise.", ("as_of", "lineage"), answers(under(("ids",), backwards))),
]

VARIANTS = [
    *SHARED,
    insists("E12", TAKING, "bundle/sources-come-first"),
    insists("E23", TAKING, "compression/time-key-is-camel-case"),
    Variant(
        "It says `compressed_at`.",
        CARRYING,
        holds(renamed("compressedAt", "compressed_at")),
        "E23",
        cue="compressed",
    ),
    insists("E24", TAKING, "bundle/readme-is-not-a-concept"),
    insists("E25", TAKING, "bundle/body-edges-are-declared", "relationships/lone-file-is-mirrored"),
    insists("E26", TAKING, "core/concept-type-key"),
    Variant(
        "It writes `memoryType` too.",
        WRITING,
        rewrites_json(_with_memory_type),
        "E26",
        cue=_TO_JSONLD,
    ),
    insists("E27", TAKING, "jsonld/context-by-url"),
    insists("E28", TAKING, "core/id-is-bare"),
    insists("E29", TAKING, "relationships/type-is-not-pascal-case"),
    Variant(
        "It names relationships in PascalCase.",
        CARRYING,
        _fields(("relationships",), _in_pascal_case),
        "E29",
        cue="relationships",
    ),
    Variant(
        "It derives no fields.",
        WRITING,
        replaces(projection.to_jsonld, projection.project),
        "E30",
        cue=_TO_JSONLD,
    ),
    Variant(
        "It adds `timestamp` in Markdown too.",
        CARRYING,
        holds(_with_timestamp),
        "E30",
    ),
    Variant("It drops unknown keys.", ("read", "write"), holds(_without_unknown_keys), "E31"),
    insists("E32", TAKING, "core/no-wiki-links"),
    insists("E34", TAKING, "core/plain-front-matter-keys", "core/content-is-the-body"),
    insists("E36", ("validate",), "ontologies/example-lists", "bundle/has-markdown"),
    Variant(
        "It wants declarations as soon as a bundle has a configuration.",
        ("validate",),
        wraps(registry.read, _any_configuration_declares),
        "E38",
        cue="conformance_level",
    ),
    Variant(
        "It gives migrated memories ids of its own.",
        ("migrate",),
        replaces(bundle.uuid_for, _another_uuid),
        "E37",
    ),
    Variant(
        "It names nothing that a migration left out.",
        ("migrate",),
        _gives_no_warnings,
        "E37",
    ),
]

WITHOUT_A_VARIANT = {
    "E14": "Each request names the version, so an implementation never has to guess it.",
    "E15": "No case supplies an ontology, so a check against one would have nothing to go on.",
    "E39": "The ruling refuses only URNs that every reading refuses.",
}
