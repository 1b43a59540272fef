"""What the drafts of all other products' records have in common."""

import re
from datetime import UTC, datetime
from pathlib import Path

from memref.frontends.mif.migration.draft import Draft, Origin
from memref.io import times
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.traces import is_empty
from memref.products import creation
from memref.products.entry import Entry

_DAY = re.compile(r"\d{4}-\d\d-\d\d")
# The categories of MIF's guides. Any other is semantic.
_EPISODIC = {
    "episodic",
    "blocker",
    "conversation",
    "episode",
    "event",
    "incident",
    "progress",
    "session",
}
_PROCEDURAL = {"procedural", "migration", "pattern", "procedure", "runbook", "workflow"}
_PLURAL_IN_A_NAMESPACE = {
    "blocker",
    "decision",
    "incident",
    "migration",
    "pattern",
    "preference",
    "runbook",
    "session",
}


def classified(category: object) -> Json:
    """The base type and the namespace for a product's category."""
    words = re.findall(r"[a-z0-9]+", str(category or "").lower())
    name = "-".join(words) or "knowledge"
    type = "semantic"
    if _EPISODIC & {name, name.removesuffix("s")}:
        type = "episodic"
    elif _PROCEDURAL & {name, name.removesuffix("s")}:
        type = "procedural"
    if name in _PLURAL_IN_A_NAMESPACE:
        name += "s"
    return {"type": type, "namespace": f"_{type}/{name}"}


def draft_of(entry: Entry, fields: Json, *, product: str, path: str, source: Path) -> Draft:
    """A draft with these fields, and with the rest of the record in its extensions."""
    draft = Draft([Origin(entry.file, entry.place)], path, {})
    fields = dict(fields)
    if fields["created"] is None:
        fields["created"] = _stated_time(entry) or _nearest_time(fields, source, draft)
    draft.memory = {key: value for key, value in fields.items() if not is_empty(value)}
    draft.memory["provenance"] = {"sourceType": "external_import", **fields.get("provenance", {})}
    rest = {key: value for key, value in entry.rest.items() if value not in (None, {}, [])}
    if rest:
        draft.memory["extensions"] = {product: rest}
        draft.remarks += [f"`{key}` is kept in `extensions.{product}`" for key in rest]
    return draft


def _stated_time(entry: Entry) -> str | None:
    """No other time may stand in for one that the record has, even if that cannot be read."""
    stated = creation.stated_in(entry.rest, entry.peek(dict, "metadata") or {})
    if stated is None:
        return None
    if stated.time is None and stated.is_sure and stated.key in entry.rest:
        advice = "write it like 2026-03-01T09:30:00Z"
        raise InputError(f"has a `{stated.key}` that is no time; {advice}")
    return stated.time


def _nearest_time(fields: Json, source: Path, draft: Draft) -> str:
    """MIF needs a creation time, which not every source has."""
    if fields.get("modified"):
        draft.remarks.append("has no creation time, so `created` is its time of change")
        return str(fields["modified"])
    day = _DAY.match(source.name)
    if day and times.instant(day[0]):
        draft.remarks.append("has no creation time, so `created` is the day in its file's name")
        return f"{day[0]}T00:00:00Z"
    draft.remarks.append("has no creation time, so `created` is when its file was last changed")
    changed = datetime.fromtimestamp(int(source.stat().st_mtime), UTC)
    return changed.isoformat().replace("+00:00", "Z")
