"""Correct variants for MIF v2."""

import re
from collections.abc import Callable
from typing import Any

from memconform.api.faults import Flaw, alters, refuses, replaces, wraps
from memconform.api.variants import (
    Change,
    Variant,
    answers,
    backwards,
    in_another_zone,
    in_compact_form,
    insists,
    keys_reversed,
    rewrites,
    rewrites_json,
    together,
    under,
)
from memref.formats.mif_v2 import importing, validity
from memref.formats.mif_v2.adapters import langchain, mem0
from memref.formats.mif_v2.adapters.base import Reading
from memref.formats.mif_v2.adapters.crewai import CrewAI
from memref.formats.mif_v2.adapters.rows import RowAdapter
from memref.formats.mif_v2.document import REQUIRED
from memref.io.errors import InputError
from memref.io.pointer import Json

_TAKING = ("validate", "read", "roundtrip", "deduplicate")
_CARRYING = ("read", "write", "redact", "roundtrip", "deduplicate")
_CONVERT = ("convert",)
_ALL = (*_CARRYING, *_CONVERT)

_FREE_FORM = ("metadata", "attributes", "vendor_extensions")
_TIMES = ("created_at", "updated_at", "last_seen_at", "invalidated_at")
_LISTS = ("memories", "tags", "entities", "relationships", "related_memory_ids", "types")


def _gives(change: Change) -> Flaw:
    """Changes each MIF document that is handed back."""

    def of_a_file(data: Any) -> Any:
        return change(data) if "mif_version" in data else data

    return together(answers(change), rewrites_json(of_a_file))


def _fields(keys: tuple[str, ...], change: Change) -> Flaw:
    return _gives(under(keys, change, but=_FREE_FORM))


def _memories(change: Change) -> Flaw:
    return _fields(("memories",), lambda memories: [change(memory) for memory in memories])


def _without_a_short_vector(memory: Json) -> Json:
    return {key: value for key, value in memory.items() if key != "faulty_embeddings"}


def _with_defaults(memory: Json) -> Json:
    defaults = {
        "memory_type": "observation",
        "version": 1,
        "tags": [],
        "updated_at": memory["created_at"],
    }
    return defaults | memory


def _validates_first(take_in: Callable[[Any], Any], data: Any) -> Any:
    if validity.SCHEMA.problem(data):
        raise InputError("breaks the schema")
    return take_in(data)


def _keeps_the_last_copy(
    take_in: Callable[[Json], importing.Imported], document: Json
) -> importing.Imported:
    return take_in(document | {"memories": document["memories"][::-1]})


def _rescaled(memory: Json) -> Json:
    metadata = memory["metadata"] or {}
    score = metadata.get("score")
    if isinstance(score, int | float) and score > 1:
        metadata["score"] = score / 10
    return memory


def _exports_only_required_fields(export: Callable[..., str], adapter: Any, document: Json) -> str:
    memories = []
    for memory in document["memories"]:
        memories.append({key: memory[key] for key in REQUIRED})
    return export(adapter, {"memories": memories})


def _takes_no_object(read: Callable[..., Json], adapter: Any, text: str, reading: Reading) -> Json:
    if text.lstrip().startswith("{"):
        raise InputError("is no list")
    return read(adapter, text, reading)


def _first_user_for_all(document: Json) -> Json:
    for memory in document["memories"]:
        if "user_id" in memory.get("metadata", {}):
            document.setdefault("export_meta", {"user_id": str(memory["metadata"]["user_id"])})
    return document


def _only_types_of_the_spec(category: str) -> str:
    return category.lower() if category.lower() in ("decision", "error") else "observation"


