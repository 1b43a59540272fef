"""What a format sees of a folder, when it is asked where its exports begin."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from memconform.api.sample import SURE


@dataclass(frozen=True, slots=True)
class File:
    """A file, and the format that is most confident of it."""

    path: Path
    name: str  # in lower case
    format: str | None
    confidence: int


@dataclass(eq=False)
class Folder:
    """A folder with all that is under it, in the order of their names."""

    path: Path
    files: list[File] = field(default_factory=list)
    subfolders: list[Folder] = field(default_factory=list)
    # Those whose names start with a dot. They are searched apart from the rest.
    hidden_files: list[File] = field(default_factory=list)
    hidden_folders: list[Folder] = field(default_factory=list)

    @cached_property
    def formats(self) -> frozenset[str]:
        """The ids of the formats of the files at any depth."""
        found = {file.format for file in self.files if file.format}
        for subfolder in self.subfolders:
            found |= subfolder.formats
        return frozenset(found)

    def all_files(self) -> Iterator[File]:
        """The files at any depth."""
        yield from self.files
        for subfolder in self.subfolders:
            yield from subfolder.all_files()

    def subfolder(self, name: str) -> Folder | None:
        """The subfolder of exactly this name, hidden or not."""
        for subfolder in self.subfolders + self.hidden_folders:
            if subfolder.path.name == name:
                return subfolder
        return None


@dataclass(frozen=True)
class Root:
    """A folder that is one export. It holds the files under it that its validator covers."""

    folder: Folder
    # It also takes a file that another format is less confident of than this. At most `SURE`.
    confidence: int = SURE
    is_marked: bool = False  # its layout or its settings say that the export begins here
    has_other_notes: bool = False  # Markdown that the validator does not cover is ordinary here
    settings: Folder | None = None  # a hidden folder with its configuration
    takes_every_page: bool = False  # even one named as a project's own page, or under docs/
    # Words for what the folder looks like, if it could as well be something else. It then gets a
    # verdict only when the user names a format.
    doubt: str | None = None
