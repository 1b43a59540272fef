"""Where relationships point (§8), and the chains that they form."""

import posixpath
import re
from collections import deque
from functools import lru_cache
from urllib.parse import unquote

from memref.formats.mif.projection import URN
from memref.io.errors import InputError
from memref.io.pointer import Json, dig, objects

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_UUID_LENGTH = 36
_RESERVED_PREFIXES = ("entity:", "agent:", "activity:", "conversation:", "vector:")
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_FILE_SUFFIX = re.compile(r"(\.memory)?(\.md|\.json)?$", re.IGNORECASE)
# The keys of `provenance` that name a source. The last two are those of 0.1.
_SOURCE_KEYS = ("wasDerivedFrom", "prov:wasDerivedFrom", "derived_from")


def kebab(name: str) -> str:
    """`DerivedFrom` and `derived-from` are one type (E29)."""
    return name if name.islower() else _WORD_START.sub("-", name).lower()


def slug(name: str) -> str:
    """The words of a name in lower case, with hyphens between them."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def fold(id: str) -> str:
    """One spelling for an id or a URN, since a UUID is the same in either case."""
    return id.lower() if UUID.fullmatch(id[-_UUID_LENGTH:]) else id


def is_urn(target: str) -> bool:
    """Whether it is one of MIF's URNs, whose prefix may be in either case (RFC 8141)."""
    return target[: len(URN)].lower() == URN


def may_follow_urn(name: str) -> bool:
    """Whether 1.4 allows it after `urn:mif:`. It reserves five prefixes for other things (§6.1)."""
    return bool(UUID.fullmatch(name)) or name.startswith(_RESERVED_PREFIXES)


def is_path_of_a_note(target: str) -> bool:
    """For a target as `resolve` gives it."""
    return target.startswith("/") and not target.startswith("//") and target.endswith(".md")


def handle(target: str) -> str:
    """What a wiki-link or a URN of 0.1 names, without prefix, folder, anchor or suffix (E17)."""
    name = unquote(target).partition("#")[0]
    name = name.removeprefix(URN).removeprefix("memory:")
    name = name.rpartition("/")[2]
    return slug(_FILE_SUFFIX.sub("", name)) or name


def handles(bundle: dict[str, Json]) -> dict[str, str]:
    """The path for each name that a memory answers to.

    An id counts before a file's name, that before a title, and a title before an alias.
    """
    paths = sorted(bundle)
    names = [(bundle[path].get("id"), path) for path in paths]
    names += [(path, path) for path in paths]
    names += [(bundle[path].get("title"), path) for path in paths]
    for path in paths:
        if isinstance(bundle[path].get("aliases"), list):
            names += [(alias, path) for alias in bundle[path]["aliases"]]
    found: dict[str, str] = {}
    for name, path in names:
        if isinstance(name, str):
            found.setdefault(handle(name), path)
    return found


@lru_cache(maxsize=64)  # each target of a file is asked for several times in a row
def resolve(target: str, source: str) -> str:
    """The path from the bundle's root, for a target in the file at `source`. A URI stays."""
    if _SCHEME.match(target):
        return target
    path = unquote(target.partition("#")[0])
    if not path:
        return source
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), path))


def ancestors(bundle: dict[str, Json], start: str) -> list[str]:
    """The ids of all that a memory derives from, nearest first."""
    by_urn = {URN + memory["id"]: path for path, memory in bundle.items()}
    if URN + start not in by_urn:
        raise InputError("the bundle has no memory with that id")
    by_handle = handles(bundle)

    def path_of(target: str, source: str) -> str:
        if target in by_urn:
            return by_urn[target]
        if target.startswith((URN, "memory:")) and handle(target) in by_handle:
            return by_handle[handle(target)]
        return resolve(target, source)

    ids = []
    reached = {by_urn[URN + start]}
    pending = deque(reached)
    while pending:
        source = pending.popleft()
        for target in _sources(bundle[source]):
            path = path_of(target, source)
            if path in bundle and path not in reached:
                reached.add(path)
                pending.append(path)
                ids.append(bundle[path]["id"])
    return ids


def _sources(memory: Json) -> list[str]:
    """What a memory derives from directly, by its edges (§8.2) and by its provenance (§12)."""
    targets = []
    for _, edge in objects(memory.get("relationships")):
        if kebab(str(edge.get("type"))) == "derived-from":
            targets.append(edge.get("target"))
    for key in _SOURCE_KEYS:
        nodes = dig(memory, ("provenance", key), [])
        for node in nodes if isinstance(nodes, list) else [nodes]:
            if isinstance(node, dict):
                targets.append(node.get("@id", node.get("id")))
            else:
                targets.append(node)
    return [target for target in targets if isinstance(target, str)]
