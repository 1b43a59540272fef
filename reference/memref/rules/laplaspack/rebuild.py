"""The rebuild contract (§5): the rows that differ from the source.

Where the spec allows two ways to derive a row, both pass.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from memref.formats.laplaspack import lmd, names, reader, union
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Edge, Entity, Think, as_text, parsed
from memref.formats.laplaspack.tables import Pack, builds_of, moment
from memref.io.pointer import Json, Place
from memref.io.times import in_utc, instant
from memref.rules.findings import Report
from memref.rules.laplaspack.history import parents_in

EdgeKey = tuple[str, str, str | None]


def check(pack: Pack, source: Source, report: Report) -> None:
    if pack.shards or not pack.rows("entities"):
        comparison = _Comparison(pack, source, report)
        if pack.can_use("entities"):
            comparison.entities()
        if pack.can_use("edges"):
            comparison.edges()
        if pack.can_use("thinks"):
            comparison.thinks()


class _Comparison:
    def __init__(self, pack: Pack, source: Source, report: Report) -> None:
        self.pack, self.source, self.report = pack, source, report
        self.stored, self.derived = reader.stored_graph(pack), source.graph
        self.refs = set(self._refs())
        # A merge may make a node of a losing claim (E16).
        rivals = (
            end
            for edge in self.stored.edges
            if edge.role == "contradicts"
            for end in (edge.src, edge.dst)
        )
        self.siblings = {
            entity.id
            for end in (rivals if pack.is_merged else ())
            if (entity := self.stored.resolve(end))
            and not entity.stable_id
            and not self._declared(entity)
        }

    def entities(self) -> None:
        referred = {id for pair in self.refs for id in pair}
        matched = set()
        for number, entity in enumerate(self.stored.entities):
            if declared := self._declared(entity):
                matched.add(declared.id)
                self._compare_entity(entity, declared, ("entities", number))
            elif entity.id not in self.siblings and (entity.fields or entity.id not in referred):
                self._differs(
                    "entities",
                    "the source declares no such entity",
                    ("entities", number),
                    entity.label,
                )
        for entity in self.derived.entities:
            if entity.id not in matched:
                message = f"the node on line {entity.nodes[0].line} of the source has no row"
                self._differs("entities", message, ("entities",), entity.label)

    def edges(self) -> None:
        stored = [self._stored_edge(edge) for edge in self.stored.edges]
        held = {
            *stored,
            *((src, dst, None) for src, dst, role in stored if role not in names.CAUSAL),
        }
        allowed: set[EdgeKey] = set()
        for edge in self.derived.edges:
            assert edge.link is not None
            readings = {
                _edge_key(self.derived.id_of(edge.src), self.derived.id_of(edge.dst), edge.role)
            }
            if (edge.link.spelling or "").lower() in names.INVERSES:  # E8
                readings |= {(dst, src, role) for src, dst, role in readings}
            allowed |= readings
            is_due = (
                edge.link.is_strict
                and self.derived.resolve(edge.src)
                and self.derived.resolve(edge.dst)
            )
            if is_due and not readings & held:
                message = f"the link on line {edge.link.line} of the source has no row"
                self._differs("edges", message, ("edges",), [edge.src, edge.role, edge.dst])
        for number, (edge, (src, dst, role)) in enumerate(
            zip(self.stored.edges, stored, strict=True)
        ):
            is_mention = role not in names.CAUSAL and (
                (src, dst) in self.refs or (src, dst, None) in allowed
            )  # E9
            is_rivalry = role == "contradicts" and self.siblings & {src, dst}
            if (src, dst, role) not in allowed and not is_mention and not is_rivalry:
                self._differs(
                    "edges",
                    "the source has no such link",
                    ("edges", number),
                    [edge.src, edge.role, edge.dst],
                )

    def thinks(self) -> None:
        stored = [_essence(think, self._stored_id(think.host)) for think in self.stored.thinks]
        derived = [(_essence(think, think.host), think.line) for think in self.derived.thinks]
        held, given = set(map(as_text, stored)), {as_text(think) for think, _ in derived}
        lost = dict(enumerate(pair for pair in derived if as_text(pair[0]) not in held))
        alike: dict[tuple[str, Any], list[int]] = defaultdict(list)
        for index, (think, _) in lost.items():
            for column in ("body", "think_id"):
                alike[column, think[column]].append(index)
        for number, think in enumerate(stored):
            if as_text(think) in given:
                continue
            partners = (
                index for column in ("body", "think_id") for index in alike[column, think[column]]
            )
            if (partner := next((index for index in partners if index in lost), None)) is None:
                self._differs("thinks", "the source has no such think", ("thinks", number), think)
                continue
            wanted, line = lost.pop(partner)
            found = {column: think[column] for column in think if think[column] != wanted[column]}
            message = (
                f"the row differs in {_listed(found)} from the think on line {line} of the source"
            )
            self._differs("thinks", message, ("thinks", number), found)
        for think, line in lost.values():
            message = (
                f"the think on line {line} of the source has no row, although every version is kept"
            )
            self._differs("thinks", message, ("thinks",), think)

    def _compare_entity(self, entity: Entity, declared: Entity, at: Place) -> None:
        given: dict[str, set[str]] = defaultdict(
            set
        )  # the spec does not say which of a repeated key wins (E22)
        for one in (one for node in declared.nodes for one in node.properties):
            given[one.key].add(one.value.strip())
        found: Json = {}
        if entity.label not in {node.label for node in declared.nodes}:
            found["label"] = entity.label
        if declared.type and entity.type not in given["type"]:
            found["type"] = entity.type
        if (
            not entity.stable_id
            and (declared.stable_id or "").startswith("lp_")
            and self._has_stable_ids
        ):
            found["stable_id"] = None
        if fields := {key: entity.fields.get(key) for key in self._wrong_fields(entity, given)}:
            found["fields_json"] = fields
        if found:
            message = f"the row differs in {_listed(found)} from the node on line {declared.nodes[0].line} of the source"
            self._differs("entities", message, at, {entity.id: found})
        if self.pack.is_merged and not found:
            self._compare_conflicts(entity, declared, at)

    def _wrong_fields(self, entity: Entity, given: dict[str, set[str]]) -> Iterator[str]:
        if entity.row["fields_json"] and parsed(entity.row["fields_json"], dict) is None:
            return  # it has a finding of its own
        for key in sorted(
            {*entity.fields, *given} - ({names.CONFLICTS, "aka"} if self.pack.is_merged else set())
        ):
            is_held_elsewhere = key in ("id", "type") or names.edge_role(key)
            if (key in entity.fields or not is_held_elsewhere) and _text(
                entity.fields.get(key)
            ) not in (given.get(key) or {""}):
                yield key

    def _compare_conflicts(self, entity: Entity, declared: Entity, at: Place) -> None:
        records = list(union.conflicts_of(entity.fields))
        kept = {(key, _text(record.get("value"))) for key, record in records}
        kept |= {
            (key, _text(value)) for key, value in ({"type": entity.type} | entity.fields).items()
        }
        for key, record in union.conflicts_of(declared.fields) if self._builds_are_rivals else ():
            for value in (_text(record["value"]), _text(declared.fields[key])):
                if value and not kept & {(key, value), ("", value)}:
                    message = "the merged sources disagree on a field; keep the losing value under `_conflicts`"
                    self.report.error(
                        "merged/keeps-conflicts", message, at, {entity.id: {key: value}}
                    )
        if any(not record.keys() >= {"value", "from", "time"} for _, record in records):
            message = "each record under `_conflicts` needs `value`, `from` and `time`"
            self.report.error("merged/keeps-conflicts", message, at, entity.fields[names.CONFLICTS])
        if (won := instant(entity.row.get("time"))) and any(
            moment(one.get("time")) > won for _, one in records
        ):
            message = "a value under `_conflicts` is later than the row, so it should have won"
            self.report.error("merged/later-won", message, at, entity.fields[names.CONFLICTS])

    @cached_property
    def _builds_are_rivals(self) -> bool:
        """With more builds than the merges explain, one is an edit of another, and may replace its values."""
        merges = sum(
            len(parents_in(commit.get("parents"))) > 1 for commit in self.pack.rows("commits")
        )
        return len(builds_of(self.pack.shards)) <= merges + 1

    def _differs(self, table: str, message: str, at: Place, found: Any) -> None:
        """Tables that no hash ties to this source are only out of date (E4)."""
        if self.pack.is_fresh:
            self.report.error(
                f"rebuild/{table}", f"{message}; rebuild `{table}` from the source", at, found
            )
        else:
            self.report.warn(
                "rebuild/is-up-to-date",
                f"{message}; the pack may be stale, so rebuild it",
                at,
                found,
            )

    @property
    def _has_stable_ids(self) -> bool:
        is_old = self.pack.manifest.get("format_version") in ("1", "2")
        return not is_old and "stable_id" not in self.pack.lacks("entities")

    def _declared(self, entity: Entity) -> Entity | None:
        by_id = (
            self.derived.resolve(entity.stable_id)
            if self.pack.is_merged and entity.stable_id
            else None
        )
        return by_id or self.derived.resolve(entity.label) or self.derived.resolve(entity.id)

    def _stored_id(self, name: str) -> str:
        """The source's slug for what a row calls by this name."""
        if entity := self.stored.resolve(name):
            return (self._declared(entity) or entity).id
        return (
            names.slug(name)
            if self.pack.is_merged and self.stored.entities
            else self.derived.id_of(name)
        )

    def _stored_edge(self, edge: Edge) -> EdgeKey:
        return _edge_key(self._stored_id(edge.src), self._stored_id(edge.dst), edge.role)

    def _refs(self) -> Iterator[tuple[str, str]]:
        """Each ref that a writer may take for a plain mention, after the node or host that it stands under."""
        id_of = self.derived.id_of
        for document in self.source.documents:
            starts, owner = {node.line: node.label for node in document.nodes}, ""
            texts = [(one.line, one.value) for node in document.nodes for one in node.properties]
            for line, text in sorted([*texts, *document.prose, *((line, "") for line in starts)]):
                owner = starts.get(line, owner)
                yield from ((id_of(owner), id_of(ref)) for ref in lmd.refs_in(text))
        for think in self.derived.thinks:
            yield think.host, ""
            yield from ((think.host, id_of(ref)) for ref in lmd.mentions_in(think.body))
        for edge in self.derived.edges:
            yield from ((id_of(end), "") for end in (edge.src, edge.dst))


def _edge_key(src: str, dst: str, role: str | None) -> EdgeKey:
    role = role and (names.edge_role(role) or role.lower())
    return (dst, src, role) if role == "contradicts" and dst < src else (src, dst, role)


def _essence(think: Think, host: str) -> Json:
    """What recall can tell of a think."""
    return {
        "host": host,
        "think_id": think.id,
        "type": think.type,
        "author": think.author and think.author.removeprefix("@"),
        "at": in_utc(think.at),
        "status": think.status if think.type == "todo" else None,
        "due": think.due if think.type == "todo" else None,
        "deleted": think.deleted,
        "body": "\n".join(lmd.prose_in(think.body)),
    }


def _text(value: Any) -> str:
    return "" if value is None else value.strip() if isinstance(value, str) else as_text(value)


def _listed(columns: Json) -> str:
    return ", ".join(f"`{column}`" for column in columns)
