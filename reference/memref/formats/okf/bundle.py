"""A bundle: a folder of concepts, with an optional index in each folder (§3, §8, §12)."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from memref.formats.okf import concept, names
from memref.formats.okf.concept import Concept
from memref.io import front_matter
from memref.io.errors import InputError
from memref.io.files import read_text, walk
from memref.io.pointer import Json

REVISIONS = ("0.1", "0.2")
NEWEST = REVISIONS[-1]
VERSION_KEY = "okf_version"

_MARKDOWN_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&]")


def concept_files(root: Path) -> dict[str, Path]:
    """The files by their concepts' ids. Those in hidden folders are left out (K2)."""
    files: dict[str, Path] = {}
    for path in walk(root):
        if path.is_dir():
            raise InputError("is a folder that cannot be listed", path)
        if not names.is_concept(path.name):
            continue
        id = names.id_of(path, root)
        if id in files:
            raise InputError(f"has the same concept id as {files[id].name}", path)
        files[id] = path
    return files


def read(root: Path) -> list[Concept]:
    """Every concept. An index is not needed, and any version is read as well as can be (§12)."""
    return [concept.read(file, id) for id, file in concept_files(root).items()]


def declared_version(root: Path) -> str | None:
    """The `okf_version` in the root's index, if there is one that can be read."""
    try:
        note = front_matter.parse(read_text(root / names.INDEX), text_keys=[VERSION_KEY])
    except InputError:
        return None
    version = note.front.data.get(VERSION_KEY) if note.front else None
    return version if isinstance(version, str) else None


def dump(concepts: Sequence[Concept]) -> dict[str, str]:
    """The text of each file of a new bundle, by its path."""
    files = {}
    for number, one in enumerate(concepts, 1):
        require_writable(one, number)
        path = one.id + names.SUFFIX
        if path in files:
            raise InputError(f"concept {number} has the id of an earlier one")
        files[path] = concept.dump(one)
    return files | indexes(concepts)


def require_writable(one: Concept, number: int) -> None:
    """Refuse a concept that would make the bundle invalid, or not be found in it."""
    if why := names.why_unusable(one.id):
        raise InputError(f"the id of concept {number} {why}")
    if concept.is_empty(one.fields.get("type")):
        raise InputError(f"concept {number} has no `type`")


def indexes(concepts: Sequence[Concept]) -> dict[str, str]:
    """An index for each folder. Only that of the root has front matter."""
    root = PurePosixPath()
    entries: dict[PurePosixPath, list[str]] = defaultdict(list)
    for one in concepts:
        folder = PurePosixPath(one.id).parent
        # A folder that is new gets an entry in its parent, which may be new too.
        for new in reversed([folder, *folder.parents][:-1]):
            if new not in entries:
                entries[new.parent].append(_link(new.name, f"{new.name}/{names.INDEX}"))
                entries[new] = []
        entries[folder].append(index_entry(one))

    files = {}
    for folder in [root, *entries]:
        body = "\n".join(["# Contents", "", *entries.get(folder, [])])
        if folder == root:
            files[names.INDEX] = front_matter.dump({VERSION_KEY: NEWEST}, body)
        else:
            files[str(folder / names.INDEX)] = body + "\n"
    return files


def index_entry(one: Concept) -> str:
    """A list item with a link to the concept, and its description."""
    name = PurePosixPath(one.id).name
    entry = _link(str(one.fields.get("title") or name), name + names.SUFFIX)
    if description := one.fields.get("description"):
        entry += f" - {_as_plain_line(str(description))}"
    return entry


def edited(one: Concept, changes: Json) -> Concept:
    """The concept with some keys set. Every other key stays, whether known or not (§4.1)."""
    return replace(one, fields=one.fields | changes)


def _link(title: str, target: str) -> str:
    return f"* [{_as_plain_line(title)}]({quote(target)})"


def _as_plain_line(text: str) -> str:
    """One line of Markdown that shows the text, and holds no link or markup of its own."""
    return _MARKDOWN_PUNCTUATION.sub(r"\\\g<0>", " ".join(text.split()))
