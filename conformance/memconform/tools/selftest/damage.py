"""Five everyday ways to lose data, and how each is done to a file of any format."""

import json
import re
import sqlite3
import unicodedata
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memconform.api.faults import files_at
from memref.io import front_matter, yaml12

_MOST_ITEMS = 100
_MOST_CHARACTERS = 1000
_MOST_LEVELS = 10

_FRACTION_OF_A_SECOND = re.compile(r"(?<=T\d\d:\d\d:\d\d)\.\d+")
_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)


@dataclass(frozen=True)
class Loss:
    name: str
    description: str
    change: Callable[[Any, int], Any]  # of one value, given its depth, but not of those inside it
    most_records: int | None = None  # of the files in a folder, and the rows in a table

    def of(self, data: Any, depth: int = 0) -> Any:
        """The data with this loss at every depth."""
        data = self.change(data, depth)
        if isinstance(data, dict):
            return {key: self.of(value, depth + 1) for key, value in data.items()}
        if isinstance(data, list):
            return [self.of(item, depth + 1) for item in data]
        return data


def _cap(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return "\n".join(value.split("\n")[:_MOST_ITEMS])
    return value[:_MOST_ITEMS] if isinstance(value, list) else value


def _cut(value: Any, depth: int) -> Any:
    return value[:_MOST_CHARACTERS] if isinstance(value, str) else value


def _round(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return _FRACTION_OF_A_SECOND.sub("", value)
    if isinstance(value, float):
        return round(value, 4)
    return int(float(value)) if type(value) is int else value


def _normalise(value: Any, depth: int) -> Any:
    return unicodedata.normalize("NFKC", value) if isinstance(value, str) else value


def _prune(value: Any, depth: int) -> Any:
    if not isinstance(value, dict):
        return value
    if depth >= _MOST_LEVELS:
        return {}
    return {key: item for key, item in value.items() if item not in (None, False, "")}


LOSSES = [
    Loss("cap", f"It keeps {_MOST_ITEMS} records, items or lines.", _cap, _MOST_ITEMS),
    Loss("cut", f"It keeps {_MOST_CHARACTERS:,} characters of a text.", _cut),
    Loss("round", "It rounds numbers, and times to the second.", _round),
    Loss("normalise", "It brings text to NFKC.", _normalise),
    Loss("prune", f"It drops falsy values, and all below {_MOST_LEVELS} levels.", _prune),
]


def damage(path: Path, loss: Loss) -> None:
    """Change a file, or the files in a folder, in place. The path is in a case's scratch folder."""
    files = files_at(path)
    kept = files[: loss.most_records]
    for file in files[len(kept) :]:
        file.unlink()
    for file in kept:
        raw = file.read_bytes()
        if raw.startswith(b"SQLite format 3"):
            _damage_database(file, loss)
        else:
            text = _damaged_text(raw.decode("utf-8", "surrogateescape"), file.suffix, loss)
            file.write_bytes(text.encode("utf-8", "surrogateescape"))


def _damaged_text(text: str, suffix: str, loss: Loss) -> str:
    """The values are damaged and the syntax is not, so that the file can still be read."""
    if suffix in (".json", ".jsonld"):
        return json.dumps(loss.of(json.loads(text)))
    if suffix == ".yaml":
        return yaml12.dump(loss.of(yaml12.parse(text).data))
    front = _FRONT_MATTER.match(text)
    if front is None:
        return str(loss.of(text))
    body = front_matter.trim_blank_lines(text[front.end() :])
    return front_matter.dump(loss.of(yaml12.parse(front[1]).data), loss.of(body))


def _damage_database(file: Path, loss: Loss) -> None:
    with closing(sqlite3.connect(file)) as database, database:
        database.create_function("damaged", 1, loss.of)
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            if loss.most_records:
                database.execute(f"DELETE FROM {table} WHERE rowid > ?", [loss.most_records])
            columns = database.execute("SELECT name FROM pragma_table_info(?)", [table])
            changes = ", ".join(f"{name} = damaged({name})" for (name,) in columns.fetchall())
            database.execute(f"UPDATE {table} SET {changes}")
