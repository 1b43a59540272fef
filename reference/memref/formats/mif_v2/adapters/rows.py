"""What the adapters share whose formats have one record, or row, for each memory."""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from memref import __version__
from memref.formats.mif_v2 import shapes
from memref.formats.mif_v2.adapters.base import AccountingAdapter, Reading
from memref.formats.mif_v2.document import UUID, derived_id, plain_time, with_version_first
from memref.io import strict_json
from memref.io.errors import InputError, LimitError
from memref.io.pointer import Json, dig, spell
from memref.products import creation, listing
from memref.products.entry import Entry, entries

_TIME_IS_MADE_UP = "created_at_unknown"  # a flag in `metadata`


@dataclass(frozen=True)
class Row:
    """A record of another format, and what an adapter has made of it."""

    entry: Entry  # whose `rest` is what MIF has no field for
    fields: Json  # of the memory. One that the record lacks is None


class RowAdapter(AccountingAdapter):
    """What MIF has no field for goes to `vendor_extensions` (§4), and returns from there."""

    @abstractmethod
    def read_rows(self, text: str, reading: Reading) -> list[Row]:
        """The records that could be read. The others are named in `reading`."""

    @abstractmethod
    def row_from(self, memory: Json, kept: Json, document: Json) -> Json:
        """The record's fields, of which one that the memory lacks is None.

        `kept` is what `vendor_extensions` has on this memory. What stays in it joins the record.
        """

    def detect(self, text: str) -> bool:
        try:
            return shapes.product_of(Reading().parse_dump(text)) == self.id
        except LimitError:
            raise
        except InputError:
            return False

    def write_rows(self, rows: list[Json]) -> str:
        return strict_json.dump(rows)

    def read(self, text: str, reading: Reading) -> Json:
        rows = self.read_rows(text, reading)
        if not rows:
            self._refuse_if_unreadable(reading)
        memories: dict[str, Json] = {}  # by id, in lower case
        aside = {}
        for row in rows:
            memory = self._memory(row, memories, reading)
            memories[memory["id"].lower()] = memory
            rest = _present(row.entry.rest)
            if rest:
                aside[memory["id"]] = rest
            row.entry.became([memory, rest])

        document = with_version_first({"generator": {"name": "memref", "version": __version__}})
        document["memories"] = list(memories.values())
        if aside:
            document["vendor_extensions"] = {self.id: {"memory_metadata": aside}}
        return document

    def from_mif(self, document: Json) -> str:
        rows = []
        for memory in document["memories"]:
            kept = dict(kept_aside(document, self.id, memory))
            row = _present(self.row_from(memory, kept, document))
            # A time that could not be read goes back in place of the one that was made up.
            rows.append(row | kept if has_made_up_time(memory) else kept | row)
        return self.write_rows(rows)

    def rows_in_json(
        self, text: str, reading: Reading, fields_from: Callable[[Entry], Json]
    ) -> list[Row]:
        """`read_rows` for a JSON list. A record for which `fields_from` raises is unreadable."""
        rows = []
        for entry in self._entries(reading.parse_dump(text), reading):
            with reading.file.attempt(entry.place):
                rows.append(Row(entry, fields_from(entry)))
        return rows

    def _entries(self, data: Any, reading: Reading) -> Iterator[Entry]:
        places = shapes.places_of_rows(data)
        if places:
            for place in places:
                yield from entries(reading.file, place, dig(data, place))
            listed = sum(len(dig(data, place)) for place in places)
            listing.check_pages(reading.account, [reading.file], listed)
        elif isinstance(data, dict) and "mif_version" not in data:
            yield Entry(reading.file, (), data)
        else:
            raise InputError(f"is not {self.id} input: it holds no list of records")

    def _refuse_if_unreadable(self, reading: Reading) -> None:
        """An empty list is an empty export. A list with no readable record is another format."""
        for left in reading.left_behind():
            if left.kind != "skipped":
                cause = f"{left.where}: {left.reason}" if left.where else left.reason
                raise InputError(f"is not {self.id} input, since no record can be read ({cause})")

    def _memory(self, row: Row, earlier: dict[str, Json], reading: Reading) -> Json:
        """The row's fields, with all that MIF requires of a memory."""
        fields = _present(row.fields)
        id = fields.pop("id", None)
        if id and id.lower() in earlier:
            warn(reading, row.entry, "its id is that of an earlier record, so it gets a new one")
            fields["external_id"] = id
            id = None
        if id is None:
            record = dig(reading.file.data, row.entry.place)
            id = derived_id([self.id, _number(row.entry), record])
            while id in earlier:  # the same record at the same place on another page
                id = derived_id(id)
            reading.made_up.add((id, "id"))
        reading.made_up.add((id, "source"))

        memory = {"id": id, **fields, "source": {"source_type": self.id}}
        if "created_at" not in memory:
            _supply_creation_time(memory, row.entry, reading)
        for key in ("created_at", "updated_at"):
            if key in memory:
                memory[key] = plain_time(memory[key])
        return memory


