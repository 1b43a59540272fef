"""Reads a source into drafts, and writes them as a bundle."""

import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from memref.formats.mif import storage
from memref.formats.mif.links import UUID
from memref.formats.mif.versions import version_of
from memref.frontends.mif.migration import basic_memory, fitting, vault, vendors
from memref.frontends.mif.migration.draft import Draft
from memref.frontends.mif.migration.relinking import Linker
from memref.io.errors import InputError, OutputError
from memref.io.files import unix_lines, walk
from memref.io.output import Writer
from memref.io.pointer import Json

SOURCES: dict[str, Callable[[Path, list[str]], list[Draft]]] = {
    "mif-0.1": vault.drafts,
    **{vendor: partial(vendors.drafts, vendor) for vendor in vendors.READERS},
    "basic-memory": basic_memory.drafts,
}

_ID_SPACE = uuid.uuid5(uuid.NAMESPACE_URL, "https://mif-spec.dev")


def migrate(source: Path, destination: Path, kind: str, *, overwrite: bool = False) -> Json:
    """Gives the files written, and a remark on all that had no place. Nothing is written unless all can be."""
    if kind not in SOURCES:
        raise InputError(f"there is no source {kind!r}; the sources are {', '.join(SOURCES)}")
    if not overwrite and destination.is_dir() and any(destination.iterdir()):
        raise OutputError("is not an empty folder; name a new one, or use --overwrite", destination)
    remarks: list[str] = []
    if not (drafts := SOURCES[kind](source, remarks)):
        raise InputError(f"holds no memory of {kind}", source)
    placed = place(drafts)
    linker = Linker(placed)
    texts, origins = {}, dict[str, Draft]()
    for path, draft in placed.items():
        _identify(draft.memory)
        if (first := origins.setdefault(draft.memory["id"].lower(), draft)) is not draft:
            raise InputError(
                f"has the same id as {first.origin}; give one of them another", draft.origin
            )
        draft.memory["content"] = unix_lines(draft.memory["content"])
        linker.retarget(draft.memory)
        fitting.fit(draft)
        texts[path] = storage.dump(
            draft.memory | {"content": linker.content(draft.memory)}, "markdown"
        )
        remarks += [f"{draft.origin}: {remark}" for remark in draft.remarks]
    files = {path.removeprefix("/"): text for path, text in texts.items()}
    writer = Writer(inputs=[source], overwrite=overwrite)
    writer.write_folder(destination, files, stale=_earlier_memories(destination))
    return {"written": list(texts), "remarks": list(dict.fromkeys(remarks))}


def _earlier_memories(destination: Path) -> list[Path]:
    """They go, so that a memory that was deleted from the source does not live on."""
    if not destination.is_dir():
        return []
    memories = [file for file in walk(destination) if storage.is_memory(file)]
    return [file for file in memories if version_of(file) == "1"]


def place(drafts: list[Draft]) -> dict[str, Draft]:
    """A path for each, which is not reserved, and differs from the others in more than its case."""
    placed: dict[str, Draft] = {}
    taken = set()
    for draft in drafts:
        path, number = f"/{draft.path}.md", 1
        while path.lower() in taken or PurePosixPath(path.lower()).name in storage.RESERVED_NAMES:
            number += 1
            path = f"/{draft.path}-{number}.md"
        taken.add(path.lower())
        placed[path] = draft
    return placed


def _identify(memory: Json) -> None:
    """An id that is no UUID is hashed into one, and lives on as an alias."""
    old, aliases = memory["id"], memory.get("aliases") or []
    if not UUID.fullmatch(old):
        aliases = aliases if isinstance(aliases, list) else [aliases]
        memory |= {
            "id": uuid_for(old),
            "aliases": aliases if old in aliases else [*aliases, old],
        }


def uuid_for(old_id: str) -> str:
    """The UUID that MIF's migration guide derives from another id."""
    return str(uuid.uuid5(_ID_SPACE, old_id))
