"""What a case may expect of the bundle that a migrator wrote."""

from collections.abc import Iterator

from memconform.api.judge import Check, Mismatch, Observation
from memconform.api.matching import differences, intruders
from memref.formats.mif import links, storage
from memref.formats.mif.meaning import meaning
from memref.formats.mif.projection import URN
from memref.io.pointer import Json, objects


def _memories(expected: list[Json], seen: Observation) -> Iterator[Mismatch]:
    """Each is found by its `text`, and may name its `path`, some of its `data`, what is `absent` and its `edges`."""
    bundle = storage.load_bundle(seen.output)
    for wanted in expected:
        holders = [path for path, memory in bundle.items() if wanted["text"] in memory["content"]]
        if not holders:
            yield Mismatch("no memory has this text", wanted["text"])
        yield from min(
            (list(_misses(wanted, path, bundle)) for path in holders), key=len, default=[]
        )


def _misses(wanted: Json, path: str, bundle: dict[str, Json]) -> Iterator[Mismatch]:
    memory = meaning(bundle[path])
    if wanted.get("path", path) != path:
        yield Mismatch("the memory has another path", wanted["path"], path)
    yield from differences(meaning(wanted.get("data", {})), memory)
    yield from intruders(wanted.get("absent", []), memory)
    by_urn = {URN + other["id"]: other for other in bundle.values()}
    edges = [edge for _, edge in objects(memory.get("relationships"))]
    for edge in wanted.get("edges", []):
        targets = [str(one.get("target")) for one in edges if one.get("type") == edge["type"]]
        ends = [
            by_urn.get(target) or bundle.get(links.resolve(target, path), {}) for target in targets
        ]
        if not any(edge.get("to", "") in end.get("content", "") for end in ends):
            yield Mismatch("a relationship is missing, or leads elsewhere", edge, edges)


def _count(expected: int, seen: Observation) -> Iterator[Mismatch]:
    if (count := len(storage.load_bundle(seen.output))) != expected:
        yield Mismatch("the number of memories differs", expected, count)


def _accounts_for(values: dict[str, str], seen: Observation) -> Iterator[Mismatch]:
    """Each value is somewhere in the bundle, or else its name is in the reply's warnings."""
    written = repr(storage.load_bundle(seen.output))
    for name, value in values.items():
        if value not in written and not seen.was_reported(name):
            yield Mismatch(f"`{name}` was lost in silence", value)


CHECKS: dict[str, Check] = {"memories": _memories, "count": _count, "accounts_for": _accounts_for}
