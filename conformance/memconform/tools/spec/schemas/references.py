"""Follows a `$ref` within a file and to the files beside it, never to the network."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

from memref.io import strict_json, yaml12
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.parsed import Parsed
from memref.io.pointer import MISSING, Place, dig, split

DATA_SUFFIXES = (".json", ".jsonld", ".yaml", ".yml")

_NOT_SCHEMAS = ("enum", "const", "examples", "default")
_HOLDS_NAMES = ("properties", "patternProperties", "$defs", "definitions")


@dataclass(frozen=True)
class Spot:
    path: Path
    place: Place

    def inside(self, *keys: str | int) -> "Spot":
        return Spot(self.path, (*self.place, *keys))


def read_data(path: Path) -> Parsed:
    return yaml12.read(path) if path.suffix.lower() in (".yaml", ".yml") else strict_json.read(path)


class Library:
    """The files that one schema draws on."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = dict.fromkeys(folders)
        self._files: dict[Path, Parsed] = {}
        self._named: dict[str, Spot] = {}  # by URI, with an anchor as its fragment
        self._bases: dict[Spot, str] = {}

    def file(self, path: Path) -> Parsed:
        if path not in self._files:
            self._files[path] = read_data(path)
            self._index(self._files[path].data, Spot(path, ()), path.absolute().as_uri())
        return self._files[path]

    def at(self, spot: Spot) -> Any:
        return dig(self.file(spot.path).data, spot.place)

    def follow(self, reference: Any, source: Spot) -> Spot | None:
        """None for a meta-schema, which is taken to allow anything."""
        owners = (Spot(source.path, source.place[:n]) for n in range(len(source.place), -1, -1))
        home = next(owner for owner in owners if owner in self._bases)
        address, fragment = urldefrag(str(reference))
        uri = urljoin(self._bases[home], address)
        if address and urlsplit(uri).netloc == "json-schema.org":
            return None
        if target := (self._named.get(uri) or self._find(uri, home)) if address else home:
            if fragment[:1] not in ("", "/"):
                target = self._named.get(f"{self._bases[target]}#{fragment}")
            else:
                target = target.inside(*split(unquote(fragment)))
        if target is None or self.at(target) is MISSING:
            line = self.file(source.path).line_of((*source.place, "$ref"))
            raise InputError(
                "has a `$ref` to something that no file beside it holds; nothing is downloaded",
                source.path,
                line,
            )
        return target

    def _find(self, uri: str, home: Spot) -> Spot | None:
        """Where the URI lies as seen from the file that names it, or else the file that has it as its `$id`."""
        base, wanted = urlsplit(self._bases[home]), urlsplit(uri)
        if base[:2] == wanted[:2] and wanted.path:
            step = posixpath.relpath(
                unquote(f"/{wanted.path}"), posixpath.dirname(unquote(f"/{base.path}"))
            )
            if (path := Path(posixpath.normpath((home.path.parent / step).as_posix()))).is_file():
                self.file(path)
                return Spot(path, ())
        for path in self._neighbours():
            with suppress(InputError):
                self.file(path)
            if uri in self._named:
                return self._named[uri]
        return None

    def _neighbours(self) -> Iterator[Path]:
        paths = (path for folder in self._folders for path in walk(folder))
        return (path for path in paths if path.suffix.lower() in DATA_SUFFIXES)

    def _index(self, data: Any, spot: Spot, base: str) -> None:
        is_schema = isinstance(data, dict) and (
            not spot.place or spot.place[-1] not in _HOLDS_NAMES
        )
        names = (
            {key: value for key, value in data.items() if isinstance(value, str)}
            if is_schema
            else {}
        )
        address, anchor = urldefrag(names.get("$id", names.get("id", "")))
        if address or not spot.place:
            base = self._bases[spot] = urljoin(base, address)
            self._named.setdefault(base, spot)
        for name in filter(None, (anchor, names.get("$anchor"), names.get("$dynamicAnchor"))):
            self._named.setdefault(f"{base}#{name}", spot)
        for key, value in (
            data.items()
            if isinstance(data, dict)
            else enumerate(data if isinstance(data, list) else ())
        ):
            if not (is_schema and key in _NOT_SCHEMAS):
                self._index(value, spot.inside(key), base)
