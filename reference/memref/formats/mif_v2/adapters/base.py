"""What an adapter is, and what those that turn rows into memories share."""

import hashlib
import json
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from memref import __version__
from memref.formats.mif_v2 import shapes
from memref.io import strict_json, times
from memref.io.errors import InputError, LimitError
from memref.io.pointer import Json, dig
from memref.rules.mif_v2 import rules
from memref.rules.schema import label


class FormatAdapter(ABC):
    id: str

    @abstractmethod
    def detect(self, text: str) -> bool:
        """Whether the text is in this format."""

    @abstractmethod
    def to_mif(self, text: str, warnings: list[str]) -> Json:
        """A MIF v2 document. Whatever is made up or left out gets a line in `warnings`."""

    @abstractmethod
    def from_mif(self, document: Json) -> str:
        """The document's memories in this format."""


class Row:
    """A record of another format. A field is taken only when it can be used, and the rest is kept aside."""

    def __init__(self, fields: Json, number: int, warnings: list[str]) -> None:
        self.rest, self._number, self._warnings = dict(fields), number, warnings

    def warn(self, message: str) -> None:
        self._warnings.append(f"record {self._number}: {message}")

    def take(self, kind: type, *keys: str) -> Any:
        return next(
            (self.rest.pop(key) for key in keys if isinstance(self.rest.get(key), kind)), None
        )

    def take_time(self, *keys: str) -> str | None:
        for key in (key for key in keys if self.rest.get(key) is not None):
            if time := as_time(self.rest[key]):
                del self.rest[key]
                return time
            self.warn(f"`{key}` is not a time")
        return None

    def take_id(self, key: str) -> Json:
        """The record's id as `external_id`, and as `id` too if it is a UUID."""
        if type(self.rest.get(key)) not in (str, int):
            return {}
        id = str(self.rest.pop(key))
        return {"external_id": id} | ({"id": id} if rules.UUID.fullmatch(id) else {})


class RowAdapter(FormatAdapter):
    """A format with one record for each memory. What MIF has no field for goes to `vendor_extensions` (§4)."""

    @abstractmethod
    def memory_from(self, row: Row) -> Json:
        """The memory's fields. One that the row lacks is None."""

    @abstractmethod
    def row_from(self, memory: Json, document: Json) -> Json:
        """The record's fields. One that the memory lacks is None."""

    def detect(self, text: str) -> bool:
        return shapes.product_of(json_or_none(text)) == self.id

    def read_rows(self, text: str, warnings: list[str]) -> Iterable[Any]:
        data = parse_json(text, warnings)
        if (rows := shapes.rows_of(data)) is None:
            raise InputError(f"is not {self.id} input: it holds no list of records")
        if isinstance(data, dict):
            beside = (key for key, value in data.items() if value is not rows and value is not None)
            warnings += (f"`{key}`, beside the list of records, is left out" for key in beside)
        return rows

    def write_rows(self, rows: list[Json]) -> str:
        return strict_json.dump(rows)

    def to_mif(self, text: str, warnings: list[str]) -> Json:
        memories: dict[str, Json] = {}
        aside, number = {}, 0
        for number, fields in enumerate(self.read_rows(text, warnings), 1):
            row = Row(fields if isinstance(fields, dict) else {}, number, warnings)
            memory = _present(self.memory_from(row))
            if "content" not in memory:
                row.warn("it has no text, so it is left out")
                continue
            if memory.get("id", "").lower() in memories:
                row.warn("its id is that of an earlier record, so it gets a new one")
                memory["external_id"] = memory.pop("id")
            id = memory.get("id") or derived_id([self.id, number, fields])
            memories[id.lower()] = {
                "id": id,
                **_dated(memory, row),
                "source": {"source_type": self.id},
            }
            if rest := _present(row.rest):
                aside[id] = rest
        if number and not memories:
            raise InputError(f"is not {self.id} input: none of its records has text")
        document: Json = {
            "mif_version": "2.0",
            "generator": {"name": "memref", "version": __version__},
        }
        document["memories"] = list(memories.values())
        return document | (
            {"vendor_extensions": {self.id: {"memory_metadata": aside}}} if aside else {}
        )

    def from_mif(self, document: Json) -> str:
        rows = []
        for memory in document["memories"]:
            rest = dig(document, ("vendor_extensions", self.id, "memory_metadata", memory["id"]))
            row = _present(self.row_from(memory, document))
            rows.append(rest | row if isinstance(rest, dict) else row)
        return self.write_rows(rows)


def parse_json(text: str, warnings: list[str]) -> Any:
    parsed = strict_json.parse(text.encode("utf-8", "backslashreplace"))
    repeats = (quirk.place for quirk in parsed.quirks if quirk.kind == "duplicate-key")
    warnings += (f"{label(place)} is given twice, and only the last is kept" for place in repeats)
    return parsed.data


def json_or_none(text: str) -> Any:
    try:
        return parse_json(text, [])
    except LimitError:
        raise
    except InputError:
        return None


def as_time(value: Any) -> str | None:
    """RFC 3339 for ISO 8601 text or for Unix seconds. An offset is kept, and a time without one is UTC."""
    if moment := times.instant(value):
        return value if rules.is_plain_time(value) else moment.isoformat().replace("+00:00", "Z")
    if isinstance(value, bool) or (
        isinstance(value, str) and len(value) == 4
    ):  # a bare year is no count of seconds
        return None
    try:
        return datetime.fromtimestamp(float(value), UTC).isoformat().replace("+00:00", "Z")
    except (TypeError, ValueError, OverflowError, OSError):
        return None


def as_tags(value: Any) -> list[str] | None:
    """Tags from a list, or from text with commas."""
    if isinstance(value, str):
        value = [tag.strip() for tag in value.split(",") if tag.strip()]
    if not isinstance(value, list):
        return None
    return [
        tag if isinstance(tag, str) else json.dumps(tag, ensure_ascii=False) for tag in value
    ] or None


def derived_id(data: Any) -> str:
    """A UUID in the shape of version 4 that is the same at each conversion."""
    return str(uuid.UUID(bytes=hashlib.sha256(json.dumps(data).encode()).digest()[:16], version=4))


def _dated(memory: Json, row: Row) -> Json:
    """MIF requires a creation time. A stand-in is announced, and marked in the memory itself."""
    if "created_at" in memory:
        return memory
    stand_in = "its `updated_at`" if "updated_at" in memory else "the time of this conversion"
    row.warn(f"it has no creation time, so `created_at` is {stand_in}")
    time = memory.get("updated_at") or datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return memory | {
        "created_at": time,
        "metadata": memory.get("metadata", {}) | {"created_at_unknown": True},
    }


def _present(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}
