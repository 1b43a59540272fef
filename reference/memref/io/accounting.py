"""Works out what a reader of outside data left behind.

The answer comes from the input, not from what the reader picked up, so a reader cannot forget.
It opens its files through an `Account`, and shows what it made of each part. Whatever the input
holds that is in none of those outputs is named as left behind.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from memref.io.errors import InputError, LimitError
from memref.io.files import walk
from memref.io.front_matter import Note
from memref.io.parsed import Parsed
from memref.io.pointer import Place, spell
from memref.io.traces import Traces, is_empty

# What is "skipped" was read and not carried. The others are memory data that could not be read.
Kind = Literal["skipped", "unreadable", "over-a-limit"]

_NO_PLACE = "the output has no place for it"
_THE_REST = "the rest of the export"
# The hidden files of version control, editors and operating systems, which hold no memories.
_CLUTTER = (".git", ".hg", ".svn", ".obsidian", ".vscode", ".idea", ".DS_Store", "._")
_NAME_OF_MEMORY_DATA = re.compile(
    r"(?:^|/)(?:memory|memories|conversations|facts)(?:-\d+)?"
    r"\.(?:jsonl?|ndjson|csv|ya?ml|parquet|zip|jsonl?\.gz)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class LeftBehind:
    """A file, a record, a key or a line of the input that is not in the output."""

    file: str  # its path within the input
    where: str  # a JSON pointer or "line 3". Empty for the whole file
    reason: str
    kind: Kind = "skipped"

    def __str__(self) -> str:
        place = f"{self.file}, {self.where}" if self.where else self.file
        return f"{place}: was left behind: {self.reason}"


class InputFile:
    """One file of the input: its data, its lines of text, and what became of them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.data: Any = None  # a reader must not change it
        self._lines: dict[int, str] = {}  # by number, those that are not accounted for yet
        self._outputs: dict[Place, list[Any]] = defaultdict(list)
        self._settled: set[Place] = set()
        self._named: list[LeftBehind] = []

    # What the file holds

    def holds_data(self, parsed: Parsed) -> None:
        self.data = parsed.data
        for quirk in parsed.quirks:
            if quirk.kind == "duplicate-key":
                reason = "the key is given twice, and only its last value is read"
                self._named.append(LeftBehind(self.name, spell(quirk.place), reason))

    def holds_text(self, text: str, first_line: int = 1) -> None:
        self._lines = dict(enumerate(text.split("\n"), first_line))

    def holds_lines(self, lines: dict[int, str]) -> None:
        """Further lines by their numbers, such as the comments that a YAML parser drops."""
        self._lines.update(lines)

    def holds_note(self, note: Note) -> None:
        if note.front:
            self.holds_data(note.front)
        self.holds_text(note.body, note.body_line)

    # What the reader did with it

    def carried(self, output: Any, place: Place = ()) -> None:
        """The data at this place became this output, as it is when the account is drawn up.

        Name each record's own place. A value is then looked for in that record's output alone.
        """
        self._outputs[place].append(output)

    def translated(self, place: Place) -> None:
        """The output says this in another way, such as `fact` as `learning`, or by its order."""
        self._settled.add(place)

    def translated_lines(self, numbers: Iterable[int]) -> None:
        """These lines are the file's own syntax, or the output says them in another way."""
        for number in numbers:
            self._lines.pop(number, None)

    def leave(self, reason: str, place: Place = ()) -> None:
        """Leave a part behind for a better reason than that the output has no place for it."""
        self._name(LeftBehind(self.name, spell(place), reason), place)

    @contextmanager
    def attempt(self, place: Place = ()) -> Iterator[None]:
        """An `InputError` in the block makes this part unreadable, and the reader goes on."""
        try:
            yield
        except InputError as error:
            where = spell(place) or (f"line {error.line}" if error.line else "")
            self._name(self._unread(where, error), place)

    @contextmanager
    def attempt_line(self, number: int) -> Iterator[None]:
        """The same for a line that is not in `data` unless it can be read."""
        try:
            yield
        except InputError as error:
            self._named.append(self._unread(f"line {number}", error))

    def _unread(self, where: str, error: InputError) -> LeftBehind:
        kind: Kind = "over-a-limit" if isinstance(error, LimitError) else "unreadable"
        return LeftBehind(self.name, where, f"it {error.cause}", kind)

    def _name(self, left: LeftBehind, place: Place) -> None:
        self._named.append(left)
        self._settled.add(place)
        if not place:
            self._lines.clear()

    # What follows from that

    def left_behind(self) -> Iterator[LeftBehind]:
        yield from self._named
        missing, _ = self._missing(self.data, (), None)
        for place in missing:
            yield LeftBehind(self.name, spell(place), _NO_PLACE)
        if self._lines:
            traces = Traces(list(self._outputs.values()))
            for number, line in self._lines.items():
                if not traces.take_words(line):
                    yield LeftBehind(self.name, f"line {number}", _NO_PLACE)

    def _missing(self, value: Any, place: Place, traces: Traces | None) -> tuple[list[Place], bool]:
        """The largest parts of a value that are missing, and whether any part is accounted for."""
        if place in self._settled:
            return [], True
        if place in self._outputs:
            traces = Traces(self._outputs[place])
        if is_empty(value):
            return [], False
        if not isinstance(value, dict | list):
            is_there = traces is not None and traces.has(value)
            return ([], True) if is_there else ([place], False)

        missing = []
        has_accounted_part = False
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            missing_in_child, is_accounted = self._missing(child, (*place, key), traces)
            missing += missing_in_child
            has_accounted_part = has_accounted_part or is_accounted
        if missing and place and not has_accounted_part:
            return [place], False
        return missing, has_accounted_part


