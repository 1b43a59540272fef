"""What §6 asks of an importer: keep ids, find duplicates by content, and go on after a fault."""

import hashlib
from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from memref.formats.mif_v2 import validity
from memref.formats.mif_v2.document import REQUIRED, with_version_first
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig, spell

# An unknown field, which keeps a vector of the wrong length and leaves the document valid (E4).
_SET_ASIDE = "faulty_embeddings"


@dataclass(frozen=True)
class Omission:
    """A faulty part of a document, which an import leaves out."""

    place: Place
    cause: str

    @property
    def is_a_memory(self) -> bool:
        return len(self.place) == 2 and self.place[0] == "memories"


@dataclass(frozen=True)
class Usable:
    """The valid part of a document."""

    document: Json
    omissions: list[Omission]
    repairs: list[str]  # a line on each fault that cost nothing

    def errors(self) -> list[str]:
        """A line on each fault."""
        left_out = [f"{one.cause}; {spell(one.place)} is left out" for one in self.omissions]
        return left_out + self.repairs


@dataclass(frozen=True)
class Imported:
    document: Json  # what was taken in, with every unknown field
    duplicates_skipped: int
    errors: list[str]

    def summary(self) -> Json:
        """The import result of §6."""
        graph = self.document.get("knowledge_graph") or {}
        return {
            "memories_imported": len(self.document["memories"]),
            "entities_imported": len(graph.get("entities", [])),
            "relationships_imported": len(graph.get("relationships", [])),
            "duplicates_skipped": self.duplicates_skipped,
            "errors": self.errors,
        }


def import_document(data: Any, known_hashes: Container[str] = ()) -> Imported:
    """Take in a parsed document.

    `known_hashes` holds the `content_hash` of each memory that a store already has.
    """
    usable = usable_part(data)
    offered = usable.document["memories"]
    fresh: dict[str, Json] = {}
    for memory in offered:
        digest = content_hash(memory["content"])
        if digest not in known_hashes:
            fresh.setdefault(digest, memory)
    document = usable.document | {"memories": list(fresh.values())}
    return Imported(document, len(offered) - len(fresh), usable.errors())


def content_hash(content: str) -> str:
    """The text is hashed as it stands (E17)."""
    return hashlib.sha256(content.encode("utf-8", "surrogatepass")).hexdigest()


def usable_part(data: Any) -> Usable:
    """The document without its faulty parts (E7). Raises when it is no v2 document at all."""
    omissions = []
    repairs = []
    for breach in list(validity.breaches(data)):
        if breach.rule.startswith("document/"):
            raise InputError(f"is not MIF v2: {breach.message}")
        part = _part_to_leave_out(breach.place)
        if breach.rule == "embeddings/vector-length" and _SET_ASIDE not in dig(data, part[:2]):
            repairs.append(f"{breach.message}; it is kept under `{_SET_ASIDE}`")
        else:
            omissions.append(Omission(part, breach.message))

    faulty = {omission.place for omission in omissions}
    around_faults: set[Place] = set()
    for place in faulty:
        around_faults.update(place[:length] for length in range(len(place)))
    document = with_version_first(_without(data, (), faulty, around_faults))
    document["memories"] = [_with_vector_set_aside(memory) for memory in document["memories"]]
    return Usable(document, omissions, repairs)


def _part_to_leave_out(place: Place) -> Place:
    """The smallest part around a fault whose absence leaves the document valid."""
    if place[0] == "memories":
        is_required_field = len(place) == 3 and place[2] in REQUIRED
        return place[:2] if is_required_field else place[:3]
    if place[0] == "knowledge_graph":
        return place[:3]  # one entity or relationship
    if place[0] == "export_meta":
        return place[:2]
    return place[:1]


def _without(value: Any, at: Place, faulty: set[Place], around_faults: set[Place]) -> Any:
    """Only the lists and objects around a fault are copied."""
    if at not in around_faults:
        return value
    kept = {}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        place = (*at, key)
        if place not in faulty:
            kept[key] = _without(child, place, faulty, around_faults)
    return kept if isinstance(value, dict) else list(kept.values())


def _with_vector_set_aside(memory: Json) -> Json:
    if not validity.has_wrong_length(memory.get("embeddings")):
        return memory
    repaired = dict(memory)
    repaired[_SET_ASIDE] = repaired.pop("embeddings")
    return repaired