VARIANTS = [
    insists("E1", _TAKING, "memory/id-is-v4"),
    Variant(
        "It gives ids in upper case.",
        _CARRYING,
        _memories(lambda one: one | {"id": one["id"].upper()}),
        "E1",
    ),
    insists("E2", _TAKING, "memory/times-are-rfc-3339"),
    Variant(
        "It gives times in ISO 8601's compact form.",
        _CARRYING,
        _fields(_TIMES, in_compact_form),
        "E2",
    ),
    insists("E3", _TAKING, "document/other-ids-are-uuids", "document/other-times-are-times"),
    Variant(
        "It drops a vector that is too short.",
        _CARRYING,
        _memories(_without_a_short_vector),
        "E4",
        cue="vector",
    ),
    Variant(
        "It keeps a vector that is too short where it is.",
        _CARRYING,
        replaces(validity.has_wrong_length, lambda embeddings: False),
        "E4",
        cue="vector",
    ),
    Variant(
        "It writes a null where there is no graph.",
        _CARRYING,
        _gives(lambda data: {"knowledge_graph": None} | data),
        "E5",
    ),
    Variant(
        "It refuses a document that breaks the schema.",
        _CARRYING,
        wraps(importing.usable_part, _validates_first),
        "E7",
    ),
    insists("E8", _TAKING, "export/checksum-is-whole"),
    Variant(
        "It takes only lower-case digits in a checksum.",
        _TAKING,
        refuses(re.compile(rb'"sha256:[0-9a-f]*[A-F]').search),
        "E9",
        cue="sha256",
    ),
    insists("E10", ("validate",), "memory/type-is-snake-case"),
    insists(
        "E11",
        ("validate",),
        "memory/ids-are-unique",
        "memory/updated-after-created",
        "memory/links-resolve",
    ),
    insists("E11", ("validate",), "graph/ids-are-unique", "graph/ends-resolve"),
    Variant(
        "It fills in defaults.",
        _CARRYING,
        _memories(_with_defaults),
        "E12",
    ),
    Variant(
        "It divides a large score by ten.",
        _CONVERT,
        alters(CrewAI.memory_from, _rescaled),
        "E13",
        cue="crewai",
    ),
    insists("E13", _TAKING, "memory/score-in-range"),
    insists("E15", _TAKING, "file/no-bom", "file/unique-keys"),
    insists("E16", _TAKING, "document/version-is-plain"),
    Variant(
        "It keeps the last of two copies.",
        ("deduplicate",),
        wraps(importing.import_document, _keeps_the_last_copy),
        "E17",
    ),
    Variant(
        "It exports only the id, the content and the time.",
        _CONVERT,
        wraps(RowAdapter.from_mif, _exports_only_required_fields),
        "E18",
        cue="'to': '(?!shodh)",
    ),
    Variant(
        "It writes Markdown with CRLF and more blank lines.",
        _CONVERT,
        rewrites("*.md", lambda text: f"{text}\n\n".replace("\n", "\r\n")),
        "E19",
        cue="'to': 'markdown'",
    ),
    Variant(
        "It takes only a bare list of records.",
        _CONVERT,
        wraps(RowAdapter.read, _takes_no_object),
        "E20",
        cue="'json': {(?!'mif_version)|'text'",
    ),
    Variant(
        "It names the first user for the whole dump.",
        _CONVERT,
        alters(mem0.Mem0.read, _first_user_for_all),
        "E21",
        cue="user_id",
    ),
    Variant(
        "It maps no type that the spec does not name.",
        _CONVERT,
        together(
            replaces(mem0.memory_type, _only_types_of_the_spec),
            replaces(langchain.memory_type, str.lower),
        ),
        "E22",
        cue="category|kind|memory_type",
    ),
    Variant(
        "It orders keys otherwise, and writes ASCII on one line.",
        _ALL,
        together(answers(keys_reversed), rewrites_json(keys_reversed)),
    ),
    Variant(
        "It orders memories, tags and the graph otherwise.",
        _ALL,
        _fields(_LISTS, backwards),
        cue="tags|entities|related|Berth",
    ),
    Variant("It gives times in another zone.", _ALL, _fields(_TIMES, in_another_zone)),
]

WITHOUT_A_VARIANT = {
    "E6": (
        "The levels tell the readings apart: one that ignores unknown fields claims core, "
        "and no more."
    ),
    "E14": "Only the shodh adapter meets version 1, and its own page promises to import it.",
}
