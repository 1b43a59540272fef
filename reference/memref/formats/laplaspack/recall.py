"""Level 1: the four core operators. Each answers with cards."""

import math
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from memref.formats.laplaspack import container, names, reader
from memref.formats.laplaspack.graph import Entity, Think
from memref.io.errors import InputError
from memref.io.pointer import Json

_FIELD_BUDGET = 400  # characters of a value, on any card but that of `expand`
_WORD = re.compile(r"[^\W_]+")
_DIRECTIONS = {
    "dst": ("parent", "child"),
    "src": ("child", "parent"),
    None: ("neighbor", "neighbor"),
}


class Recall:
    def __init__(self, path: Path) -> None:
        pack = container.load(path)
        self.path, self.graph = path, reader.graph_of(pack)
        self.authors = {commit.get("sha"): commit.get("author") for commit in pack.rows("commits")}
        self.neighbours: dict[str, list[tuple[str | None, Entity, str]]] = defaultdict(list)
        self.thinks: dict[str, list[Think]] = defaultdict(list)
        for edge in self.graph.edges:
            src, dst = self._end(edge.src), self._end(edge.dst)
            forwards, backwards = _DIRECTIONS[names.ANCESTOR_END.get(edge.role or "")]
            self.neighbours[src.id].append((edge.role, dst, forwards))
            self.neighbours[dst.id].append((edge.role, src, backwards))
        for think in self.graph.current_thinks():
            self.thinks[self.graph.id_of(think.host)].append(think)

    def find(self, query: str, k: int = 5) -> list[Json]:
        """Rare words count for more, and so do words of the label. A word matches those that it begins."""
        terms = set(_WORD.findall(query.casefold()))
        hits = [(entity, _hits(terms, entity)) for entity in self.graph.entities]
        holders = Counter(term for _, found in hits for term in found)

        def rank(entity: Entity, found: dict[str, int]) -> tuple[bool, float, str]:
            score = sum(
                weight * math.log(1 + len(hits) / holders[term])
                for term, weight in sorted(found.items())
            )
            return entity.id != names.slug(query), -score, entity.id

        best = sorted(
            (hit for hit in hits if hit[1] or hit[0].id == names.slug(query)),
            key=lambda hit: rank(*hit),
        )
        return [self.card(entity) for entity, _ in best[:k]]

    def expand(self, id: str) -> list[Json]:
        entity = self._named(id)
        thinks = [think.as_json() for think in self.thinks[entity.id]]
        return [self.card(entity) | {"fields": entity.fields, "thinks": thinks}]

    def why(self, id: str, depth: int | None = 6) -> list[Json]:
        """The ancestors, nearest first."""
        start = self._named(id)
        seen, pending, cards = {start.id}, deque([(start, 0)]), []
        while pending and pending[0][1] != depth:
            entity, distance = pending.popleft()
            for role, other, direction in self.neighbours[entity.id]:
                if direction == "parent" and other.id not in seen:
                    seen.add(other.id)
                    pending.append((other, distance + 1))
                    cards.append(self.card(other) | {"via": role, "depth": distance + 1})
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
        """`role` and `target_type` describe one edge that leaves the entity."""
        wanted = role and (names.edge_role(role) or role)
        sources = {
            self.graph.id_of(src)
            for edge in self.graph.edges
            for src, dst in [(edge.src, edge.dst), (edge.dst, edge.src)][
                : 1 + (edge.role == "contradicts")
            ]
            if wanted in (None, edge.role) and target_type in (None, self._end(dst).type)
        }
        found = (
            entity
            for entity in self.graph.entities
            if type in (None, entity.type) and layer in (None, entity.layer)
            if (role is None and target_type is None) or entity.id in sources
            if set(flags) <= set(self._flags(entity))
        )
        return [self.card(entity) for entity in islice(found, limit)]

    def card(self, entity: Entity) -> Json:
        commit = entity.row.get("commit_sha")
        provenance = {
            "commit": commit,
            "author": self.authors.get(commit),
            "time": entity.row.get("time"),
        }
        return {
            "id": entity.stable_id or entity.id,
            "label": entity.label,
            "type": entity.type,
            "layer": entity.layer,
            "fields": {key: _within_budget(value) for key, value in entity.fields.items()},
            "stubs": [_stub(*neighbour) for neighbour in self.neighbours[entity.id]],
            "provenance": provenance if commit else None,
            "flags": self._flags(entity),
        }

    def _flags(self, entity: Entity) -> list[str]:
        """The spec names the flags without defining them (E18)."""
        flags = set()
        for role, _, direction in self.neighbours[entity.id]:
            if role == "contradicts":
                flags.add("contradicted")
            elif role == "supersedes" and direction == "child":
                flags.add("superseded")
        if entity.fields.get(names.CONFLICTS):
            flags.add("contradicted")
        if any(
            one.type in ("todo", "question") and one.status != "done"
            for one in self.thinks.get(entity.id, ())
        ):
            flags.add("open")
        return sorted(flags)

    def _named(self, id: str) -> Entity:
        if entity := self.graph.resolve(id):
            return entity
        raise InputError(
            "has no entity with that stable id, slug or label; `find` searches by word", self.path
        )

    def _end(self, name: str) -> Entity:
        return self.graph.resolve(name) or Entity(names.slug(name), name, None, None, {}, {})


def _stub(role: str | None, target: Entity, direction: str) -> Json:
    return {
        "rel": role,
        "target_id": target.stable_id or target.id,
        "target_label": target.label,
        "target_type": target.type,
        "direction": direction,
    }


def _within_budget(value: Any) -> Any:
    return (
        value[: _FIELD_BUDGET - 1] + "…"
        if isinstance(value, str) and len(value) > _FIELD_BUDGET
        else value
    )


def _hits(terms: set[str], entity: Entity) -> dict[str, int]:
    found: dict[str, int] = {}
    for weight, text in ((1, " ".join(map(str, entity.fields.values()))), (3, entity.label)):
        words = " " + " ".join(_WORD.findall(text.casefold()))
        # Outside ASCII, words may run together without spaces.
        found |= {
            term: weight for term in terms if (f" {term}" if term.isascii() else term) in words
        }
    return found
