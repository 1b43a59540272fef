"""What a document must satisfy: the schema (§8), and what a schema cannot say (E3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memref.formats.mif_v2.document import UUID
from memref.io import times
from memref.io.data import SPEC
from memref.io.pointer import Json, Place, dig, objects
from memref.io.schema import Schema, label

SCHEMA = Schema(SPEC / "mif-v2" / "schemas" / "document.schema.json")
A_TIME = "a time such as 2026-03-01T09:30:00Z"

_TIME_RULES = {"created_at": "memory/created-is-time", "updated_at": "memory/updated-is-time"}


@dataclass(frozen=True)
class Breach:
    """One place where a document breaks a MUST."""

    rule: str  # the requirement's id, without the format in front
    message: str
    place: Place
    found: Any


def breaches(document: Any) -> Iterator[Breach]:
    """A value of the wrong type is left to the schema, so that one fault is one breach."""
    for violation in SCHEMA.violations(document):
        yield Breach(violation.rule, violation.message, violation.place, violation.found)
    for index, memory in objects(dig(document, ["memories"])):
        yield from _of_memory(memory, ("memories", index))


def has_wrong_length(embeddings: Any) -> bool:
    """Whether a vector has another length than `dimensions` says (§2.3)."""
    if not isinstance(embeddings, dict):
        return False
    size: Any = embeddings.get("dimensions")
    vector = embeddings.get("vector")
    is_size = type(size) in (int, float) and size >= 1 and size % 1 == 0
    return is_size and isinstance(vector, list) and len(vector) != size


def _of_memory(memory: Json, at: Place) -> Iterator[Breach]:
    id = memory.get("id")
    if isinstance(id, str) and not UUID.fullmatch(id):
        place = (*at, "id")
        message = (
            f"{label(place)} must be a UUID (8-4-4-4-12 hex digits); "
            "an id of your own goes in `external_id`"
        )
        yield Breach("memory/id-is-uuid", message, place, id)

    for key, rule in _TIME_RULES.items():
        time = memory.get(key)
        if isinstance(time, str) and times.instant(time) is None:
            place = (*at, key)
            message = f"{label(place)} must be {A_TIME}, on a day that exists"
            yield Breach(rule, message, place, time)

    embeddings = memory.get("embeddings", {})
    if embeddings and has_wrong_length(embeddings):
        place = (*at, "embeddings", "vector")
        message = f"{label(place)} must have as many numbers as `dimensions` says"
        found = f"{len(embeddings['vector'])} of {embeddings['dimensions']}"
        yield Breach("embeddings/vector-length", message, place, found)
