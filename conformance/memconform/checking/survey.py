"""Finds the exports in what the user named, and accounts for every other file there."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from memconform.api import Format
from memconform.api.folder import Folder
from memconform.checking import leftovers
from memconform.checking.leftovers import Kind, Leftover, Surroundings
from memconform.checking.listing import Listing, recognise
from memconform.checking.sorting import Export, Sorting
from memconform.registry import all_formats
from memref.io import limits
from memref.io.errors import InputError

_MOST_NESTED_ARCHIVES = 8


class Survey:
    """Every file under a path: each is part of one of `exports`, left over, or excluded.

    The paths are real ones, so those from a zip lie in a scratch folder. `shown` names them.
    """

    def __init__(self, named: Format | None, exclude: Sequence[str], cleanup: ExitStack) -> None:
        self.exports: list[Export] = []
        self.leftovers: list[Leftover] = []
        self.excluded: list[Path] = []
        self._named = named
        self._pattern_starts: list[Path] = []  # as they are shown
        self._exclusions = None
        if exclude:
            from memconform.checking.exclusions import Exclusions  # pathspec is slow to import

            self._exclusions = Exclusions(exclude)
        self._cleanup = cleanup
        self._scratch: Path | None = None
        self._archives: list[str] = []  # the one at index N is unpacked in the scratch folder N
        self._room = limits.current().document_bytes  # for all that is still to be unpacked

    @property
    def has_archives(self) -> bool:
        return bool(self._archives)

    def shown(self, text: str | Path) -> str:
        """A path or a message, with each archive's name in place of its scratch folder."""
        if self._scratch is None:
            return str(text)
        unpacked = re.escape(f"{self._scratch}{os.sep}") + r"(\d+)"
        return re.sub(unpacked, lambda match: self._archives[int(match[1])], str(text))

    def is_excluded(self, path: Path, is_folder: bool = False) -> bool:
        """Whether a pattern leaves out a file or a folder. What the user named never is."""
        if self._exclusions is None:
            return False
        shown = Path(self.shown(path))
        for start in self._pattern_starts:
            if shown.is_relative_to(start):
                parts = shown.relative_to(start).parts
                if self._exclusions.cover(parts, is_folder=is_folder):
                    return True
        return False

    def add(self, path: Path) -> None:
        """Add a file, a folder or a zip archive."""
        self._pattern_starts = [path]
        if not os.path.lexists(path):
            raise InputError("no such file or folder", path)
        if path.is_dir():
            self._add_folder(path, self._named, depth=0)
        elif path.suffix.lower() == ".zip":
            unpacked = self._unpack(path)
            entries = list(unpacked.iterdir())
            if len(entries) == 1:  # the patterns for a folder also serve for a zip of that folder
                self._pattern_starts.append(path / entries[0].name)
            self._add_folder(unpacked, self._named, depth=1)
        else:
            self._add_file(path)

    def _add_file(self, path: Path) -> None:
        if self._named:
            self.exports.append(Export(path, self._named, [path]))
        elif format := recognise(path).format:
            self.exports.append(Export(path, all_formats()[format], [path]))
        else:
            self.leftovers.append(leftovers.classify(path, Surroundings(may_have_strayed=True)))

    def _add_folder(self, path: Path, named: Format | None, depth: int) -> None:
        """`depth` is the number of archives that the folder came out of."""
        listing = Listing(path, self.is_excluded)
        self.excluded += listing.excluded
        sorting = Sorting(_unwrapped(listing.top) if depth else listing.top, named)
        self.exports += sorting.exports
        self.leftovers += listing.left_out + sorting.leftovers
        for archive in sorting.archives:
            self._add_inner_archive(archive, depth)

    def _add_inner_archive(self, archive: Path, depth: int) -> None:
        if depth >= _MOST_NESTED_ARCHIVES:
            why = f"a zip archive inside {depth} others; unpack it"
            self.leftovers.append(Leftover(archive, Kind.UNKNOWN, why))
            return
        try:
            unpacked = self._unpack(archive)
        except InputError as error:
            self.leftovers.append(Leftover(archive, Kind.UNKNOWN, f"a file that {error.cause}"))
            return
        self._add_folder(unpacked, None, depth + 1)

    def _unpack(self, archive: Path) -> Path:
        # Imported here, so that only a check of a zip pays for them.
        import tempfile

        from memconform.checking.archive import unpack

        if self._scratch is None:
            scratch = tempfile.TemporaryDirectory(prefix="memconform-")
            self._scratch = Path(self._cleanup.enter_context(scratch))
        folder = self._scratch / str(len(self._archives))
        self._archives.append(self.shown(archive))
        folder.mkdir()
        self._room -= unpack(archive, folder, self._room)
        return folder


@contextmanager
def surveyed(
    path: Path, named: Format | None = None, exclude: Sequence[str] = ()
) -> Iterator[Survey]:
    """The survey of a path. What it unpacks is deleted at the end of the block.

    `named` is the format to which a file, or a folder with no export of it, is held.
    """
    with ExitStack() as cleanup:
        survey = Survey(named, exclude, cleanup)
        try:
            survey.add(path)
            yield survey
        except InputError as error:
            if error.path is not None:
                error.path = survey.shown(error.path)
            error.cause = survey.shown(error.cause)
            raise


def _unwrapped(top: Folder) -> Folder:
    """People zip a folder as often as what is in it."""
    if len(top.subfolders) != 1 or top.files or top.hidden_files or top.hidden_folders:
        return top
    for format in all_formats().values():
        if any(root.folder is top for root in format.roots(top)):
            return top
    return top.subfolders[0]