class Account:
    """All of a reader's input, which is one file or a folder."""

    def __init__(self, source: Path, *, on_disk: bool = True) -> None:
        """A reader that is handed a text has no file on disk, and `source` only names it."""
        self.source = source
        self._is_folder = on_disk and source.is_dir()
        self.paths = list(walk(source)) if self._is_folder else [source]
        self._opened: dict[Path, InputFile] = {}
        self._included: set[Path] = set()  # hidden folders that are read all the same
        self._remarks: list[LeftBehind] = []
        # For each total that a page states: the number of records on each such page, by its data.
        self._pages: dict[int, dict[int, int]] = defaultdict(dict)

    def include_hidden(self, folder: Path) -> None:
        """A hidden folder is a part of this input, so each of its files is accounted for."""
        self._included.add(folder)
        self.paths += walk(folder)

    def open(self, path: Path) -> InputFile:
        """A file that the reader takes. It must then say what the file holds."""
        if path not in self._opened:
            self._opened[path] = InputFile(self._name_of(path))
        return self._opened[path]

    def is_incomplete(self, reason: str) -> None:
        """The input says of itself that it is only a part of the export."""
        self._remarks.append(LeftBehind(self.source.name, _THE_REST, reason))

    def holds_page(self, file: InputFile, listed: int, total: int) -> None:
        """The file has this many records of a listing, whose other pages may be files too."""
        self._pages[total][hash(str(file.data))] = listed  # a page that is saved twice counts once

    def left_behind(self) -> list[LeftBehind]:
        """Call this once the outputs are complete."""
        left: list[LeftBehind] = []
        for path in self.paths:
            if path in self._opened:
                left += self._opened[path].left_behind()
            elif path.is_dir():  # `walk` could not list it
                reason = "the folder cannot be read"
                left.append(LeftBehind(self._name_of(path), "", reason, "unreadable"))
            else:
                left.append(self._not_opened(path))
        for path in self._hidden_paths():
            left.append(LeftBehind(self._name_of(path), "", "it is hidden, and so is not read"))
        for total, pages in self._pages.items():
            listed = sum(pages.values())
            if listed < total:
                reason = f"this is {listed} of {total} records; fetch every page"
                left.append(LeftBehind(self.source.name, _THE_REST, reason))
        return left + self._remarks

    def _not_opened(self, path: Path) -> LeftBehind:
        name = self._name_of(path)
        if is_named_as_memory_data(name):
            reason = "it seems to hold memories, but the reader takes no such file"
            return LeftBehind(name, "", reason, "unreadable")
        return LeftBehind(name, "", "the reader takes no such file")

    def _hidden_paths(self) -> Iterator[Path]:
        """The files and folders that `walk` passes over, such as `.trash`."""
        if not self._is_folder:
            return
        for folder, subfolders, files in os.walk(self.source):
            for name in sorted(subfolders + files):
                is_hidden = name.startswith(".") and not name.startswith(_CLUTTER)
                if is_hidden and Path(folder, name) not in self._included:
                    yield Path(folder, name)
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))

    def _name_of(self, path: Path) -> str:
        return path.name if path == self.source else path.relative_to(self.source).as_posix()


def is_named_as_memory_data(name: str) -> bool:
    """Whether a file's name shows that a conversion without it is not complete."""
    return bool(_NAME_OF_MEMORY_DATA.search(name))


def exit_status(left: Iterable[LeftBehind], *, fail_on_loss: bool) -> int:
    """Memory data that could not be read is a failure even without `--fail-on-loss`."""
    kinds = {one.kind for one in left}
    if "over-a-limit" in kinds:
        return 2
    if "unreadable" in kinds or (kinds and fail_on_loss):
        return 1
    return 0
