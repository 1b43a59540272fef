"""A store of memories, by id: what a provider owes an import and an export (§10.2, §18.3)."""

import re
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

_NAMESPACE = re.compile(r"[-\w]+(/[-\w]+)*", re.ASCII)


@dataclass(frozen=True)
class Store:
    version: Version

    def reset(self) -> None:
        shelf.save(self._name, {})

    def add(self, content: str, namespace: str | None = None) -> None:
        memory: Json = {
            "id": str(uuid.uuid4()),
            "type": "semantic",
            "created": datetime.now(UTC).isoformat(),
            "content": content,
        }
        if namespace is not None:
            if not _NAMESPACE.fullmatch(namespace):
                raise InputError("the namespace is no path of ASCII letters, digits, _ and -")
            memory["namespace"] = namespace
        self._put([memory])

    def add_memories(self, memories: list[Json]) -> None:
        self._put(memories)

    def import_from(self, folder: Path) -> list[str]:
        """Takes in what it can read, and returns a line on each file that it cannot."""
        memories = []
        faults = []
        for file in files_to_import(folder):
            try:
                memories.append(as_imported(storage.load(file, self.version)))
            except InputError as error:
                faults.append(str(error))
        self._put(memories)
        return faults

    def exported_files(self) -> dict[str, str]:
        """The text of each file of an export, by its name."""
        suffix = SUFFIXES[self.version]["jsonld"]
        files: dict[str, str] = {}
        for memory in shelf.load(self._name).values():
            if not storage.is_local(memory):
                files[f"{len(files)}{suffix}"] = storage.dump(memory, "jsonld", self.version)
        return files

    @property
    def _name(self) -> str:
        return f"mif-{self.version}"

    def _put(self, memories: list[Json]) -> None:
        held = shelf.load(self._name)
        for memory in memories:
            held[memory["id"]] = memory
        shelf.save(self._name, held)


def files_to_import(folder: Path) -> list[Path]:
    return [file for file in walk(folder) if storage.may_hold_a_memory(file)]


def as_imported(memory: Json) -> Json:
    """Its trust stays as it is. A memory that names no source is marked as come from outside."""
    provenance = memory.get("provenance", {})
    if not isinstance(provenance, dict):
        return memory
    return {**memory, "provenance": {"sourceType": "external_import", **provenance}}
