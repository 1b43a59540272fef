"""The warnings on a MIF v2 document. `memref.formats.mif_v2.validity` has the errors.

A value of the wrong type is passed over here, so that one fault is one finding.
"""

import re
from collections.abc import Container
from typing import Any

from memref.formats.mif_v2 import privacy
from memref.formats.mif_v2.document import UUID, is_plain_time
from memref.formats.mif_v2.validity import A_TIME
from memref.io import times
from memref.io.pointer import Json, Place, dig, objects
from memref.io.schema import label
from memref.rules.findings import Report

_PLAIN_VERSION = re.compile(r"2(\.[0-9]+)+")
_CHECKSUM = re.compile(r"sha256:([0-9a-fA-F]+)")
_SNAKE_CASE = re.compile(r"[a-z0-9]+(?:_[a-z0-9]+)*")
_REDACTED_FIELDS = ("export_meta", "privacy", "redacted_fields")
_GRAPH_TIMES = {
    "entities": ("created_at", "last_seen_at"),
    "relationships": ("created_at", "invalidated_at"),
}

Memories = list[tuple[int, Json]]  # each with its index


def check(document: Json, report: Report) -> None:
    memories = objects(document.get("memories"))
    _check_envelope(document, report)
    _check_export_meta(document.get("export_meta"), report)
    ids = _check_ids(memories, report)
    for index, memory in memories:
        at = ("memories", index)
        _check_times(memory, at, report)
        _check_conventions(memory, at, report)
        _check_links(memory, at, ids, report)
    _check_graph(document.get("knowledge_graph"), report)
    _check_markers(document, memories, report)


def _warn(report: Report, rule: str, at: Place, complaint: str, found: Any) -> None:
    report.warn(rule, f"{label(at)} {complaint}", at, found)


def _check_envelope(document: Json, report: Report) -> None:
    version = document.get("mif_version")
    is_v2 = isinstance(version, str) and version.startswith("2.")
    if is_v2 and not _PLAIN_VERSION.fullmatch(str(version)):
        complaint = 'should be like "2.0"'
        _warn(report, "document/version-is-plain", ("mif_version",), complaint, version)
    if "knowledge_graph" in document and document["knowledge_graph"] is None:
        message = "leave `knowledge_graph` out when there is none"
        report.warn("graph/is-not-null", message, ("knowledge_graph",))


def _check_export_meta(meta: Any, report: Report) -> None:
    if not isinstance(meta, dict):
        return
    checksum = meta.get("checksum")
    digits = _CHECKSUM.fullmatch(checksum) if isinstance(checksum, str) else None
    if digits and len(digits[1]) != 64:
        complaint = "should have the 64 digits of a SHA-256"
        _warn(report, "export/checksum-is-whole", ("export_meta", "checksum"), complaint, checksum)
    id = meta.get("id")
    if isinstance(id, str) and not UUID.fullmatch(id):
        _warn(report, "document/other-ids-are-uuids", ("export_meta", "id"), "should be a UUID", id)
    _check_other_time(meta.get("created_at"), ("export_meta", "created_at"), report)


def _check_ids(memories: Memories, report: Report) -> Container[str]:
    """Gives the ids in lower case."""
    first_with: dict[str, int] = {}
    for index, memory in memories:
        id = memory.get("id")
        if not isinstance(id, str):
            continue
        at = ("memories", index, "id")
        looks_like_v4 = len(id) == 36 and id[14] == "4" and id[19] in "89abAB"
        if not looks_like_v4 and UUID.fullmatch(id):
            _warn(report, "memory/id-is-v4", at, "should be a UUID of version 4", id)
        first = first_with.setdefault(id.lower(), index)
        if first != index:
            _warn(report, "memory/ids-are-unique", at, f"repeats the id of `memories[{first}]`", id)
    return first_with


