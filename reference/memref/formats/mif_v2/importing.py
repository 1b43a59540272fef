"""What §6 asks of an importer: ids are kept, duplicates are found by content, and no fault stops the batch."""

import hashlib
from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from memref.formats.mif_v2 import shapes
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig, split
from memref.rules.findings import Report
from memref.rules.mif_v2 import rules


@dataclass(frozen=True)
class Imported:
    document: Json  # what was taken in, with every unknown field
    duplicates_skipped: int
    errors: list[str]

    def summary(self) -> Json:
        """The import result of §6."""
        return {
            "memories_imported": len(self.document["memories"]),
            "entities_imported": len(dig(self.document, ("knowledge_graph", "entities"), [])),
            "relationships_imported": len(
                dig(self.document, ("knowledge_graph", "relationships"), [])
            ),
            "duplicates_skipped": self.duplicates_skipped,
            "errors": self.errors,
        }


def import_document(data: Any, known_hashes: Container[str] = ()) -> Imported:
    """Take in a parsed document. `known_hashes` holds the `content_hash` of each memory that a store already has."""
    document, errors = usable_part(data)
    fresh: dict[str, Json] = {}
    for memory in document["memories"]:
        if (digest := content_hash(memory["content"])) not in known_hashes:
            fresh.setdefault(digest, memory)
    return Imported(
        document | {"memories": list(fresh.values())},
        len(document["memories"]) - len(fresh),
        errors,
    )


def content_hash(content: str) -> str:
    return hashlib.sha256(content.encode("utf-8", "surrogatepass")).hexdigest()


def usable_part(data: Any) -> tuple[Json, list[str]]:
    """The document without its faulty parts, and a line on each fault. Raises when it is no v2 document at all."""
    report = Report("mif-v2", "")
    rules.check(data, report)
    faulty: set[Place] = set()
    errors = []
    for finding in (finding for finding in report.findings if finding.severity == "error"):
        if finding.requirement.startswith("mif-v2/document/"):
            raise InputError(f"is not MIF v2: {finding.message}")
        if (
            finding.requirement == "mif-v2/embeddings/vector-length"
        ):  # the spec's own examples are cut short (E4)
            errors.append(f"{finding.message}; it is kept as it is")
            continue
        faulty.add(part := _part_to_leave_out(split(finding.pointer or "")))
        errors.append(f"{finding.message}; /{'/'.join(part)} is left out")
    around = {part[:length] for part in faulty for length in range(len(part))}
    return _without(data, (), faulty, around), errors


def _part_to_leave_out(place: tuple[str, ...]) -> tuple[str, ...]:
    """A memory goes only when a required field is at fault. Otherwise that field goes, or that item of the graph."""
    if place[0] == "memories":
        return place[:2] if place[-1] in shapes.REQUIRED and len(place) == 3 else place[:3]
    return place[: {"knowledge_graph": 3, "export_meta": 2}.get(place[0], 1)]


def _without(value: Any, at: Place, faulty: set[Place], around: set[Place]) -> Any:
    if at not in around:
        return value
    children = value.items() if isinstance(value, dict) else enumerate(value)
    kept = {
        key: _without(child, place, faulty, around)
        for key, child in children
        if (place := (*at, str(key))) not in faulty
    }
    return kept if isinstance(value, dict) else list(kept.values())
