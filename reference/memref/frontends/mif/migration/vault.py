"""The memories of a 0.1 vault."""

import re
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.legacy.meaning import meaning
from memref.formats.mif.links import fold
from memref.formats.mif.versions import version_of
from memref.frontends.mif.migration.draft import Draft
from memref.io.errors import InputError
from memref.io.files import walk

_SUFFIX = re.compile(r"(\.memory)?\.\w+$", re.IGNORECASE)


def drafts(source: Path, remarks: list[str]) -> list[Draft]:
    root = source if source.is_dir() else source.parent
    files = (
        [*walk(source), *(walk(source / ".mif") if (source / ".mif").is_dir() else ())]
        if root == source
        else [source]
    )
    by_id: dict[str, Draft] = {}
    for file in sorted(files, key=storage.is_json):
        name = file.relative_to(root).as_posix()
        if file != source and not (storage.may_hold_a_memory(file) and version_of(file) == "0.1"):
            remarks.append(f"{name}: is no 0.1 memory, and was left behind")
            continue
        draft = Draft(name, without_suffix(name), storage.load(file, "0.1"))
        if (first := by_id.setdefault(fold(draft.memory["id"]), draft)) is not draft:
            _merge(first, draft, file)
    return list(by_id.values())


def _merge(first: Draft, other: Draft, file: Path) -> None:
    """Markdown wins over its JSON-LD, which only adds the fields that it alone has."""
    kept, rival = meaning(first.memory), meaning(other.memory)
    differing = [key for key in rival if key in kept and kept[key] != rival[key]]
    if differing and storage.is_json(Path(first.origin)) == storage.is_json(file):
        raise InputError(
            f"has the id of a different memory, {first.origin}; give one of them another", file
        )
    first.memory |= {key: value for key, value in other.memory.items() if key not in first.memory}
    first.remarks += [
        f"`{key}` is otherwise in {other.origin}, which was passed over" for key in differing
    ]


def without_suffix(name: str) -> str:
    return _SUFFIX.sub("", name)
