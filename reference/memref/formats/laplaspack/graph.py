"""Entities, edges and thinks (§3.1 to §3.5), and their rows.

Each keeps its `row`: the stamp, and whatever else the table held for it.
"""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from memref.formats.laplaspack import lmd, names
from memref.formats.laplaspack.tables import Pack, Row, moment
from memref.io.pointer import Json

_TITLE_LENGTH = 200


@dataclass(slots=True)
class Entity:
    """A node (§3.1) and its properties (§3.2)."""

    id: str  # the slug
    label: str
    type: str | None = None
    stable_id: str | None = None
    fields: Json = field(default_factory=dict)
    row: Row = field(default_factory=dict)
    nodes: list[lmd.Node] = field(default_factory=list)  # only when it came from the source

    @classmethod
    def from_row(cls, row: Row) -> "Entity":
        return cls(
            id=row["id"] or "",
            label=row["label"] or "",
            type=row["type"] or None,
            stable_id=row.get("stable_id") or None,
            fields=parsed(row["fields_json"], dict) or {},
            row=row,
        )

    @property
    def handle(self) -> str:
        """What to call it by: the stable id, which outlives a rename, or else the slug."""
        return self.stable_id or self.id

    @property
    def layer(self) -> str:
        return self.row.get("layer") or names.layer_of(self.type)

    def values_of(self, key: str) -> list[str]:
        """Every value that the source gives to this key. The last is the one in force (E22)."""
        values = []
        for node in self.nodes:
            values += [one.value for one in node.properties if one.key == key]
        return values

    def as_json(self) -> Json:
        return {
            "id": self.id,
            "label": self.label,
            "type": self.type,
            "layer": self.layer,
            "stable_id": self.stable_id,
            "fields": self.fields,
        }

    def as_row(self) -> Row:
        row = {**self.row, **self.as_json()}
        row["fields_json"] = as_text(row.pop("fields"))
        row.setdefault("refs", 0)
        return row


@dataclass(slots=True)
class Edge:
    """A link between two entities (§3.3). Its kind follows from its role."""

    src: str  # a label, a slug or a stable id (E6)
    dst: str
    role: str | None
    row: Row
    link: lmd.Link | None = None  # only when it came from the source

    @classmethod
    def from_row(cls, row: Row) -> "Edge":
        return cls(row["src"] or "", row["dst"] or "", row["role"] or None, row)

    def as_json(self) -> Json:
        kind = names.kind_of(self.role)
        return {"src": self.src, "dst": self.dst, "role": self.role, "kind": kind}

    def as_row(self) -> Row:
        return {**self.row, **self.as_json()}


@dataclass(slots=True)
class Think:
    """One version of a thought, or its tombstone (§3.4)."""

    host: str  # a label, a slug or a stable id (E6)
    id: str | None
    type: str | None
    body: str
    author: str | None
    at: str | None
    status: str | None
    due: str | None
    deleted: bool
    row: Row
    line: int | None = None  # only when it came from the source

    @classmethod
    def from_row(cls, row: Row) -> "Think":
        return cls(
            host=row["host"] or "",
            id=row["think_id"] or None,
            type=row["type"] or None,
            body=row["body"] or "",
            author=row["author"] or None,
            at=row["at"] or None,
            status=row["status"] or None,
            due=row["due"] or None,
            deleted=(row["deleted"] or "0").lower() not in ("0", "false"),
            row=row,
        )

    @property
    def prose(self) -> str:
        """The body without its `then>` and mention lines, which a writer may leave out of it."""
        return "\n".join(lmd.prose_in(self.body))

    def as_json(self) -> Json:
        first_line, _, _ = self.prose.partition("\n")
        title = self.row.get("title") or first_line[:_TITLE_LENGTH]
        return {
            "host": self.host,
            "id": self.id,
            "type": self.type,
            "body": self.body,
            "author": self.author,
            "at": self.at,
            "status": self.status,
            "due": self.due,
            "title": title,
            "mentions": parsed(self.row.get("mentions_json"), list) or lmd.mentions_in(self.body),
            "then": parsed(self.row.get("then_json"), list) or lmd.predecessors_in(self.body),
        }

    def as_row(self) -> Row:
        own = self.as_json()
        own["think_id"] = own.pop("id")
        own["mentions_json"] = as_text(own.pop("mentions"))
        own["then_json"] = as_text(own.pop("then"))
        own["deleted"] = int(self.deleted)
        return {**self.row, **own}


@dataclass(frozen=True)
class Graph:
    """All that is derived from the source, whether it was compiled or read from the tables."""

    entities: list[Entity]
    edges: list[Edge] = field(default_factory=list)
    thinks: list[Think] = field(default_factory=list)  # raw: every version, and the tombstones

    @cached_property
    def _by_name(self) -> dict[str, Entity]:
        """Where two entities answer to one name, the later loop wins."""
        by_name = {}
        for entity in self.entities:
            for node in entity.nodes:  # the labels that it had before a merge
                by_name[names.slug(node.label)] = entity
        for entity in self.entities:
            by_name[names.slug(entity.label)] = entity
        for entity in self.entities:
            if entity.stable_id:
                by_name[entity.stable_id] = entity
        for entity in self.entities:
            by_name[entity.id] = entity
        return by_name

    def resolve(self, name: str) -> Entity | None:
        """The entity with this slug, stable id or label (E6)."""
        return self._by_name.get(name) or self._by_name.get(names.slug(name))

    def id_of(self, name: str) -> str:
        entity = self.resolve(name)
        return entity.id if entity else names.slug(name)

    def label_of(self, name: str) -> str:
        entity = self.resolve(name)
        return entity.label if entity else name

    def handle_of(self, name: str) -> str:
        entity = self.resolve(name)
        return entity.handle if entity else names.slug(name)

    def current_thinks(self) -> list[Think]:
        """The fold (§3.5): the newest version of each think, unless that is a tombstone.

        Of two at one instant the later row wins, and a think without an id stands alone (E11).
        """
        newest: dict[tuple[str, str | int], Think] = {}
        for number, think in enumerate(self.thinks):
            key = (self.id_of(think.host), think.id or number)
            if key not in newest or moment(think.at) >= moment(newest[key].at):
                newest[key] = think
        return [think for think in newest.values() if not think.deleted]


def stored_graph(pack: Pack) -> Graph:
    """The graph as the derived tables have it. A table that cannot be used gives nothing."""

    def rows(table: str) -> list[Row]:
        return pack.rows(table) if pack.can_use(table) else []

    return Graph(
        [Entity.from_row(row) for row in rows("entities")],
        [Edge.from_row(row) for row in rows("edges")],
        [Think.from_row(row) for row in rows("thinks")],
    )


def _refuse_constant(name: str) -> None:
    raise ValueError(f"JSON has no {name}")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def parsed(text: str | None, kind: type) -> Any:
    """The JSON in a column, or None when it is not JSON of this kind."""
    try:
        value = _DECODER.decode(text or "")
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def as_text(value: Any) -> str:
    """JSON on one line. A lone surrogate stays the escape that it was read from."""
    return _ENCODER.encode(value).encode("utf-8", "backslashreplace").decode()
