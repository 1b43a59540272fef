"""Entities, edges and thinks, and their rows."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from memref.formats.laplaspack import lmd, names
from memref.formats.laplaspack.tables import Row, moment
from memref.io.pointer import Json

_TITLE_LENGTH = 200


@dataclass(slots=True)
class Entity:
    id: str
    label: str
    type: str | None
    stable_id: str | None
    fields: Json
    row: Row  # the stamp, and whatever else its row held
    nodes: list[lmd.Node] = field(
        default_factory=list
    )  # its declarations, when it came from the source

    @classmethod
    def from_row(cls, row: Row) -> "Entity":
        fields = parsed(row["fields_json"], dict) or {}
        return cls(
            row["id"] or "",
            row["label"] or "",
            row["type"] or None,
            row.get("stable_id") or None,
            fields,
            row,
        )

    @property
    def layer(self) -> str:
        return self.row.get("layer") or names.layer_of(self.type)

    def as_row(self) -> Row:
        own = {
            "id": self.id,
            "label": self.label,
            "type": self.type,
            "stable_id": self.stable_id,
            "layer": self.layer,
        }
        return {"refs": 0} | self.row | own | {"fields_json": as_text(self.fields)}


@dataclass(slots=True)
class Edge:
    src: str  # a label, a slug or a stable id (E6)
    dst: str
    role: str | None
    row: Row
    link: lmd.Link | None = None

    @classmethod
    def from_row(cls, row: Row) -> "Edge":
        return cls(row["src"] or "", row["dst"] or "", row["role"] or None, row)

    def as_row(self) -> Row:
        return self.row | {
            "src": self.src,
            "dst": self.dst,
            "role": self.role,
            "kind": names.kind_of(self.role),
        }


@dataclass(slots=True)
class Think:
    host: str
    id: str | None
    type: str | None
    body: str
    author: str | None
    at: str | None
    status: str | None
    due: str | None
    deleted: bool
    row: Row
    line: int | None = None

    @classmethod
    def from_row(cls, row: Row) -> "Think":
        id, type, author, at, status, due = (
            row[column] or None for column in ("think_id", "type", "author", "at", "status", "due")
        )
        deleted = (row["deleted"] or "0").lower() not in ("0", "false")
        return cls(
            row["host"] or "", id, type, row["body"] or "", author, at, status, due, deleted, row
        )

    def as_json(self) -> Json:
        own = {
            key: getattr(self, key)
            for key in ("host", "id", "type", "body", "author", "at", "status", "due")
        }
        return own | {
            "title": self.row.get("title")
            or next(iter(lmd.prose_in(self.body)), "")[:_TITLE_LENGTH],
            "mentions": parsed(self.row.get("mentions_json"), list) or lmd.mentions_in(self.body),
            "then": parsed(self.row.get("then_json"), list) or lmd.predecessors_in(self.body),
        }

    def as_row(self) -> Row:
        own = self.as_json()
        lists = {f"{key}_json": as_text(own.pop(key)) for key in ("mentions", "then")}
        return self.row | {"think_id": own.pop("id"), "deleted": int(self.deleted)} | own | lists


@dataclass
class Graph:
    entities: list[Entity]
    edges: list[Edge]
    thinks: list[Think]  # raw: every version, and the tombstones

    @cached_property
    def _index(self) -> dict[str, Entity]:
        index = {
            names.slug(node.label): entity for entity in self.entities for node in entity.nodes
        }
        index |= {names.slug(entity.label): entity for entity in self.entities}
        index |= {entity.stable_id: entity for entity in self.entities if entity.stable_id}
        return index | {entity.id: entity for entity in self.entities}

    def resolve(self, name: str) -> Entity | None:
        """The entity with this slug, stable id or label."""
        return self._index.get(name) or self._index.get(names.slug(name))

    def id_of(self, name: str) -> str:
        return entity.id if (entity := self.resolve(name)) else names.slug(name)

    def label_of(self, name: str) -> str:
        return entity.label if (entity := self.resolve(name)) else name

    def current_thinks(self) -> list[Think]:
        """The fold. Of two versions at one instant the later row wins, and a think without an id stands alone."""
        newest: dict[tuple[str, str | int], Think] = {}
        for number, think in enumerate(self.thinks):
            key = self.id_of(think.host), think.id or number
            if key not in newest or moment(think.at) >= moment(newest[key].at):
                newest[key] = think
        return [think for think in newest.values() if not think.deleted]


def parsed(text: str | None, kind: type) -> Any:
    """The JSON in a column, or None when it is not JSON of this kind."""
    try:
        value = _DECODER.decode(text or "")
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def _no_constant(name: str) -> None:
    raise ValueError(name)


_DECODER = json.JSONDecoder(parse_constant=_no_constant)
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def as_text(value: Any) -> str:
    """JSON on one line. A lone surrogate stays the escape that it was read from."""
    return _ENCODER.encode(value).encode("utf-8", "backslashreplace").decode()
