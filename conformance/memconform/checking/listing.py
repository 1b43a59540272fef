"""Lists a tree of folders, and asks the formats about each file in it."""

import os
from collections.abc import Callable
from pathlib import Path

from memconform.api.folder import File, Folder
from memconform.api.sample import Sample
from memconform.checking import detection, pool
from memconform.checking.leftovers import Kind, Leftover
from memconform.results.own_files import begins_as_own_output
from memref.io.files import is_folder

DEEPEST_FOLDER = 100
_FEWEST_FILES_TO_SPREAD = 1000

# Folders that tools fill, which are not entered
_TOOL_FOLDERS = {
    ".git",
    ".hg",
    ".svn",
    ".venv",
    ".nox",
    ".tox",
    ".hypothesis",
    ".mypy_cache",
    ".pytest_cache",
    ".ruff_cache",
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
}
_SYSTEM_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}


def is_litter(name: str) -> bool:
    """Whether a name is one that a tool or the system keeps for itself."""
    return name in _TOOL_FOLDERS or name in _SYSTEM_FILES or name.startswith("._")


def recognise(path: Path) -> File:
    """A file with the format that is most confident of it."""
    return File(path, path.name.lower(), *_format_and_confidence(path))


def _format_and_confidence(path: Path) -> tuple[str | None, int]:
    sample = Sample(path)
    format, confidence = detection.best_format(sample)
    # A result file may quote an export, and is none.
    if format is None or (sample.raw.startswith(b"{") and begins_as_own_output(sample.raw)):
        return None, 0
    return format.id, confidence


def _files_at(path: Path) -> list[Path]:
    """The files in a folder. A file, a link or a folder that shows no file stands for itself."""
    files: list[Path] = []
    if not path.is_symlink():
        for folder, _, names in os.walk(path):
            files += [Path(folder, name) for name in names]
    return sorted(files) or [path]


class Listing:
    """A tree of folders as `top`, and in `left_out` and `excluded` what is not in that tree."""

    def __init__(self, path: Path, is_excluded: Callable[[Path, bool], bool]) -> None:
        self.left_out: list[Leftover] = []
        self.excluded: list[Path] = []
        self._is_excluded = is_excluded
        self._real_top = Path(os.path.realpath(path))
        self._entered: set[str] = set()
        # Each file that is still to be recognised, with the list of its folder that it goes into.
        self._found: list[tuple[Path, list[File]]] = []
        self.top = self._list(path, depth=0)
        self._recognise_files()

    def _recognise_files(self) -> None:
        paths = [path for path, _ in self._found]
        answers = pool.spread(_format_and_confidence, paths, _FEWEST_FILES_TO_SPREAD)
        for (path, files), answer in zip(self._found, answers, strict=True):
            files.append(File(path, path.name.lower(), *answer))
        self._found.clear()

    def _list(self, path: Path, depth: int) -> Folder:
        folder = Folder(path)
        for entry in self._entries(path, depth):
            child = path / entry.name
            is_hidden = entry.name.startswith(".")
            if is_litter(entry.name):
                self.left_out.append(Leftover(child, Kind.LITTER, "kept by a tool or the system"))
            elif self._is_excluded(child, is_folder(entry)):
                self.excluded += _files_at(child)
            elif not is_folder(entry):
                files = folder.hidden_files if is_hidden else folder.files
                self._found.append((child, files))
            elif self._is_listed_elsewhere(entry):
                self.left_out.append(Leftover(child, Kind.LITTER, "a second way into a folder"))
            else:
                subfolders = folder.hidden_folders if is_hidden else folder.subfolders
                subfolders.append(self._list(child, depth + 1))
        return folder

    def _entries(self, path: Path, depth: int) -> list[os.DirEntry[str]]:
        if depth > DEEPEST_FOLDER:
            why = f"a folder inside more than {DEEPEST_FOLDER} others; check it by itself"
        else:
            try:
                with os.scandir(path) as entries:
                    return sorted(entries, key=lambda entry: entry.name)
            except OSError as error:
                why = f"a folder that cannot be listed: {error.strerror}"
        self.left_out.append(Leftover(path, Kind.UNREADABLE, why))
        return []

    def _is_listed_elsewhere(self, entry: os.DirEntry[str]) -> bool:
        """Each real folder is entered once, and under its own name if that is in the tree."""
        real = os.path.realpath(entry.path)
        if entry.is_symlink() and Path(real).is_relative_to(self._real_top):
            return True
        if real in self._entered or real == str(self._real_top):
            return True
        self._entered.add(real)
        return False
