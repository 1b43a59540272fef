"""The examples in the spec of Canonical v1, and the records in a file as its schema sees them."""

from pathlib import Path
from typing import Any

from memconform.api.upstream import Reading, Snippet, Upstream, is_mostly
from memref.formats.memlink.plugins import canonical
from memref.formats.memlink.record import DEFAULTS, REQUIRED
from memref.io.errors import InputError

_SMALLEST_RECORD = {"schema_version": "1", "id": "example"}
_FIELDS = {*REQUIRED, *DEFAULTS}


def _classify(snippet: Snippet) -> Reading | str | None:
    if snippet.syntax == "front-matter":
        return "file of a plugin"
    records = snippet.data if isinstance(snippet.data, list) else [snippet.data]
    if not records or not all(is_mostly(record, _FIELDS) for record in records):
        return None
    if any("id" in record or "schema_version" in record for record in records):
        return Reading("document", {"name": f"example.{snippet.syntax}", "text": snippet.text})
    if not isinstance(snippet.data, dict):
        return None
    record = {**_SMALLEST_RECORD, **snippet.data}
    return Reading("fragment", {"name": "example.json", "json": record})


def _instances(path: Path) -> list[Any]:
    if path.suffix.lower() not in canonical.SUFFIXES:
        raise InputError("holds no Canonical record", path)
    return [record for _, record in canonical.entries(canonical.parse(path).data)]


UPSTREAM = Upstream(_classify, _instances, "canonical-v1.schema.json")
