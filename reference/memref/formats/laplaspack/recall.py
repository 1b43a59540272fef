"""Level 1: the four core operators (RECALL §3). Each answers with cards (RECALL §2), as JSON."""

import math
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memref.formats.laplaspack import container, names, reader
from memref.formats.laplaspack.graph import Entity, Think
from memref.io.errors import InputError
from memref.io.pointer import Json

_LONGEST_VALUE = 400  # in characters, on any card but that of `expand`
_LABEL_WEIGHT = 3  # of a word in the label, against 1 for a word in a field
_WORD = re.compile(r"[^\W_]+")


@dataclass(slots=True)
class Neighbour:
    """An edge as one of its ends sees it."""

    role: str | None
    entity: Entity  # at the other end
    direction: str  # "parent" for an ancestor, "child" for a descendant, or else "neighbor"

    def as_stub(self) -> Json:
        return {
            "rel": self.role,
            "target_id": self.entity.handle,
            "target_label": self.entity.label,
            "target_type": self.entity.type,
            "direction": self.direction,
        }


class Recall:
    """One pack, ready to be asked."""

    def __init__(self, path: Path) -> None:
        pack = container.load(path)
        self.path = path
        self.graph = reader.graph_of(pack)
        self.authors = {commit.get("sha"): commit.get("author") for commit in pack.rows("commits")}

        self.neighbours: dict[str, list[Neighbour]] = defaultdict(list)  # by slug
        for edge in self.graph.edges:
            src = self._end(edge.src)
            dst = self._end(edge.dst)
            self.neighbours[src.id].append(Neighbour(edge.role, dst, _direction(edge.role, "dst")))
            self.neighbours[dst.id].append(Neighbour(edge.role, src, _direction(edge.role, "src")))

        self.thinks: dict[str, list[Think]] = defaultdict(list)  # by the slug of the host
        for think in self.graph.current_thinks():
            self.thinks[self.graph.id_of(think.host)].append(think)

    def find(self, query: str, k: int = 5) -> list[Json]:
        """The best matches. Ranking is free; here an exact label leads, then rare words."""
        terms = set(_WORD.findall(query.casefold()))
        slug = names.slug(query)
        candidates = []
        entities_with: Counter[str] = Counter()
        for entity in self.graph.entities:
            weights = term_weights(terms, entity)
            entities_with.update(weights.keys())
            if weights or entity.id == slug:
                candidates.append((entity, weights))

        def rank(candidate: tuple[Entity, dict[str, int]]) -> tuple[bool, float, str]:
            entity, weights = candidate
            score = 0.0
            for term, weight in sorted(weights.items()):
                score += weight * math.log(1 + len(self.graph.entities) / entities_with[term])
            return entity.id != slug, -score, entity.id

        return [self.card(entity) for entity, _ in sorted(candidates, key=rank)[:k]]

    def expand(self, id: str) -> list[Json]:
        """One card, with its values in full and its current thinks."""
        entity = self._named(id)
        card = self.card(entity)
        card["fields"] = entity.fields
        card["thinks"] = [think.as_json() for think in self.thinks[entity.id]]
        return [card]

    def why(self, id: str, depth: int | None = 6) -> list[Json]:
        """The causal ancestors, nearest first (§3.3, E7). A depth of None has no limit."""
        start = self._named(id)
        seen = {start.id}
        pending = deque([(start, 0)])
        cards = []
        while pending:
            entity, distance = pending.popleft()
            if distance == depth:
                break
            for neighbour in self.neighbours[entity.id]:
                other = neighbour.entity
                if neighbour.direction == "parent" and other.id not in seen:
                    seen.add(other.id)
                    pending.append((other, distance + 1))
                    cards.append({**self.card(other), "via": neighbour.role, "depth": distance + 1})
        return cards

    def match(
        self,
        type: str | None = None,
        layer: str | None = None,
        flags: Iterable[str] = (),
        role: str | None = None,
        target_type: str | None = None,
        limit: int = 200,
    ) -> list[Json]:
        """The entities that pass every filter. `role` and `target_type` describe the same edge."""
        filters_by_edge = role is not None or target_type is not None
        with_such_an_edge = self._sources_of(role, target_type)
        wanted_flags = set(flags)
        cards: list[Json] = []
        for entity in self.graph.entities:
            if len(cards) == limit:
                break
            if type not in (None, entity.type) or layer not in (None, entity.layer):
                continue
            if filters_by_edge and entity.id not in with_such_an_edge:
                continue
            if wanted_flags.issubset(self.flags(entity)):
                cards.append(self.card(entity))
        return cards

    def card(self, entity: Entity) -> Json:
        """An entity with a stub for each edge, so that a caller can walk on (RECALL §2)."""
        return {
            "id": entity.handle,
            "label": entity.label,
            "type": entity.type,
            "layer": entity.layer,
            "fields": {key: _shortened(value) for key, value in entity.fields.items()},
            "stubs": [neighbour.as_stub() for neighbour in self.neighbours[entity.id]],
            "provenance": self._provenance(entity),
            "flags": self.flags(entity),
        }

    def flags(self, entity: Entity) -> list[str]:
        """The spec names the flags without defining them (E18)."""
        flags = set()
        for neighbour in self.neighbours[entity.id]:
            if neighbour.role == "contradicts":
                flags.add("contradicted")
            elif neighbour.role == "supersedes" and neighbour.direction == "child":
                flags.add("superseded")
        if entity.fields.get(names.CONFLICTS):
            flags.add("contradicted")
        for think in self.thinks.get(entity.id, ()):
            if think.type in ("todo", "question") and think.status != "done":
                flags.add("open")
        return sorted(flags)

    def _provenance(self, entity: Entity) -> Json | None:
        sha = entity.row.get("commit_sha")
        if not sha:
            return None
        return {"commit": sha, "author": self.authors.get(sha), "time": entity.row.get("time")}

    def _sources_of(self, role: str | None, target_type: str | None) -> set[str]:
        """The slugs of the entities that such an edge leaves."""
        if role:
            role = names.edge_role(role) or role
        sources = set()
        for edge in self.graph.edges:
            if role not in (None, edge.role):
                continue
            src = self._end(edge.src)
            dst = self._end(edge.dst)
            if target_type in (None, dst.type):
                sources.add(src.id)
            if edge.role == "contradicts" and target_type in (None, src.type):  # it is symmetric
                sources.add(dst.id)
        return sources

    def _named(self, id: str) -> Entity:
        entity = self.graph.resolve(id)
        if entity is None:
            cause = "has no entity with that stable id, slug or label; `find` searches by word"
            raise InputError(cause, self.path)
        return entity

    def _end(self, name: str) -> Entity:
        """An edge may name a node that was never declared."""
        return self.graph.resolve(name) or Entity(names.slug(name), name)


def term_weights(terms: set[str], entity: Entity) -> dict[str, int]:
    """The terms that begin a word of the entity, each with the weight of where it stands."""
    values = " ".join(str(value) for value in entity.fields.values())
    weights = {}
    for text, weight in ((values, 1), (entity.label, _LABEL_WEIGHT)):
        words = " " + " ".join(_WORD.findall(text.casefold()))
        for term in terms:
            # Outside ASCII, words may run together without spaces.
            wanted = f" {term}" if term.isascii() else term
            if wanted in words:
                weights[term] = weight
    return weights


def _direction(role: str | None, towards: names.End) -> str:
    ancestor = names.ancestor_end(role)
    if ancestor is None:
        return "neighbor"
    return "parent" if ancestor == towards else "child"


def _shortened(value: Any) -> Any:
    if isinstance(value, str) and len(value) > _LONGEST_VALUE:
        return value[: _LONGEST_VALUE - 1] + "…"
    return value
