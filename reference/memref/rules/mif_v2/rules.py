"""The rules on a MIF v2 document: the schema, then what a schema cannot say."""

import re
from collections.abc import Container
from datetime import datetime
from typing import Any

from memref.formats.mif_v2 import privacy
from memref.io import times
from memref.io.data import SPEC
from memref.io.pointer import Json, Place, dig, objects
from memref.rules.findings import Report
from memref.rules.schema import Schema, label

SCHEMA = Schema(SPEC / "mif-v2" / "schemas" / "document.schema.json")
UUID = re.compile(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")

_SNAKE_CASE = re.compile(r"[a-z0-9]+(?:_[a-z0-9]+)*")
_A_TIME = "a time such as 2026-03-01T09:30:00Z"
_GRAPH_TIMES = {
    "entities": ("created_at", "last_seen_at"),
    "relationships": ("created_at", "invalidated_at"),
}


def check(document: Any, report: Report) -> None:
    """The rules after the schema pass over a value of the wrong type, so that one fault is one finding."""
    for violation in SCHEMA.violations(document):
        violation.add_to(report)
    if not isinstance(document, dict):
        return
    memories = objects(document.get("memories"))
    _check_envelope(document, report)
    ids = _check_ids(memories, report)
    for index, memory in memories:
        at = ("memories", index)
        _check_times(memory, at, report)
        _check_conventions(memory, at, report)
        _check_links(memory, at, ids, report)
        _check_vector(memory.get("embeddings"), at, report)
    _check_graph(document.get("knowledge_graph"), report)
    privacy.check(document, memories, report)


def _check_envelope(document: Json, report: Report) -> None:
    version = document.get("mif_version")
    if (
        isinstance(version, str)
        and version.startswith("2.")
        and not re.fullmatch(r"2(\.[0-9]+)+", version)
    ):
        report.warn(
            "document/version-is-plain",
            '`mif_version` should be like "2.0"',
            ("mif_version",),
            version,
        )
    if document.get("knowledge_graph", {}) is None:
        report.warn(
            "graph/is-not-null",
            "leave `knowledge_graph` out when there is none",
            ("knowledge_graph",),
        )
    checksum = dig(document, at := ("export_meta", "checksum"))
    if (
        isinstance(checksum, str)
        and re.fullmatch("sha256:[0-9a-fA-F]+", checksum)
        and len(checksum[7:]) != 64
    ):
        report.warn(
            "export/checksum-is-whole",
            f"{label(at)} should have the 64 digits of a SHA-256",
            at,
            checksum,
        )
    if isinstance(id := dig(document, at := ("export_meta", "id")), str) and not UUID.fullmatch(id):
        report.warn("document/other-ids-are-uuids", f"{label(at)} should be a UUID", at, id)
    _check_other_time(dig(document, at := ("export_meta", "created_at")), at, report)


def _check_ids(memories: list[tuple[int, Json]], report: Report) -> Container[str]:
    """Gives the ids in lower case."""
    first_with: dict[str, int] = {}
    for index, memory in memories:
        if not isinstance(id := memory.get("id"), str):
            continue
        at = ("memories", index, "id")
        if not UUID.fullmatch(id):
            message = f"{label(at)} must be a UUID (8-4-4-4-12 hex digits); an id of your own goes in `external_id`"
            report.error("memory/id-is-uuid", message, at, id)
        elif id[14] != "4" or id[19] not in "89abAB":
            report.warn("memory/id-is-v4", f"{label(at)} should be a UUID of version 4", at, id)
        if (first := first_with.setdefault(id.lower(), index)) != index:
            report.warn(
                "memory/ids-are-unique",
                f"{label(at)} repeats the id of `memories[{first}]`",
                at,
                id,
            )
    return first_with


def _check_times(memory: Json, at: Place, report: Report) -> None:
    created = _check_time(
        memory.get("created_at"), "memory/created-is-time", (*at, "created_at"), report
    )
    if "updated_at" not in memory:
        return
    updated = _check_time(
        memory["updated_at"], "memory/updated-is-time", at := (*at, "updated_at"), report
    )
    if created and updated and updated < created:
        report.warn(
            "memory/updated-after-created",
            f"{label(at)} is before `created_at`",
            at,
            memory["updated_at"],
        )


def _check_time(value: Any, rule: str, at: Place, report: Report) -> datetime | None:
    if not isinstance(value, str):
        return None
    if (moment := times.instant(value)) is None:
        report.error(rule, f"{label(at)} must be {_A_TIME}, on a day that exists", at, value)
    elif not is_plain_time(value):
        report.warn(
            "memory/times-are-rfc-3339", f"{label(at)} should be written like {_A_TIME}", at, value
        )
    return moment


def is_plain_time(text: str) -> bool:
    """Whether a real time is spelled as every reader takes it: RFC 3339, in upper case."""
    return times.RFC_3339.fullmatch(text) is not None and text.isupper()


def _check_other_time(value: Any, at: Place, report: Report) -> None:
    if isinstance(value, str) and times.spelling(value) != "rfc3339":
        report.warn("document/other-times-are-times", f"{label(at)} should be {_A_TIME}", at, value)


def _check_conventions(memory: Json, at: Place, report: Report) -> None:
    if isinstance(kind := memory.get("memory_type"), str) and not _SNAKE_CASE.fullmatch(kind):
        place = (*at, "memory_type")
        report.warn(
            "memory/type-is-snake-case",
            f"{label(place)} should be in lower snake_case",
            place,
            kind,
        )
    if (
        isinstance(metadata := memory.get("metadata"), dict)
        and (score := metadata.get("score")) is not None
    ):
        place = (*at, "metadata", "score")
        if type(score) not in (int, float) or not 0 <= score <= 1:
            report.warn(
                "memory/score-in-range",
                f"{label(place)} should be a number from 0 to 1",
                place,
                score,
            )


def _check_links(memory: Json, at: Place, ids: Container[str], report: Report) -> None:
    links: list[tuple[Place, Any]] = (
        [((*at, "parent_id"), memory["parent_id"])] if "parent_id" in memory else []
    )
    if isinstance(related := memory.get("related_memory_ids"), list):
        links += [((*at, "related_memory_ids", index), id) for index, id in enumerate(related)]
    for place, id in links:
        if not isinstance(id, str):
            continue
        if not UUID.fullmatch(id):
            report.warn(
                "document/other-ids-are-uuids", f"{label(place)} should be a UUID", place, id
            )
        elif id.lower() not in ids:
            report.warn(
                "memory/links-resolve",
                f"{label(place)} names no memory of this document",
                place,
                id,
            )


def _check_vector(embeddings: Any, at: Place, report: Report) -> None:
    if not isinstance(embeddings, dict):
        return
    size, vector = embeddings.get("dimensions"), embeddings.get("vector")
    is_size = (
        isinstance(size, int | float) and not isinstance(size, bool) and size >= 1 and size % 1 == 0
    )
    if is_size and isinstance(vector, list) and len(vector) != size:
        at = (*at, "embeddings", "vector")
        message = f"{label(at)} must have as many numbers as `dimensions` says"
        report.error("embeddings/vector-length", message, at, f"{len(vector)} of {size}")


def _check_graph(graph: Any, report: Report) -> None:
    ids: dict[str, set[str]] = {part: set() for part in _GRAPH_TIMES}
    for part, time_keys in _GRAPH_TIMES.items():
        for index, item in objects(dig(graph, [part])):
            at = ("knowledge_graph", part, index)
            for key in time_keys:
                _check_other_time(item.get(key), (*at, key), report)
            if not isinstance(id := item.get("id"), str):
                continue
            if _folded(id) in ids[part]:
                report.warn(
                    "graph/ids-are-unique", f"{label(at)} repeats an earlier id", (*at, "id"), id
                )
            ids[part].add(_folded(id))
    for index, relationship in objects(dig(graph, ["relationships"])):
        for key in ("source_entity_id", "target_entity_id"):
            if isinstance(id := relationship.get(key), str) and _folded(id) not in ids["entities"]:
                place = ("knowledge_graph", "relationships", index, key)
                report.warn(
                    "graph/ends-resolve", f"{label(place)} names no entity of the graph", place, id
                )


def _folded(id: str) -> str:
    """A graph's ids are any text, and only a UUID is the same in either case."""
    return id.lower() if UUID.fullmatch(id) else id
