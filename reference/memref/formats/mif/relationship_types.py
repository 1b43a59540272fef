"""The relationship types that a bundle declares, and the token that stands for each (§8.1.1)."""

import re
from dataclasses import dataclass

from memref.io.pointer import Json

_INNER_CAPITAL = re.compile(r"(?<=.)(?=[A-Z])")


@dataclass(frozen=True)
class Property:
    """A value that the edges of one type may carry in their `metadata`."""

    key: str  # with its prefix
    type: str
    choices: list[str] | None  # for text
    bounds: list[float] | None  # the least and the greatest, for a number


def token(name: str, prefix: str) -> str:
    """`BreedsWith` with the prefix `farm` is `farm:breeds-with`. Every capital starts a word."""
    return f"{prefix}:{_INNER_CAPITAL.sub('-', name).lower()}"


def custom_types(declarations: list[Json]) -> dict[str, list[Property]]:
    """The properties of each type that has a prefix, by its token. An inverse has none."""
    types: dict[str, list[Property]] = {}
    for declaration in declarations:
        prefix = declaration.get("namespace")
        if prefix is None:
            continue
        properties = [_property(entry, prefix) for entry in declaration.get("properties", [])]
        types[token(declaration["name"], prefix)] = properties
        if "inverse" in declaration:
            types.setdefault(token(declaration["inverse"], prefix), [])
    return types


def _property(entry: Json, prefix: str) -> Property:
    key = f"{prefix}:{entry['name']}"
    return Property(key, entry["type"], entry.get("enum"), entry.get("range"))
