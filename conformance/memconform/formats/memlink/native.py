"""A store's own keys, read as its app would read them and with none of the reference's plugins."""

import json
import re
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from memref.formats.memlink.equivalence import compare
from memref.io.errors import InputError
from memref.io.pointer import Json

_FRONT_MATTER = re.compile(r"---\n(.*?)^---$(.*)", re.DOTALL | re.MULTILINE)
# The file of each service, and the key of its list of records.
_JSON_FILES = {"mem0": ("memories.json", "results"), "zep": ("facts.json", "facts")}
# The native keys, of any store, that each Canonical field is written under.
_KEYS_OF_FIELDS = {
    "id": ["id", "uuid"],
    "name": ["name", "title"],
    "summary": ["description"],
    "body": ["content", "memory", "fact"],
    "kind": ["type"],
    "status": ["status"],
    "tags": ["tags", "categories", "metadata.tags"],
    "domains": ["domain", "category", "metadata.domain"],
    "created_at": ["created", "created_at", "metadata.created_at"],
    "updated_at": ["updated", "updated_at"],
    "valence": ["valence", "metadata.valence"],
    "arousal": ["arousal", "metadata.arousal"],
    "importance_score": ["importance", "metadata.importance"],
    "pinned": ["pinned", "metadata.pinned"],
}
_OTHER_SPELLINGS = {"id": "bucket_id", "metadata.domain": "metadata.type"}  # E13 and E15
_WHEN_ABSENT = {"status": "active", "pinned": False}


def field_of(key: str) -> str:
    """The Canonical field that a native key maps to."""
    for field, keys in _KEYS_OF_FIELDS.items():
        if key in keys:
            return field
    return "extensions"


def records(folder: Path, plugin: str) -> list[Json]:
    """The native records of a store.

    Each key of `metadata` is also given as `metadata.KEY`. A note has its body as `content` and
    its path as `file`.
    """
    try:
        found = _from_json(folder, plugin) if plugin in _JSON_FILES else _from_markdown(folder)
    except (OSError, ValueError, LookupError, TypeError, yaml.YAMLError) as error:
        raise InputError(f"cannot be read by an ordinary parser ({type(error).__name__})") from None
    for record in found:
        if isinstance(record.get("metadata"), dict):
            for key, item in record["metadata"].items():
                record[f"metadata.{key}"] = item
    return found


def value(record: Json, key: str) -> Any:
    """A key's value in either of its spellings. Tags and domains are always given as a list."""
    spelling = key if key in record else _OTHER_SPELLINGS.get(key, key)
    found = record.get(spelling, _WHEN_ABSENT.get(key))
    if field_of(key) not in ("tags", "domains"):
        return found
    if isinstance(found, str):
        return [part.strip() for part in found.split(",")]
    return found or []


def same(key: str, one: Json, other: Json) -> bool:
    """Whether two records agree on a key, as its Canonical field would be compared."""
    field = field_of(key)
    if field == "extensions":
        field = key  # it holds one extension's value, and not an object of them
    return compare(field, value(one, key), value(other, key)) != "different"


def files(folder: Path) -> dict[str, Path]:
    """The files of a store by their relative paths, without the receipts of memlink 2."""
    found = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and not name.startswith(".memlink/"):
            found[name] = path
    return found


def _from_json(folder: Path, plugin: str) -> list[Json]:
    name, key = _JSON_FILES[plugin]
    data = json.loads((folder / name).read_bytes())
    listed = data if isinstance(data, list) else data[key]
    return [dict(record) for record in listed]


def _from_markdown(folder: Path) -> list[Json]:
    found = []
    for name, path in files(folder).items():
        if name.endswith(".md") and name != "MEMORY.md":
            found.append({**_from_note(path.read_text("utf-8")), "file": name})
    return found


def _from_note(text: str) -> Json:
    parts = _FRONT_MATTER.match(text)
    if not parts:
        return {"content": text}
    # By way of JSON, so that YAML's dates and its keys of other types become text.
    keys = json.loads(json.dumps(yaml.load(parts[1], yaml.CSafeLoader), default=_as_text))
    return {**keys, "content": parts[2]}


def _as_text(item: Any) -> str:
    return item.isoformat() if isinstance(item, date) else repr(item)
