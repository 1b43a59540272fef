"""The rebuild contract (§5): the rows that differ from the source.

Where the spec allows two ways to derive a row, both pass.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from memref.formats.laplaspack import lmd, names
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Entity, Think, as_text, parsed, stored_graph
from memref.formats.laplaspack.tables import Pack
from memref.io.pointer import Json, Place
from memref.io.times import in_utc
from memref.rules.findings import Report
from memref.rules.laplaspack import conflicts

EdgeKey = tuple[str, str, str | None]  # the slugs of the two ends, and the role


def check(pack: Pack, source: Source, report: Report) -> None:
    if pack.rows("entities") and not pack.shards:
        return  # the missing source has a finding of its own
    comparison = Comparison(pack, source, report)
    if pack.can_use("entities"):
        comparison.entities()
    if pack.can_use("edges"):
        comparison.edges()
    if pack.can_use("thinks"):
        comparison.thinks()


class Comparison:
    """Holds the stored graph against the one that the source gives."""

    def __init__(self, pack: Pack, source: Source, report: Report) -> None:
        self.pack = pack
        self.source = source
        self.report = report
        self.stored = stored_graph(pack)
        self.derived = source.graph

    # Entities

    def entities(self) -> None:
        matched = set()
        for number, entity in enumerate(self.stored.entities):
            at = ("entities", number)
            declared = self._declared(entity)
            if declared:
                matched.add(declared.id)
                self._compare_entity(entity, declared, at)
                continue
            # A writer may add a bare row for a node that the source only refers to.
            is_placeholder = not entity.fields and entity.id in self._referred_to
            if not is_placeholder and entity.id not in self._siblings:
                self._differs("the source declares no such entity", at, entity.label)
        for entity in self.derived.entities:
            if entity.id not in matched:
                message = f"the node on line {entity.nodes[0].line} of the source has no row"
                self._differs(message, ("entities",), entity.label)

    def _compare_entity(self, entity: Entity, declared: Entity, at: Place) -> None:
        # The spec does not say which of a repeated key wins, so any value will do (E22).
        given: dict[str, set[str]] = defaultdict(set)
        for node in declared.nodes:
            for one in node.properties:
                given[one.key].add(one.value.strip())

        wrong: Json = {}
        if all(node.label != entity.label for node in declared.nodes):
            wrong["label"] = entity.label
        if declared.type and entity.type not in given["type"]:
            wrong["type"] = entity.type
        needs_stable_id = self._has_stable_ids and (declared.stable_id or "").startswith("lp_")
        if needs_stable_id and not entity.stable_id:
            wrong["stable_id"] = None
        wrong_fields = self._wrong_fields(entity, given)
        if wrong_fields:
            wrong["fields_json"] = wrong_fields

        if wrong:
            origin = f"the node on line {declared.nodes[0].line} of the source"
            message = f"the row differs in {_listed(wrong)} from {origin}"
            self._differs(message, at, {entity.id: wrong})
        elif self.pack.is_merged:
            if self._builds_are_rivals:
                conflicts.check_nothing_erased(entity, declared, at, self.report)
            conflicts.check_records(entity, at, self.report)

    def _wrong_fields(self, entity: Entity, given: dict[str, set[str]]) -> Json:
        text = entity.row["fields_json"]
        if text and not entity.fields and parsed(text, dict) is None:
            return {}  # it has a finding of its own
        keys = {*entity.fields, *given}
        if self.pack.is_merged:
            keys -= {names.CONFLICTS, names.AKA}
        wrong = {}
        for key in sorted(keys):
            if key not in entity.fields and (key in ("id", "type") or names.edge_role(key)):
                continue  # a column or an edge holds it
            value = entity.fields.get(key)
            if conflicts.as_source_text(value) not in (given.get(key) or {""}):
                wrong[key] = value
        return wrong

    # Edges

    def edges(self) -> None:
        stored = []
        for edge in self.stored.edges:
            src = self.slug_in_source(edge.src)
            dst = self.slug_in_source(edge.dst)
            stored.append(_edge_key(src, dst, edge.role))
        # An arrow without a role may be stored under any role that is not causal (E9).
        held = set(stored)
        held.update((src, dst, None) for src, dst, role in stored if role not in names.CAUSAL)

        allowed: set[EdgeKey] = set()
        for edge in self.derived.edges:
            assert edge.link is not None
            src = self.derived.id_of(edge.src)
            dst = self.derived.id_of(edge.dst)
            readings = {_edge_key(src, dst, edge.role)}
            if names.is_inverse(edge.link.spelling):  # E8
                readings.add(_edge_key(dst, src, edge.role))
            allowed |= readings
            has_both_ends = self.derived.resolve(edge.src) and self.derived.resolve(edge.dst)
            if edge.link.is_strict and has_both_ends and readings.isdisjoint(held):
                message = f"the link on line {edge.link.line} of the source has no row"
                self._differs(message, ("edges",), [edge.src, edge.role, edge.dst])

        for number, edge in enumerate(self.stored.edges):
            if stored[number] not in allowed and not self._is_excused(stored[number], allowed):
                found = [edge.src, edge.role, edge.dst]
                self._differs("the source has no such link", ("edges", number), found)

    def _is_excused(self, edge: EdgeKey, allowed: set[EdgeKey]) -> bool:
        """Whether an edge is a plain mention (E9), or joins a losing claim to its winner (E16)."""
        src, dst, role = edge
        if role not in names.CAUSAL:
            return (src, dst, None) in allowed or (src, dst) in self._mentions
        return role == "contradicts" and (src in self._siblings or dst in self._siblings)

    # Thinks

    def thinks(self) -> None:
        stored = [_essence(think, self.slug_in_source(think.host)) for think in self.stored.thinks]
        derived = [_essence(think, think.host) for think in self.derived.thinks]
        held = {as_text(think) for think in stored}
        given = {as_text(think) for think in derived}

        # A row that is wrong and a think that has no row are one fault, if they look alike.
        without_a_row: dict[int, Json] = {}
        alike: dict[tuple[str, Any], deque[int]] = defaultdict(deque)
        for index, think in enumerate(derived):
            if as_text(think) not in held:
                without_a_row[index] = think
                alike["body", think["body"]].append(index)
                alike["think_id", think["think_id"]].append(index)

        def partner_of(think: Json) -> int | None:
            for column in ("body", "think_id"):
                candidates = alike[column, think[column]]
                while candidates:
                    candidate = candidates.popleft()
                    if candidate in without_a_row:
                        return candidate
            return None

        for number, think in enumerate(stored):
            if as_text(think) in given:
                continue
            partner = partner_of(think)
            if partner is None:
                self._differs("the source has no such think", ("thinks", number), think)
                continue
            wanted = without_a_row.pop(partner)
            wrong = {column: value for column, value in think.items() if value != wanted[column]}
            origin = f"the think on line {self.derived.thinks[partner].line} of the source"
            message = f"the row differs in {_listed(wrong)} from {origin}"
            self._differs(message, ("thinks", number), wrong)

        for index, think in without_a_row.items():
            origin = f"the think on line {self.derived.thinks[index].line} of the source"
            self._differs(
                f"{origin} has no row, although every version is kept", ("thinks",), think
            )

    # What the three share

    def slug_in_source(self, name: str) -> str:
        """The source's slug for what a row calls by this label, slug or stable id (E6)."""
        entity = self.stored.resolve(name)
        if entity:
            return (self._declared(entity) or entity).id
        if self.pack.is_merged and self.stored.entities:
            return names.slug(name)  # a label that lost in the merge names nothing any more
        return self.derived.id_of(name)

    def _declared(self, entity: Entity) -> Entity | None:
        """The entity of the source that a row stands for."""
        if self.pack.is_merged and entity.stable_id:
            by_stable_id = self.derived.resolve(entity.stable_id)
            if by_stable_id:
                return by_stable_id
        return self.derived.resolve(entity.label) or self.derived.resolve(entity.id)

    def _differs(self, message: str, at: Place, found: Any) -> None:
        """Tables that no hash ties to this source are only out of date (E4)."""
        table = at[0]
        if self.pack.is_fresh:
            message = f"{message}; rebuild `{table}` from the source"
            self.report.error(f"rebuild/{table}", message, at, found)
        else:
            message = f"{message}; the pack may be stale, so rebuild it"
            self.report.warn("rebuild/is-up-to-date", message, at, found)

    @cached_property
    def _has_stable_ids(self) -> bool:
        is_old = self.pack.manifest.get("format_version") in ("1", "2")
        return not is_old and "stable_id" not in self.pack.lacks("entities")

    @cached_property
    def _builds_are_rivals(self) -> bool:
        return conflicts.builds_are_rivals(self.pack)

    @cached_property
    def _siblings(self) -> set[str]:
        """The slugs of the nodes that a merge made of losing claims (E16)."""
        siblings: set[str] = set()
        if not self.pack.is_merged:
            return siblings
        for edge in self.stored.edges:
            if edge.role != "contradicts":
                continue
            for end in (edge.src, edge.dst):
                entity = self.stored.resolve(end)
                if entity and not entity.stable_id and not self._declared(entity):
                    siblings.add(entity.id)
        return siblings

    @cached_property
    def _mentions(self) -> set[tuple[str, str]]:
        """The slug of each plain ref, after that of the node or host that it stands under."""
        id_of = self.derived.id_of
        mentions = set()
        for shard in self.source.shards:
            for owner, label in _plain_refs(shard.document):
                mentions.add((id_of(owner), id_of(label)))
        for think in self.derived.thinks:
            for label in lmd.mentions_in(think.body):
                mentions.add((think.host, id_of(label)))
        return mentions

    @cached_property
    def _referred_to(self) -> set[str]:
        """The slug of everything that the source names, whether it is declared or not."""
        slugs = {slug for _, slug in self._mentions}
        slugs.update(think.host for think in self.derived.thinks)
        for edge in self.derived.edges:
            slugs.update((self.derived.id_of(edge.src), self.derived.id_of(edge.dst)))
        return slugs


