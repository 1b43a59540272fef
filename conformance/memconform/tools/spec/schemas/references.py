"""Follows a `$ref` within a file and to the files beside it, never to the network."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urldefrag, urljoin, urlsplit

from referencing import Anchor, Registry, Resource, Specification
from referencing.exceptions import Unresolvable

from memref.io import strict_json, yaml12
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.parsed import Parsed
from memref.io.pointer import Json, Place, dig, spell

DATA_SUFFIXES = (".json", ".jsonld", ".yaml", ".yml")

_NOT_FOUND = "has a `$ref` to something that no file beside it holds; nothing is downloaded"
_KEYWORDS_WITH_DATA = ("enum", "const", "examples", "default")
_KEYWORDS_WITH_NAMES = ("properties", "patternProperties", "$defs", "definitions")


@dataclass(frozen=True)
class Location:
    """A place in one of the files of a schema."""

    path: Path
    place: Place

    def inside(self, *keys: str | int) -> "Location":
        return Location(self.path, (*self.place, *keys))


def read_data(path: Path) -> Parsed:
    """A JSON or YAML file, by its suffix."""
    if path.suffix.lower() in (".yaml", ".yml"):
        return yaml12.read(path)
    return strict_json.read(path)


@dataclass(frozen=True)
class _File:
    parsed: Parsed
    uri: str  # its `$id`, or else its path
    registry: Registry[Any]  # the file, and the subschemas that have an `$id` of their own


class SchemaFiles:
    """The files that one schema draws on. Each is read when it is first needed."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = list(dict.fromkeys(folders))
        self._files: dict[Path, _File] = {}
        self._locations: dict[int, Location] = {}  # of each object in them, by its id()

    def parsed(self, path: Path) -> Parsed:
        return self._file(path).parsed

    def value_at(self, location: Location) -> Any:
        return dig(self.parsed(location.path).data, location.place)

    def follow(self, reference: Any, holder: Json) -> Location | bool:
        """Where a `$ref` in `holder` leads, or its target if that is just `true` or `false`."""
        source = self._locations[id(holder)]
        file = self._file(source.path)
        try:
            if urlsplit(str(reference)).netloc == "json-schema.org":
                return True  # a meta-schema is taken to allow anything
            owner = file.registry.resolver(file.uri).lookup("#" + quote(spell(source.place)))
            target = owner.resolver.lookup(str(reference)).contents
        except Unresolvable as error:
            raise _unreadable_file(error) or self._refusal(_NOT_FOUND, source) from None
        except (TypeError, ValueError):  # a pointer into a number, or a word for a list's index
            raise self._refusal(_NOT_FOUND, source) from None
        if isinstance(target, bool):
            return target
        if not isinstance(target, dict):
            raise self._refusal("has a `$ref` to something that is no schema", source)
        return self._locations[id(target)]

    def _refusal(self, cause: str, source: Location) -> InputError:
        line = self.parsed(source.path).line_of((*source.place, "$ref"))
        return InputError(cause, source.path, line)

    def _file(self, path: Path) -> _File:
        if path not in self._files:
            parsed = read_data(path)
            resource = _ANY_DRAFT.create_resource(parsed.data)
            registry: Registry[Any] = Registry(retrieve=partial(self._retrieve, path))  # type: ignore[call-arg]
            try:
                uri = urljoin(path.absolute().as_uri(), resource.id() or "")
                registry = registry.with_resource(path.absolute().as_uri(), resource).crawl()
            except (AttributeError, TypeError, ValueError) as error:
                raise InputError(f"is not a valid JSON Schema: {error}", path) from None
            self._files[path] = _File(parsed, uri, registry)
            self._note_locations(parsed.data, Location(path, ()))
        return self._files[path]

    def _note_locations(self, data: Any, location: Location) -> None:
        """`referencing` hands back a subschema, and a finding needs its file and place."""
        if isinstance(data, dict):
            self._locations.setdefault(id(data), location)
            for key, value in data.items():
                self._note_locations(value, location.inside(key))
        elif isinstance(data, list):
            for index, item in enumerate(data):
                self._note_locations(item, location.inside(index))

    def _retrieve(self, referrer: Path, uri: str) -> Resource[Any]:
        """The schema of a URI that the referring file does not hold itself."""
        # 1. A file that has been read already may have it as its `$id`.
        for file in self._files.values():
            if uri in file.registry:
                return file.registry[uri]

        # 2. The files may lie on the disk as their URIs do on the web.
        path = _path_beside(referrer, self._files[referrer].uri, uri)
        if path and path.is_file():
            file = self._file(path)
            return file.registry[file.uri]

        # 3. Any other file in the folders may have it as its `$id`.
        for neighbour in self._neighbours():
            if uri in neighbour.registry:
                return neighbour.registry[uri]
        raise LookupError(uri)

    def _neighbours(self) -> Iterator[_File]:
        for folder in self._folders:
            for path in walk(folder):
                if path.suffix.lower() not in DATA_SUFFIXES:
                    continue
                try:
                    yield self._file(path)
                except InputError:  # a broken file that nothing names is none of our business
                    continue


