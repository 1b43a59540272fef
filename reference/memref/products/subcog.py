"""What Subcog exports: one memory a line, with its times in Unix seconds.

Its importer also takes a list, and MIF's guides show one memory or a list under `memories`.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.products.entry import Entry, entries

OTHER_SUFFIXES = (".yaml", ".yml", ".csv", ".parquet")  # of the exports that are not read here
_LIST_KEYS = ("memories", "results")


@dataclass(frozen=True)
class Memory:
    id: str | None
    text: str
    created: str | None
    updated: str | None
    # Its `rest` may have `namespace`, `domain`, `tags`, `status`, `source` and `metadata`.
    entry: Entry


def memories(file: InputFile) -> list[Memory]:
    found = []
    for entry in _entries(file):
        with file.attempt(entry.place):
            found.append(_memory(entry))
    return found


def _entries(file: InputFile) -> Iterator[Entry]:
    if isinstance(file.data, list):
        yield from entries(file, (), file.data)
    elif isinstance(file.data, dict):
        lists = [key for key in _LIST_KEYS if isinstance(file.data.get(key), list)]
        for key in lists:
            yield from entries(file, (key,), file.data[key])
        if not lists:
            yield Entry(file, (), file.data)


def _memory(entry: Entry) -> Memory:
    text = entry.take(str, "content")
    if text is None:
        raise InputError("has no `content` text")
    return Memory(
        id=entry.take_id("id"),
        text=text,
        created=entry.take_time("created_at"),
        updated=entry.take_time("updated_at"),
        entry=entry,
    )
