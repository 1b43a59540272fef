"""`.memlink/archive.json`, in which memlink 2 keeps each record whole beside the store's own files.

An entry counts only while its file is as it was written. Once the file has changed, the file wins.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memref.formats.memlink.equivalence import compare
from memref.formats.memlink.reading import Found, Reading
from memref.formats.memlink.record import SCHEMA as RECORD_SCHEMA
from memref.formats.memlink.record import scope, value
from memref.io import strict_json
from memref.io.data import SPEC
from memref.io.errors import InputError
from memref.io.files import read_bytes
from memref.io.pointer import Json
from memref.io.schema import Schema

FOLDER = ".memlink"
PATH = f"{FOLDER}/archive.json"
RECEIPT = f"{FOLDER}/receipt.json"
SCHEMA = Schema(SPEC / "memlink" / "schemas" / "archive.schema.json")

_UNKNOWN_SCOPE = {"scope": "unknown"}

State = Literal["current", "stale", "unmatched", "contradicted"]
REASONS: dict[State, str] = {
    "stale": "its file has changed or gone since the archive was written",
    "unmatched": "its file has no record with that `target_id`, or an earlier entry stands for it",
    "contradicted": "its `native_body` is not the text that its file has",
}


@dataclass(frozen=True)
class Match:
    """How one entry of the archive stands to the store."""

    index: int
    state: State
    found: Found | None = None  # the record that a current entry stands for


def is_in(folder: Path) -> bool:
    try:
        return (folder / PATH).is_file()
    except OSError:  # a name that is too long, or a folder that cannot be entered
        return False


def restore(reading: Reading) -> None:
    """Put each archived record in the place of what the store's own file could hold of it."""
    reading.account.include_hidden(reading.root / FOLDER)
    if (reading.root / RECEIPT).is_file():
        reading.account.open(reading.root / RECEIPT).leave("it is the log of a conversion")
    file = reading.account.open(reading.root / PATH)
    with file.attempt():
        file.holds_data(strict_json.read(reading.root / PATH))
        problem = SCHEMA.problem(file.data)
        if problem:
            raise InputError(f"is no valid archive: {problem}")
        file.translated(("schema",))
        file.translated(("version",))
        for match in matches(file.data["records"], reading):
            place = ("records", match.index)
            with file.attempt(place):
                memory = file.data["records"][match.index]["memory"]
                problem = RECORD_SCHEMA.problem(memory)
                if problem:
                    raise InputError(f"holds no valid record: {problem}")
                if match.found is None:
                    file.leave(REASONS[match.state], place)
                    continue
                match.found.record.clear()
                match.found.record.update(memory)
                file.translated(place)  # its other keys only tie it to the file


def matches(entries: list[Json], reading: Reading) -> Iterator[Match]:
    """Pair the entries of a well-formed archive with the records of the store's own files."""
    by_place: defaultdict[tuple[str, str], dict[str, Found]] = defaultdict(dict)
    for found in reading.found:
        namesakes = by_place[found.entry.file.name, found.record["id"]]
        namesakes.setdefault(_spelled(scope(found.record)), found)
    digests = _digests({entry["path"] for entry in entries}, reading)

    for index, entry in enumerate(entries):
        if digests.get(entry["path"]) != entry["sha256"]:
            yield Match(index, "stale")
            continue
        native = _take(by_place[entry["path"], entry["target_id"]], entry["native_scope"])
        if native is None:
            yield Match(index, "unmatched")
        elif compare("body", entry["native_body"], value(native.record, "body")) == "different":
            yield Match(index, "contradicted")
        else:
            yield Match(index, "current", native)


def _take(namesakes: dict[str, Found], wanted_scope: Json) -> Found | None:
    """The scope decides only between records of one file that share an id."""
    if len(namesakes) == 1:
        _, found = namesakes.popitem()
        return found
    return namesakes.pop(_spelled(wanted_scope), None)


def _spelled(scope: Json) -> str:
    return repr(sorted((scope or _UNKNOWN_SCOPE).items()))


def _digests(names: set[str], reading: Reading) -> dict[str, str]:
    """Only files of the store are opened, wherever the path of an entry may lead."""
    digests = {}
    for path in reading.account.paths:
        name = path.relative_to(reading.root).as_posix()
        if name in names:
            try:
                digests[name] = hashlib.sha256(read_bytes(path, document=True)).hexdigest()
            except InputError:  # the store's reader has named the file already
                continue
    return digests


def render(memories: list[Json], written: Reading) -> str:
    """The archive of records whose ids are unique, given a reading of the files that hold them."""
    by_id = {record["id"]: record for record in memories}
    digests = _digests({found.entry.file.name for found in written.found}, written)
    entries = []
    for found in written.found:
        if found.record["id"] not in by_id:
            continue
        entry = {
            "target_id": found.record["id"],
            "path": found.entry.file.name,
            "sha256": digests[found.entry.file.name],
            "native_body": value(found.record, "body"),
            "native_scope": scope(found.record) or _UNKNOWN_SCOPE,
            "memory": by_id[found.record["id"]],
        }
        entries.append(entry)
    return strict_json.dump({"schema": "memlink-archive", "version": "1", "records": entries})
