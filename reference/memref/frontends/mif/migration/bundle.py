"""Reads a source into drafts, and writes them as a bundle."""

import posixpath
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.links import UUID
from memref.formats.mif.versions import LEGACY_SUFFIXES, version_of
from memref.frontends.mif.migration import (
    basic_memory,
    citations,
    fitting,
    relinking,
    vault,
    vendors,
)
from memref.frontends.mif.migration.draft import Draft
from memref.frontends.mif.migration.targets import Targets
from memref.io.accounting import Account, LeftBehind, exit_status
from memref.io.display import one_line
from memref.io.errors import InputError, LimitError, OutputError
from memref.io.files import unix_lines, walk
from memref.io.output import Writer

SOURCES: dict[str, Callable[[Account], list[Draft]]] = {
    "mif-0.1": vault.drafts,
    "mem0": vendors.from_mem0,
    "zep": vendors.from_zep,
    "letta": vendors.from_letta,
    "subcog": vendors.from_subcog,
    "basic-memory": basic_memory.drafts,
}

_ID_SPACE = uuid.uuid5(uuid.NAMESPACE_URL, "https://mif-spec.dev")


@dataclass(frozen=True)
class Migration:
    files: dict[str, str]  # the text of each, by its path in the bundle
    remarks: list[str]  # on what is in the bundle, but was moved or had to be supplied
    left_behind: list[LeftBehind]

    @property
    def warnings(self) -> list[str]:
        return [*self.remarks, *map(str, self.left_behind)]


def migrate(
    source: Path,
    destination: Path,
    kind: str,
    *,
    overwrite: bool = False,
    fail_on_loss: bool = False,
) -> Migration:
    """Write the bundle. A memory that cannot be read is in `left_behind`, and stops no other."""
    if kind not in SOURCES:
        raise InputError(f"there is no source {kind!r}; the sources are {', '.join(SOURCES)}")
    is_in_use = destination.is_dir() and any(destination.iterdir())
    if is_in_use and not overwrite:
        raise OutputError("is not an empty folder; name a new one, or use --overwrite", destination)
    migration = _convert(source, kind)
    status = exit_status(migration.left_behind, fail_on_loss=False)
    if status == 2:
        raise LimitError(_refusal("a file is beyond a limit", migration), source)
    if not migration.files:
        cause = f"it holds no memory of {kind} that can be read"
        raise InputError(_refusal(cause, migration), source)
    if fail_on_loss and migration.left_behind:
        raise InputError(_refusal("something would be lost", migration), source)
    if status and is_in_use:  # it may hold the only sound copy of what could not be read
        cause = "a part of it cannot be read, and the destination is not empty"
        raise InputError(_refusal(cause, migration), source)
    writer = Writer(inputs=[source], overwrite=overwrite)
    writer.write_folder(destination, migration.files, stale=_earlier_memories(destination))
    return migration


def place(drafts: list[Draft]) -> dict[str, Draft]:
    """A path for each, which is free and differs from the others in more than its case."""
    placed = {}
    taken = set()
    renamed: Counter[str] = Counter()
    for draft in drafts:
        path = f"/{draft.path}.md"
        while path.lower() in taken or not _is_name_of_a_concept(path.lower()):
            renamed[draft.path.lower()] += 1
            path = f"/{draft.path}-{renamed[draft.path.lower()] + 1}.md"
        if path != f"/{draft.path}.md":
            draft.remarks.append("its file's name is reserved or taken, so a number is added to it")
        taken.add(path.lower())
        placed[path] = draft
    return placed


def uuid_for(old_id: str) -> str:
    """The UUID that MIF's own migration script derives from another id."""
    return str(uuid.uuid5(_ID_SPACE, old_id.encode("utf-8", "backslashreplace").decode()))


def _convert(source: Path, kind: str) -> Migration:
    account = Account(source)
    drafts = _with_distinct_ids(SOURCES[kind](account))
    placed = place(drafts)
    targets = Targets(placed, _other_files(account))
    files = {}
    for path, draft in placed.items():
        first = draft.origins[0]
        with first.file.attempt(first.place):
            _finish(draft, targets)
            files[path.removeprefix("/")] = storage.dump(draft.memory, "markdown")
        for origin in draft.origins:
            origin.file.carried([draft.memory, draft.respelled], origin.place)
    return Migration(files, _remarks(drafts), account.left_behind())


def _finish(draft: Draft, targets: Targets) -> None:
    draft.memory["content"] = unix_lines(draft.memory["content"])
    _give_uuid(draft)
    relinking.retarget(draft, targets)
    relinking.rewrite_links(draft, targets)
    fitting.fit(draft)
    citations.reconcile(draft)
    relinking.add_mirror(draft, targets)


def _with_distinct_ids(drafts: list[Draft]) -> list[Draft]:
    """A record that is there twice, as on two pages of an export, is one memory.

    Another record with the same id gets an id of its own.
    """
    by_id: dict[str, Draft] = {}
    copies: Counter[str] = Counter()
    for draft in drafts:
        id = draft.memory["id"]
        first = by_id.setdefault(_final_id(id), draft)
        if first is draft:
            continue
        if first.memory == draft.memory:
            first.origins += draft.origins
            continue
        while _final_id(draft.memory["id"]) in by_id:
            copies[id] += 1
            draft.memory["id"] = f"{id}~{copies[id] + 1}"
        draft.remarks.append("has the id of an earlier record, so it gets a new one")
        by_id[_final_id(draft.memory["id"])] = draft
    return list(by_id.values())


def _final_id(id: str) -> str:
    return id.lower() if UUID.fullmatch(id) else uuid_for(id)


def _other_files(account: Account) -> list[str]:
    """The files that a link may name beside notes, by their paths in the source."""
    if not account.source.is_dir():
        return []
    names = [path.relative_to(account.source).as_posix() for path in account.paths]
    return [name for name in names if not name.lower().endswith((".md", *LEGACY_SUFFIXES))]


def _is_name_of_a_concept(path: str) -> bool:
    return not storage.is_reserved(posixpath.basename(path)) and not path.endswith(LEGACY_SUFFIXES)


def _give_uuid(draft: Draft) -> None:
    """An id that is no UUID is hashed into one, and lives on as an alias."""
    memory = draft.memory
    old_id = memory["id"]
    if UUID.fullmatch(old_id):
        return
    aliases = memory.get("aliases") or []
    if not isinstance(aliases, list):
        aliases = [aliases]
    memory["id"] = uuid_for(old_id)
    memory["aliases"] = aliases if old_id in aliases else [*aliases, old_id]


def _remarks(drafts: list[Draft]) -> list[str]:
    """Each remark once, with the first record that it applies to."""
    origins: dict[str, dict[str, None]] = {}
    for draft in drafts:
        for remark in draft.remarks:
            origins.setdefault(remark, {})[str(draft.origins[0])] = None
    remarks = []
    for remark, (first, *others) in origins.items():
        more = f" and {len(others)} more" if others else ""
        remarks.append(f"{first}{more}: {remark}")
    return remarks


def _refusal(cause: str, migration: Migration) -> str:
    lines = [f"nothing was written, because {cause}"]
    lines += [one_line(str(left)) for left in migration.left_behind]
    return "\n  ".join(lines)


def _earlier_memories(destination: Path) -> list[Path]:
    """They go, so that a memory that was deleted from the source does not live on."""
    if not destination.is_dir():
        return []
    memories = [file for file in walk(destination) if storage.is_memory(file)]
    return [file for file in memories if version_of(file) == "1"]