def _unreadable_file(error: Unresolvable) -> InputError | None:
    """`referencing` wraps what `_retrieve` raises, but a broken file should be named as such."""
    cause = error.__cause__
    while cause is not None and not isinstance(cause, InputError):
        cause = cause.__cause__
    return cause


def _path_beside(referrer: Path, referrer_uri: str, uri: str) -> Path | None:
    """The path that stands to `referrer` as `uri` does to the URI of that file."""
    base = urlsplit(referrer_uri)
    wanted = urlsplit(uri)
    if (base.scheme, base.netloc) != (wanted.scheme, wanted.netloc) or not wanted.path:
        return None
    base_folder = posixpath.dirname(unquote(f"/{base.path}"))
    step = posixpath.relpath(unquote(f"/{wanted.path}"), base_folder)
    return Path(posixpath.normpath((referrer.parent / step).as_posix()))


def _declared_id(schema: Any) -> str:
    """The `$id`, which draft 4 calls `id`. Up to draft 7 its fragment names an anchor."""
    if isinstance(schema, dict):
        for keyword in ("$id", "id"):
            if isinstance(schema.get(keyword), str):
                return str(schema[keyword])
    return ""


def _anchors(specification: Specification[Any], schema: Any) -> Iterator[Anchor[Any]]:
    """A `$dynamicAnchor` is read as a plain one."""
    names = [urldefrag(_declared_id(schema)).fragment]
    names += [dig(schema, ["$anchor"]), dig(schema, ["$dynamicAnchor"])]
    for name in names:
        if name and isinstance(name, str):
            yield Anchor(name, specification.create_resource(schema))  # type: ignore[call-arg]


def _subschemas(schema: Any) -> Iterator[Json]:
    if not isinstance(schema, dict):
        return
    for keyword, value in schema.items():
        if keyword in _KEYWORDS_WITH_DATA:
            continue
        if keyword in _KEYWORDS_WITH_NAMES and isinstance(value, dict):
            candidates = list(value.values())
        elif isinstance(value, list):
            candidates = value
        else:
            candidates = [value]
        yield from (one for one in candidates if isinstance(one, dict))


def _in_subresource(segments: Any, resolver: Any, subresource: Any) -> Any:
    """Whatever keywords lead to a schema, its own id is the base of its references."""
    return resolver.in_subresource(subresource)


# Published schemas often name no draft, or mix the keywords of several. The library's own
# dialects raise on those, so this one says where ids and anchors stand in any draft.
_ANY_DRAFT: Specification[Any] = Specification(
    name="any draft",
    id_of=lambda schema: urldefrag(_declared_id(schema)).url or None,
    subresources_of=_subschemas,
    anchors_in=_anchors,  # type: ignore[call-arg]
    maybe_in_subresource=_in_subresource,
)
