"""The examples in the spec of Canonical v1, and the records in a file as its schema sees them."""

from pathlib import Path
from typing import Any

from memconform.api.upstream import Reading, Snippet, Upstream, is_mostly
from memref.formats.memlink.plugins import canonical
from memref.io.errors import InputError

_LEAST = {"schema_version": "1", "id": "example"}
_FIELDS = {
    *_LEAST,
    "name",
    "source",
    "summary",
    "body",
    "kind",
    "status",
    "tags",
    "domains",
    "created_at",
}
_FIELDS |= {
    "updated_at",
    "valence",
    "arousal",
    "importance_score",
    "importance_label",
    "pinned",
    "checksum",
}
_FIELDS |= {"metadata", "extensions", "relationships"}


def _classify(snippet: Snippet) -> Reading | str | None:
    data = snippet.data
    if snippet.syntax == "front-matter":
        return "file of a plugin"
    records = data if isinstance(data, list) else [data]
    if not records or not all(is_mostly(record, _FIELDS) for record in records):
        return None
    if any(not record.keys().isdisjoint(_LEAST) for record in records):
        return Reading("document", {"name": f"example.{snippet.syntax}", "text": snippet.text})
    return (
        Reading("fragment", {"name": "example.json", "json": _LEAST | data})
        if isinstance(data, dict)
        else None
    )


def _instances(path: Path) -> list[Any]:
    if path.suffix.lower() not in canonical.SUFFIXES:
        raise InputError("holds no Canonical record", path)
    return [record for _, record in canonical.entries(canonical.parse(path).data)]


UPSTREAM = Upstream(_classify, _instances, "canonical-v1.schema.json")