def _check_times(memory: Json, at: Place, report: Report) -> None:
    for key in ("created_at", "updated_at"):
        time = memory.get(key)
        if isinstance(time, str) and not is_plain_time(time) and times.instant(time):
            complaint = f"should be written like {A_TIME}"
            _warn(report, "memory/times-are-rfc-3339", (*at, key), complaint, time)
    if "updated_at" not in memory:
        return
    created = times.instant(memory.get("created_at"))
    updated = times.instant(memory["updated_at"])
    if created and updated and updated < created:
        rule = "memory/updated-after-created"
        _warn(report, rule, (*at, "updated_at"), "is before `created_at`", memory["updated_at"])


def _check_other_time(value: Any, at: Place, report: Report) -> None:
    """Only the schema's `format` speaks of these times (E3)."""
    if isinstance(value, str) and times.spelling(value) != "rfc3339":
        _warn(report, "document/other-times-are-times", at, f"should be {A_TIME}", value)


def _check_conventions(memory: Json, at: Place, report: Report) -> None:
    kind = memory.get("memory_type")
    if isinstance(kind, str) and not _SNAKE_CASE.fullmatch(kind):
        complaint = "should be in lower snake_case"
        _warn(report, "memory/type-is-snake-case", (*at, "memory_type"), complaint, kind)
    metadata = memory.get("metadata")
    score = metadata.get("score") if isinstance(metadata, dict) else None
    if score is not None and not (type(score) in (int, float) and 0 <= score <= 1):
        complaint = "should be a number from 0 to 1"
        _warn(report, "memory/score-in-range", (*at, "metadata", "score"), complaint, score)


def _check_links(memory: Json, at: Place, ids: Container[str], report: Report) -> None:
    if "parent_id" in memory:
        _check_link(memory["parent_id"], (*at, "parent_id"), ids, report)
    related = memory.get("related_memory_ids")
    if isinstance(related, list):
        for index, id in enumerate(related):
            _check_link(id, (*at, "related_memory_ids", index), ids, report)


def _check_link(id: Any, at: Place, ids: Container[str], report: Report) -> None:
    if not isinstance(id, str):
        return
    if not UUID.fullmatch(id):
        _warn(report, "document/other-ids-are-uuids", at, "should be a UUID", id)
    elif id.lower() not in ids:
        _warn(report, "memory/links-resolve", at, "names no memory of this document", id)


def _check_graph(graph: Any, report: Report) -> None:
    entity_ids = _check_graph_items(graph, "entities", report)
    _check_graph_items(graph, "relationships", report)
    for index, relationship in objects(dig(graph, ["relationships"])):
        for key in ("source_entity_id", "target_entity_id"):
            id = relationship.get(key)
            if isinstance(id, str) and _folded(id) not in entity_ids:
                at = ("knowledge_graph", "relationships", index, key)
                _warn(report, "graph/ends-resolve", at, "names no entity of the graph", id)


def _check_graph_items(graph: Any, part: str, report: Report) -> Container[str]:
    """Gives the ids of the entities or of the relationships."""
    ids = set()
    for index, item in objects(dig(graph, [part])):
        at = ("knowledge_graph", part, index)
        for key in _GRAPH_TIMES[part]:
            _check_other_time(item.get(key), (*at, key), report)
        id = item.get("id")
        if not isinstance(id, str):
            continue
        if _folded(id) in ids:
            message = f"{label(at)} repeats an earlier id"
            report.warn("graph/ids-are-unique", message, (*at, "id"), id)
        ids.add(_folded(id))
    return ids


def _folded(id: str) -> str:
    """A graph's ids are any text, and only a UUID is the same in either case."""
    return id.lower() if UUID.fullmatch(id) else id


def _check_markers(document: Json, memories: Memories, report: Report) -> None:
    redacted_fields = dig(document, _REDACTED_FIELDS, [])
    if not isinstance(redacted_fields, list):
        return
    listed = {kind for kind in redacted_fields if isinstance(kind, str)}
    complaint = f"has a marker whose type should be listed in {label(_REDACTED_FIELDS)}"
    for index, memory in memories:
        content = memory.get("content")
        if isinstance(content, str) and "[REDACTED:" in content:
            at = ("memories", index, "content")
            for kind in sorted(set(privacy.MARKER.findall(content)) - listed):
                _warn(report, "privacy/markers-are-listed", at, complaint, kind)