def _supply_creation_time(memory: Json, entry: Entry, reading: Reading) -> None:
    """MIF requires a creation time. One is made up only when the record has none anywhere."""
    metadata = memory.get("metadata", {})
    stated = creation.stated_in(entry.rest, metadata)
    if stated and stated.time:
        warn(reading, entry, f"`created_at` is taken from its `{stated.key}`")
        memory["created_at"] = stated.time
        return

    if "updated_at" in memory:
        stand_in = "its `updated_at`"
        memory["created_at"] = memory["updated_at"]
    else:
        stand_in = "the time of this conversion"
        memory["created_at"] = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    memory["metadata"] = metadata | {_TIME_IS_MADE_UP: True}
    if stated and stated.key in dig(entry.file.data, entry.place):
        reason = f"it cannot be read as a time, so `created_at` is {stand_in}; its text is kept"
        entry.file.leave(reason, (*entry.place, stated.key))
    else:
        warn(reading, entry, f"it has no creation time, so `created_at` is {stand_in}")


def has_made_up_time(memory: Json) -> bool:
    return dig(memory, ("metadata", _TIME_IS_MADE_UP)) is True


def kept_aside(document: Json, adapter: str, memory: Json) -> Json:
    """What `vendor_extensions` has on a memory for one adapter."""
    kept = dig(document, ("vendor_extensions", adapter, "memory_metadata", memory["id"]))
    return kept if isinstance(kept, dict) else {}


def warn(reading: Reading, entry: Entry, message: str) -> None:
    is_in_a_list_of_pages = len(entry.place) > 1 and isinstance(entry.place[0], int)
    where = spell(entry.place) if is_in_a_list_of_pages else f"record {_number(entry)}"
    reading.warnings.append(f"{where}: {message}")


def _number(entry: Entry) -> int:
    """A record's place in its list, counted from 1."""
    return int(entry.place[-1]) + 1 if entry.place else 1


def id_fields(id: str | None) -> Json:
    """A record's id is the memory's `external_id`, and its `id` too if it is a UUID."""
    is_uuid = id is not None and UUID.fullmatch(id)
    return {"id": id if is_uuid else None, "external_id": id}


def own_id(memory: Json, product: str) -> Any:
    """A memory that came from this product goes back under the id that it had there."""
    if dig(memory, ("source", "source_type")) == product and memory.get("external_id"):
        return memory["external_id"]
    return memory["id"]


def as_tags(value: Any) -> list[str] | None:
    """Tags from a list, or from text with commas."""
    if isinstance(value, str):
        return [tag.strip() for tag in value.split(",") if tag.strip()] or None
    if not isinstance(value, list):
        return None
    return [as_text(tag) for tag in value if tag is not None] or None


def take_tags(entry: Entry) -> list[str] | None:
    """A record's `tags`. A list with objects in it also stays in the entry, as it was."""
    value = entry.rest.get("tags")
    if isinstance(value, str) or (isinstance(value, list) and _are_scalars(value)):
        del entry.rest["tags"]
    return as_tags(value)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def with_score(metadata: Json, score: Any, entry: Entry) -> Json | None:
    """A record's score becomes `metadata.score`. One that was there already is kept aside."""
    if score is None:
        return metadata or None
    if metadata.get("score", score) != score:
        entry.rest.setdefault("metadata_score", metadata["score"])
    return metadata | {"score": score}


def _are_scalars(items: list[Any]) -> bool:
    return not any(isinstance(item, dict | list) for item in items)


def _present(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}
