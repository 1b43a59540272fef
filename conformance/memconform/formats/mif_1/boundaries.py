"""Where the bundles of MIF 1.x, or the vaults of 0.1, begin in a tree of folders.

A `.mif` folder settles it, but is optional. Without one, folders of memories are one export,
unless something shows that one of them stands alone (docs/check.md lists the signs).
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from memconform.api.folder import File, Folder
from memconform.api.sample import Sample
from memref.formats.mif.ontology.library import is_ontology

SETTINGS = ".mif"
BASE_TYPES = ("semantic", "episodic", "procedural")

# A link or a relationship's target that starts at the root, or that leaves its folder.
_LINK = re.compile(rb"""[("' ]((?:/|(?:\.\./)+)[^/\s"')][^\s"')#]{0,500}\.md)""")
_JSON_ID = re.compile(r'"@id"\s*:\s*"([^"]*)')


class Boundaries(ABC):
    """Finds the root folders of one version's exports under `top`."""

    def __init__(self, top: Folder) -> None:
        self._top = top
        self._memories: dict[Folder, list[File]] = {}  # those directly in each folder
        self._marked: list[Folder] = []  # they have a `.mif` folder
        self._laid_out: set[Folder] = set()  # they have an index, a log or a type folder
        self._known_copies: dict[Folder, set[Folder]] = {}
        self._link_roots: set[Folder] = set()  # links that start with a slash resolve from them
        self._joined: set[Folder] = set()  # links go through them, from one subfolder to another
        self._populated: set[Folder] = set()  # they hold, at any depth, memories that no mark has

    @abstractmethod
    def is_memory(self, file: File) -> bool:
        """Whether a file is a memory of this version."""

    @abstractmethod
    def may_be_root(self, folder: Folder) -> bool:
        """False for a folder that belongs to the other version."""

    def belongs_with(self, folder: Folder, part: Folder) -> bool:
        """Whether what lies in a folder, beside its one subfolder of memories, goes with them."""
        for file in folder.all_files():
            if file.format and is_ontology(file.path) and part.path not in file.path.parents:
                return True
        return False

    def roots(self) -> Iterator[Folder]:
        """The root of each export."""
        self._survey([self._top], is_under_a_mark=False)
        yield from self._marked
        yield from self._roots_in(self._top)

    def _survey(self, chain: list[Folder], *, is_under_a_mark: bool) -> None:
        """Note the marks, memories and links of the last folder of a chain, and of all under it."""
        folder = chain[-1]
        if folder.subfolder(SETTINGS) and self.may_be_root(folder):
            self._marked.append(folder)
            is_under_a_mark = True
        memories = [] if is_under_a_mark else [*filter(self.is_memory, folder.files)]
        self._memories[folder] = memories
        if memories:
            self._populated.update(chain)
            self._follow_links(chain)
        for subfolder in folder.subfolders:
            self._survey([*chain, subfolder], is_under_a_mark=is_under_a_mark)
        if self._has_layout(folder):
            self._laid_out.add(folder)

    def _follow_links(self, chain: list[Folder]) -> None:
        """Read a folder's memories until a link shows from where it resolves."""
        if len(chain) == 1 and not self._top.subfolders:
            return  # there is only one folder that could be the root
        for memory in self._memories[chain[-1]]:
            for match in _LINK.findall(Sample(memory.path).raw):
                link = unquote(match.decode("utf-8", "replace"))
                steps_up = link.count("../")
                if link.startswith("/"):
                    if root := _outermost_with(link[1:], chain):
                        self._link_roots.add(root)
                        return
                elif steps_up < len(chain) and _exists(chain[-1].path / link):
                    self._joined.add(chain[-1 - steps_up])

    def _roots_in(self, folder: Folder) -> Iterator[Folder]:
        """The roots in a folder that is inside no export."""
        if folder not in self._populated:
            return
        parts = self._parts(folder)
        if self.may_be_root(folder) and (self._shows_a_root(folder) or self._joins(folder, parts)):
            yield folder
            yield from self._roots_inside(folder, root=folder)
            return
        for part in parts:
            yield from self._roots_in(part)

    def _roots_inside(self, folder: Folder, root: Folder) -> Iterator[Folder]:
        """The roots under a folder that is part of the export at `root`."""
        for part in self._parts(folder):
            if self._stands_alone(part, folder, root):
                yield from self._roots_in(part)
            else:
                yield from self._roots_inside(part, root)

    def _stands_alone(self, part: Folder, parent: Folder, root: Folder) -> bool:
        """The plainer it is that `root` is an export, the more it takes to leave it."""
        if _is_type_folder(part):
            return False
        if part in self._link_roots:
            return True
        if root in self._laid_out or root in self._link_roots:
            return part in self._laid_out and part in self._copies(parent)
        if part in self._laid_out and not self._shows_a_root(root):
            return True
        return part in self._copies(parent)

    def _parts(self, folder: Folder) -> list[Folder]:
        return [subfolder for subfolder in folder.subfolders if subfolder in self._populated]

    def _shows_a_root(self, folder: Folder) -> bool:
        if self._memories[folder] or folder in self._link_roots or folder in self._joined:
            return True
        return folder in self._laid_out

    def _has_layout(self, folder: Folder) -> bool:
        if any(file.name in ("index.md", "log.md") for file in folder.files):
            return True
        return any(map(_is_type_folder, self._parts(folder)))

    def _joins(self, folder: Folder, parts: list[Folder]) -> bool:
        """Whether a folder that shows no root of its own is what holds its parts together."""
        copies = self._copies(folder)
        loose = [part for part in parts if part not in copies and self._is_loose(part)]
        if len(loose) == 1 and len(parts) == 1:
            return self.belongs_with(folder, parts[0])
        return len(loose) > 1

    def _is_loose(self, folder: Folder) -> bool:
        """Whether it holds memories that nothing shows to be an export of their own."""
        if folder in self._link_roots or folder in self._laid_out:
            return False
        if self._memories[folder] or folder in self._joined:
            return True
        copies = self._copies(folder)
        return any(self._is_loose(part) for part in self._parts(folder) if part not in copies)

    def _copies(self, folder: Folder) -> set[Folder]:
        """The subfolders most of whose memories another has too, with the same file name and id."""
        if folder not in self._known_copies:
            self._known_copies[folder] = self._find_copies(self._parts(folder))
        return self._known_copies[folder]

    def _find_copies(self, parts: list[Folder]) -> set[Folder]:
        if len(parts) < 2:
            return set()
        sizes: Counter[Folder] = Counter()
        by_name: dict[str, list[tuple[Folder, File]]] = {}
        for part in parts:
            for memory in self._memories_under(part):
                sizes[part] += 1
                by_name.setdefault(memory.name, []).append((part, memory))

        shared: Counter[Folder] = Counter()
        for namesakes in by_name.values():
            shared.update(_with_a_common_id(namesakes))
        return {part for part in parts if 2 * shared[part] > sizes[part]}

    def _memories_under(self, folder: Folder) -> Iterator[File]:
        """Those that lie under no folder that links start from, since that stands alone anyway."""
        yield from self._memories[folder]
        for part in self._parts(folder):
            if part not in self._link_roots:
                yield from self._memories_under(part)


def files_outside_other_marks(folder: Folder) -> Iterator[File]:
    """The files under a folder, but not those under a subfolder with a `.mif` of its own."""
    yield from folder.files
    for subfolder in folder.subfolders:
        if not subfolder.subfolder(SETTINGS):
            yield from files_outside_other_marks(subfolder)


def _with_a_common_id(namesakes: list[tuple[Folder, File]]) -> Iterator[Folder]:
    """The folder of each file whose id a file in another folder has too."""
    if len(namesakes) < 2:
        return
    by_id: dict[str, list[Folder]] = {}
    for part, memory in namesakes:
        sample = Sample(memory.path)
        in_json = _JSON_ID.search(sample.text)
        id = sample.front_words.get("id") or (in_json[1] if in_json else "")
        by_id.setdefault(id, []).append(part)
    for holders in by_id.values():
        if len(set(holders)) > 1:
            yield from holders


def _is_type_folder(folder: Folder) -> bool:
    return folder.path.name.lower().removeprefix("_") in BASE_TYPES


def _outermost_with(place: str, chain: list[Folder]) -> Folder | None:
    for folder in chain:
        if _exists(folder.path / place):
            return folder
    return None


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system
        return False
