"""Finds the files of two versions of a spec that answer to each other."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memconform.errors import UsageError
from memconform.tools.spec.contexts import is_context
from memconform.tools.spec.schemas import keywords
from memconform.tools.spec.schemas.references import DATA_SUFFIXES, read_data
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.pointer import dig

Kind = Literal["schema", "context", "text"]

_TEXTS = (".md", ".markdown", ".txt")
_WORDS = {"schema": "a JSON Schema", "context": "a JSON-LD context", "text": "a text"}


@dataclass(frozen=True)
class Pair:
    kind: Kind
    old: Path
    new: Path | None


def pairs(old: Path, new: Path) -> list[Pair]:
    for path in (path for path in (old, new) if not path.exists()):
        raise UsageError("no such file or folder", path)
    if old.is_dir() != new.is_dir():
        raise UsageError("name two files or two folders")
    if old.is_dir():
        before, after = _contents(old), _contents(new)
        return [
            pair for kind in before for pair in _paired(kind, old, before[kind], new, after[kind])
        ]
    if (kind := _kind_of_named(old)) != (other := _kind_of_named(new)):
        raise UsageError(f"{old} is {_WORDS[kind]}, but {new} is {_WORDS[other]}")
    return [Pair(kind, old, new)]


def _paired(kind: Kind, old: Path, before: list[Path], new: Path, after: list[Path]) -> list[Pair]:
    """By path. A file that has moved is known by its name, or by being the only one left."""
    lost, spare = (
        [one for one in before if one not in after],
        [one for one in after if one not in before],
    )
    partners = {one: one for one in before if one in after}
    for one in lost:
        heirs = [other for other in spare if other.name == one.name or len(lost) == len(spare) == 1]
        partners |= {one: heirs[0]} if len(heirs) == 1 else {}
    return [
        Pair(kind, old / one, new / partners[one] if one in partners else None) for one in before
    ]


def _contents(folder: Path) -> defaultdict[Kind, list[Path]]:
    found = defaultdict[Kind, list[Path]](list)
    for path in walk(folder):
        inside = path.relative_to(folder)
        if "node_modules" not in inside.parts and (kind := _kind_in_folder(path)):
            found[kind].append(inside)
    return found


def _kind_of_named(path: Path) -> Kind:
    if path.suffix.lower() in _TEXTS:
        return "text"
    data = read_data(path).data
    if is_context(data):
        return "context"
    if isinstance(data, bool) or data == {} or _is_schema_like(data):
        return "schema"
    raise UsageError("is neither a JSON Schema nor a JSON-LD context", path)


def _kind_in_folder(path: Path) -> Kind | None:
    """A broken file is an error only where its name says that it is a schema or a context."""
    if path.suffix.lower() not in DATA_SUFFIXES:
        return "text" if path.suffix.lower() in _TEXTS else None
    is_named = any(word in path.name.lower() for word in ("schema", "context"))
    try:
        data = read_data(path).data
    except InputError:
        if is_named:
            raise
        return None
    if is_context(data):
        return "context"
    is_declared = (
        "json-schema.org" in str(dig(data, ("$schema",))) or dig(data, ("type",)) == "object"
    )
    return "schema" if _is_schema_like(data) and (is_declared or is_named) else None


def _is_schema_like(data: object) -> bool:
    return isinstance(data, dict) and "@context" not in data and not keywords.ALL.isdisjoint(data)
