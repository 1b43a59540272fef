"""Two versions of a spec, and which of their files answer to each other."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from memconform.errors import UsageError
from memconform.tools.spec.contexts import is_context
from memconform.tools.spec.schemas import keywords
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.schemas.references import DATA_SUFFIXES, read_data
from memref.io.errors import InputError
from memref.io.files import walk

Kind = Literal["schema", "context", "text"]

_TEXT_SUFFIXES = (".md", ".markdown", ".txt")
_KIND_IN_WORDS = {"schema": "a JSON Schema", "context": "a JSON-LD context", "text": "a text"}


@dataclass(frozen=True)
class Pair:
    """A file of the old version, and its counterpart if the new version has one."""

    kind: Kind
    old: Path
    new: Path | None


class Versions:
    """Two files or two folders. `schema_name` is the file name of the format's main schema."""

    def __init__(self, old: Path, new: Path, schema_name: str | None) -> None:
        for path in (old, new):
            if not path.exists():
                raise UsageError("no such file or folder", path)
        if old.is_dir() != new.is_dir():
            raise UsageError("name two files or two folders")
        self.old = old
        self.new = new
        self.pairs = _pair_folders(old, new) if old.is_dir() else [_pair_files(old, new)]
        self._schema_name = schema_name
        self._schema_pairs = [pair for pair in self.pairs if pair.kind == "schema"]
        self._bundles: dict[Path, Bundle] = {}

    def bundle(self, schema: Path) -> Bundle:
        if schema not in self._bundles:
            # A lone copy of a schema may use the files beside the other. A folder stands alone.
            folders = [] if self.old.is_dir() else [self.old.parent, self.new.parent]
            self._bundles[schema] = Bundle(schema, folders)
        return self._bundles[schema]

    def inputs(self) -> list[Path]:
        """All that a comparison reads: what was named, and the schemas that this leads to."""
        schemas = []
        for pair in self.pairs:
            if pair.new and pair.kind == "schema":
                schemas += [pair.old, pair.new]
            elif pair.new and pair.kind == "context":
                schemas += self.schemas_beside(pair.old) + self.schemas_beside(pair.new)
        paths = [self.old, self.new]
        for schema in schemas:
            paths += self.bundle(schema).files
        return paths

    @cached_property
    def main_schema(self) -> Pair | None:
        """The schema of the documents that our cases hold."""
        named = []
        for pair in self._schema_pairs:
            if any(path and path.name == self._schema_name for path in (pair.old, pair.new)):
                named.append(pair)
        if named:
            return min(named, key=lambda pair: len(pair.old.parts))
        return self._schema_pairs[0] if len(self._schema_pairs) == 1 else None

    def schemas_beside(self, context: Path) -> list[Path]:
        """The schemas whose fields a context should cover."""
        if self._schema_name and context.with_name(self._schema_name).is_file():
            return [context.with_name(self._schema_name)]
        schemas = []
        for pair in self._schema_pairs:
            for path in (pair.old, pair.new):
                if path and path.parent == context.parent and path not in schemas:
                    schemas.append(path)
        return schemas


def _pair_files(old: Path, new: Path) -> Pair:
    old_kind = _kind_of_named_file(old)
    new_kind = _kind_of_named_file(new)
    if old_kind != new_kind:
        raise UsageError(
            f"{old} is {_KIND_IN_WORDS[old_kind]}, but {new} is {_KIND_IN_WORDS[new_kind]}"
        )
    return Pair(old_kind, old, new)


def _pair_folders(old: Path, new: Path) -> list[Pair]:
    old_files = _files_by_kind(old)
    new_files = _files_by_kind(new)
    pairs = []
    for kind, before in old_files.items():
        counterparts = _counterparts(before, new_files.get(kind, []))
        for file in before:
            counterpart = new / counterparts[file] if file in counterparts else None
            pairs.append(Pair(kind, old / file, counterpart))
    return pairs


def _counterparts(before: list[Path], after: list[Path]) -> dict[Path, Path]:
    """By path. A file that has moved is known by its name, or by being the only one left."""
    counterparts = {file: file for file in set(before) & set(after)}
    removed = [file for file in before if file not in counterparts]
    added = [file for file in after if file not in counterparts]
    if len(removed) == len(added) == 1:
        counterparts[removed[0]] = added[0]
    for file in removed:
        same_name = [other for other in added if other.name == file.name]
        if len(same_name) == 1:
            counterparts[file] = same_name[0]
    return counterparts


def _files_by_kind(folder: Path) -> dict[Kind, list[Path]]:
    """The paths are relative to the folder."""
    found: dict[Kind, list[Path]] = {}
    for path in walk(folder):
        relative = path.relative_to(folder)
        if "node_modules" in relative.parts:
            continue
        kind = _kind_of_file_in_folder(path)
        if kind:
            found.setdefault(kind, []).append(relative)
    return found


def _kind_of_named_file(path: Path) -> Kind:
    if path.suffix.lower() in _TEXT_SUFFIXES:
        return "text"
    data = read_data(path).data
    if is_context(data):
        return "context"
    if isinstance(data, bool) or data == {} or _has_schema_keywords(data):
        return "schema"
    raise UsageError("is neither a JSON Schema nor a JSON-LD context", path)


def _kind_of_file_in_folder(path: Path) -> Kind | None:
    """A broken file is an error only where its name says that it is a schema or a context."""
    if path.suffix.lower() in _TEXT_SUFFIXES:
        return "text"
    if path.suffix.lower() not in DATA_SUFFIXES:
        return None
    name = path.name.lower()
    has_telling_name = "schema" in name or "context" in name
    try:
        data = read_data(path).data
    except InputError:
        if has_telling_name:
            raise
        return None
    if is_context(data):
        return "context"
    if not _has_schema_keywords(data):
        return None
    names_a_draft = "json-schema.org" in str(data.get("$schema"))
    if has_telling_name or names_a_draft or data.get("type") == "object":
        return "schema"
    return None


def _has_schema_keywords(data: object) -> bool:
    return isinstance(data, dict) and "@context" not in data and not keywords.ALL.isdisjoint(data)
