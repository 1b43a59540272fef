"""Compares the files that give no record, such as attachments, settings and ordinary notes."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memconform.api.records import unambiguous
from memconform.comparing.differences import Change, between, is_within
from memconform.tools.compare.sides import Side
from memref.io import strict_json, yaml12
from memref.io.errors import InputError
from memref.io.files import BOM, read_text, unix_lines

_READERS = {
    ".json": strict_json.read,
    ".jsonld": strict_json.read,
    ".yaml": yaml12.read,
    ".yml": yaml12.read,
}


@dataclass(frozen=True)
class FileChange:
    """A file that was lost, changed or added. A loss names the earlier file."""

    change: Change
    path: str
    is_whole: bool = True  # False for an addition to a file that was there


def changes(before: Side, after: Side) -> Iterator[FileChange]:
    """A file is paired with the one in its place, or else with a copy of it under its name."""
    new_places = [place for place in after.uncovered if place not in before.files]
    gone_places = [place for place in before.uncovered if place not in after.files]

    for place in before.uncovered:
        if place in after.files:
            change = _change(before.files[place], after.files[place])
            if change:
                yield FileChange(change, str(after.path / place), is_whole=False)

    moved: dict[tuple[str, bytes], list[Path]] = defaultdict(list)
    for place in new_places:
        moved[place.name, _digest(after.files[place])].append(place)
    for place in gone_places:
        if copies := moved.get((place.name, _digest(before.files[place]))):
            copies.pop()
        else:
            yield FileChange("lost", str(before.path / place))
    for places in moved.values():
        for place in places:
            yield FileChange("added", str(after.path / place))


def _change(old: Path, new: Path) -> Change | None:
    """None if the two say the same. "added" if the new one says all that the old one did."""
    if _digest(old) == _digest(new):
        return None
    try:
        found = (
            _data_changes(old, new) if old.suffix.lower() in _READERS else _line_changes(old, new)
        )
    except InputError:  # they are not text, or not what their name says, and their bytes differ
        return "changed"
    if not found:
        return None
    return "added" if found == {"added"} else "changed"


def _data_changes(old: Path, new: Path) -> set[Change]:
    read = _READERS[old.suffix.lower()]
    differences = between(unambiguous(read(old), old), unambiguous(read(new), new))
    return {difference.change for difference in differences}


def _line_changes(old: Path, new: Path) -> set[Change]:
    old_lines = _lines(old)
    new_lines = _lines(new)
    if old_lines == new_lines:
        return set()
    return {"added"} if is_within(old_lines, new_lines) else {"changed"}


def _lines(path: Path) -> list[str]:
    text = read_text(path)
    if "\0" in text:
        raise InputError("is binary data", path)
    return unix_lines(text.removeprefix(BOM)).rstrip("\n").split("\n")


def _digest(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("is not a regular file", path)
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