def _plain_refs(document: lmd.Document) -> Iterator[tuple[str, str]]:
    """Each ref in a value or in prose, after the label of the last node above it."""
    labels = {node.line: node.label for node in document.nodes}
    texts = dict(document.prose)
    for node in document.nodes:
        texts.update((one.line, one.value) for one in node.properties)
    owner = ""
    for line in sorted([*labels, *texts]):
        owner = labels.get(line, owner)
        for label in lmd.refs_in(texts.get(line, "")):
            yield owner, label


def _edge_key(src: str, dst: str, role: str | None) -> EdgeKey:
    if role:
        role = names.edge_role(role) or role.lower()
    if role == "contradicts" and dst < src:  # it is symmetric
        return dst, src, role
    return src, dst, role


def _essence(think: Think, host: str) -> Json:
    """What recall can tell of a think, by column. Status and due date count on todos only (E18)."""
    is_todo = think.type == "todo"
    return {
        "host": host,
        "think_id": think.id,
        "type": think.type,
        "author": think.author and think.author.removeprefix("@"),
        "at": in_utc(think.at),
        "status": think.status if is_todo else None,
        "due": think.due if is_todo else None,
        "deleted": think.deleted,
        "body": think.prose,
    }


def _listed(columns: Json) -> str:
    return ", ".join(f"`{column}`" for column in columns)
