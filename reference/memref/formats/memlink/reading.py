"""What a reader made of a store: its records, its warnings, and what it left behind."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from memref.formats.memlink.record import scope, stamped, value
from memref.io.accounting import Account, InputFile, LeftBehind
from memref.io.pointer import Json, spell
from memref.products.entry import Entry


@dataclass(frozen=True)
class Found:
    """A record as the store has it, and the part of a file that it was made from."""

    record: Json
    entry: Entry

    @property
    def place(self) -> str:
        name = self.entry.file.name
        return f"{name}, {spell(self.entry.place)}" if self.entry.place else name


class Reading:
    """A plugin opens its files through `account`, and calls `add` for each record."""

    def __init__(self, root: Path, *, is_version_2: bool = False) -> None:
        self.root = root
        self.is_version_2 = is_version_2  # whether to read as memlink 2 does, where 1.x differs
        self.account = Account(root)
        self.found: list[Found] = []
        self.memories: list[Json] = []  # the same records, once their ids are unique
        self.warnings: list[str] = []  # of what was kept, but not as one would expect
        self._renamings: list[str] = []

    def paths(self, *suffixes: str) -> list[Path]:
        """The files with these endings. A file that was given by itself may have any."""
        if not self.root.is_dir():
            return [self.root]
        return [path for path in self.account.paths if path.suffix.lower() in suffixes]

    def read_each(
        self, paths: list[Path], read: Callable[[Path, InputFile, "Reading"], None]
    ) -> None:
        """Read the files one by one. The account names each that cannot be read."""
        for path in paths:
            file = self.account.open(path)
            with file.attempt():
                read(path, file, self)

    def add(self, entry: Entry, fields: Json, format: str, snapshot: Json) -> None:
        """Make a record of the fields. A value that is only in the snapshot is not carried (E9)."""
        entry.became(fields)
        found = Found(stamped(fields, format, entry.file.name, snapshot), entry)
        self.found.append(found)
        for key in entry.unusable_keys():
            self.warnings.append(
                f"{found.place}: `{key}` has a value that Canonical cannot take, "
                "so it is kept in `extensions`"
            )

    def add_as_it_is(self, entry: Entry, record: Json) -> None:
        entry.became(record)
        self.found.append(Found(record, entry))

    def make_ids_unique(self, *, within_scope: bool = False) -> None:
        """An id is unique in a dataset ("Identity"), though a store may repeat one.

        In memlink 2 it need only be unique within its scope (E22).
        """
        self.memories = []
        self._renamings = []
        spare_ids = UniqueNames(found.record["id"] for found in self.found)
        first_with: dict[tuple[str, str], Found] = {}
        for found in self.found:
            id = found.record["id"]
            owner = repr(scope(found.record)) if within_scope else ""
            first = first_with.setdefault((id, owner), found)
            if first is found:
                self.memories.append(found.record)
                continue
            new_id = spare_ids.claim(id)
            extensions = {"original_id": id, **value(found.record, "extensions")}
            self.memories.append({**found.record, "id": new_id, "extensions": extensions})
            self._renamings.append(
                f"{found.place}: {first.place} has the id {id} too, so this one becomes {new_id}"
            )

    @cached_property
    def left_behind(self) -> list[LeftBehind]:
        """Each part of the input that is in no record."""
        return self.account.left_behind()

    def all_warnings(self) -> list[str]:
        return [*self.warnings, *self._renamings, *map(str, self.left_behind)]


class UniqueNames:
    """Hands out names that differ from each other, even after `fold`."""

    def __init__(self, taken: Iterable[str] = (), fold: Callable[[str], str] = str) -> None:
        self._fold = fold
        self._taken = {fold(name) for name in taken}
        # Counting on from the last copy keeps the time linear when many want one name.
        self._copies: Counter[str] = Counter()

    def claim(self, wanted: str) -> str:
        """The name itself if it is free, or else `name~2`, `name~3` and so on."""
        name = wanted
        while self._fold(name) in self._taken:
            self._copies[self._fold(wanted)] += 1
            name = f"{wanted}~{self._copies[self._fold(wanted)] + 1}"
        self._taken.add(self._fold(name))
        return name
