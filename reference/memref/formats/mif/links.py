"""Where relationships point, and the chains that they form."""

import posixpath
import re
from collections import deque
from functools import lru_cache
from urllib.parse import unquote

from memref.formats.mif.projection import URN
from memref.io.errors import InputError
from memref.io.pointer import Json, dig, objects

_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


def kebab(name: str) -> str:
    """`DerivedFrom` and `derived-from` are one type (E29)."""
    return name if name.islower() else _WORD_START.sub("-", name).lower()


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def handle(target: str) -> str:
    """What a wiki-link or a URN of 0.1 names, in one spelling: no prefix, folder, anchor or suffix (E17)."""
    name = (
        unquote(target)
        .partition("#")[0]
        .removeprefix(URN)
        .removeprefix("memory:")
        .rpartition("/")[2]
    )
    return slug(re.sub(r"(\.memory)?(\.md|\.json)?$", "", name, flags=re.IGNORECASE)) or name


def handles(bundle: dict[str, Json]) -> dict[str, str]:
    """The path for each name that a memory answers to. An id comes first, then a file name, a title and an alias."""
    ranked = []
    for path, memory in bundle.items():
        aliases = memory["aliases"] if isinstance(memory.get("aliases"), list) else []
        names = [memory.get("id"), path, memory.get("title"), *aliases]
        ranked += [
            (min(rank, 3), handle(name), path)
            for rank, name in enumerate(names)
            if isinstance(name, str)
        ]
    return {name: path for _, name, path in sorted(ranked, reverse=True)}


@lru_cache(maxsize=64)  # each target of a file is asked for several times in a row
def resolve(target: str, source: str) -> str:
    """A path from the bundle's root, for a target written in the file at `source`. A URI stays as it is."""
    if _SCHEME.match(target):
        return target
    path = unquote(target.partition("#")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), path)) if path else source


def ancestors(bundle: dict[str, Json], start: str) -> list[str]:
    """The ids of all that a memory derives from, nearest first, by its edges and by PROV (§8.2, §12)."""
    paths = {URN + memory["id"]: path for path, memory in bundle.items()}
    if URN + start not in paths:
        raise InputError("the bundle has no memory with that id")
    named = handles(bundle)
    reached = dict.fromkeys([paths[URN + start]])
    pending = deque(reached)
    while pending:
        source = pending.popleft()
        for target in _sources(bundle[source]):
            by_name = named.get(handle(target)) if target.startswith((URN, "memory:")) else None
            path = paths.get(target) or by_name or resolve(target, source)
            if path in bundle and path not in reached:
                reached[path] = None
                pending.append(path)
    return [bundle[path]["id"] for path in list(reached)[1:]]


def _sources(memory: Json) -> list[str]:
    edges = [edge for _, edge in objects(memory.get("relationships"))]
    targets = [
        edge.get("target") for edge in edges if kebab(str(edge.get("type"))) == "derived-from"
    ]
    for key in (
        "wasDerivedFrom",
        "prov:wasDerivedFrom",
        "derived_from",
    ):  # the last two are those of 0.1
        nodes = dig(memory, ("provenance", key), [])
        for node in nodes if isinstance(nodes, list) else [nodes]:
            targets.append(node.get("@id", node.get("id")) if isinstance(node, dict) else node)
    return [target for target in targets if isinstance(target, str)]
