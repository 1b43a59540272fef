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
_JSON_FILES = {"mem0": ("memories.json", "results"), "zep": ("facts.json", "facts")}
_FIELD_KEYS = {
    "id": "id uuid",
    "name": "name title",
    "summary": "description",
    "body": "content memory fact",
    "kind": "type",
    "status": "status",
    "tags": "tags categories metadata.tags",
    "domains": "domain category metadata.domain",
    "created_at": "created created_at metadata.created_at",
    "updated_at": "updated updated_at",
    "valence": "valence metadata.valence",
    "arousal": "arousal metadata.arousal",
    "importance_score": "importance metadata.importance",
    "pinned": "pinned metadata.pinned",
}
_OTHER_SPELLINGS = {"id": "bucket_id", "metadata.domain": "metadata.type"}
_WHEN_ABSENT = {"status": "active", "pinned": False}


def field_of(key: str) -> str:
    return next((field for field, keys in _FIELD_KEYS.items() if key in keys.split()), "extensions")


def records(folder: Path, plugin: str) -> list[Json]:
    """The keys of `metadata` are given as `metadata.KEY`, a note's body as `content` and its path as `file`."""
    try:
        found = (
            _from_json(folder, *_JSON_FILES[plugin])
            if plugin in _JSON_FILES
            else _from_markdown(folder)
        )
    except (OSError, ValueError, LookupError, TypeError, yaml.YAMLError) as error:
        raise InputError(f"cannot be read by an ordinary parser ({type(error).__name__})") from None
    return [record | _dotted(record.get("metadata")) for record in found]


def value(record: Json, key: str) -> Any:
    found = record.get(key, record.get(_OTHER_SPELLINGS.get(key, key), _WHEN_ABSENT.get(key)))
    if field_of(key) not in ("tags", "domains") or isinstance(found, list):
        return found
    return [part.strip() for part in found.split(",")] if isinstance(found, str) else found or []


def same(key: str, one: Json, other: Json) -> bool:
    field = field_of(key)
    return (
        compare(key if field == "extensions" else field, value(one, key), value(other, key))
        != "different"
    )


def files(folder: Path) -> dict[str, Path]:
    paths = {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    return {name: path for name, path in paths.items() if not name.startswith(".memlink/")}


def _dotted(metadata: Any) -> Json:
    return (
        {f"metadata.{key}": item for key, item in metadata.items()}
        if isinstance(metadata, dict)
        else {}
    )


def _from_json(folder: Path, name: str, key: str) -> list[Json]:
    data = json.loads((folder / name).read_bytes())
    return [dict(record) for record in (data if isinstance(data, list) else data[key])]


def _from_markdown(folder: Path) -> list[Json]:
    found = []
    for name, path in files(folder).items():
        if name.endswith(".md") and name != "MEMORY.md":
            parts = _FRONT_MATTER.match(text := path.read_text("utf-8"))
            front = (
                json.loads(json.dumps(yaml.safe_load(parts[1]), default=_spell)) if parts else {}
            )
            found.append({**front, "content": parts[2] if parts else text, "file": name})
    return found


def _spell(item: Any) -> str:
    return item.isoformat() if isinstance(item, date) else repr(item)
