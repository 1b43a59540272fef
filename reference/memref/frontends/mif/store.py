"""A store of memories, by id: what a provider owes an import and an export (§10.2, §18.3)."""

import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.versions import Version
from memref.frontends import shelf
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.pointer import Json

SUFFIXES = {
    "0.1": {"markdown": ".memory.md", "jsonld": ".memory.json"},
    "1": {"markdown": ".md", "jsonld": ".jsonld"},
}


@dataclass(frozen=True)
class Store:
    version: Version

    def reset(self) -> None:
        shelf.save(f"mif-{self.version}", {})

    def add(self, content: str, **fields: str) -> None:
        created = datetime.now(UTC).isoformat()
        self._put(
            [
                {
                    "id": str(uuid.uuid4()),
                    "type": "semantic",
                    "created": created,
                    "content": content,
                    **fields,
                }
            ]
        )

    def import_from(self, folder: Path) -> list[str]:
        """Takes in what it can read, and returns a line on each file that it cannot."""
        memories, faults = [], []
        for file in filter(storage.may_hold_a_memory, walk(folder)):
            try:
                memories.append(as_imported(storage.load(file, self.version)))
            except InputError as error:
                faults.append(str(error))
        self._put(memories)
        return faults

    def export_to(self, folder: Path) -> None:
        folder.mkdir()
        memories = (
            memory for memory in shelf.load(f"mif-{self.version}").values() if not is_local(memory)
        )
        for number, memory in enumerate(memories):
            storage.save(
                memory,
                folder / f"{number}{SUFFIXES[self.version]['jsonld']}",
                "jsonld",
                self.version,
            )

    def _put(self, memories: list[Json]) -> None:
        name = f"mif-{self.version}"
        shelf.save(name, shelf.load(name) | {memory["id"]: memory for memory in memories})


def as_imported(memory: Json) -> Json:
    """Its trust stays as it is. A memory that names no source is marked as having come from outside."""
    provenance = memory.get("provenance", {})
    return (
        memory | {"provenance": {"sourceType": "external_import"} | provenance}
        if isinstance(provenance, dict)
        else memory
    )


def is_local(memory: Json) -> bool:
    return str(memory.get("namespace")).partition("/")[0] == "_local"
