"""What a case may expect of the bundle that a migrator wrote."""

from collections.abc import Iterator

from memconform.api.judge import Check, Mismatch, Observation
from memconform.api.matching import differences, intruders
from memref.formats.mif import links, storage
from memref.formats.mif.meaning import meaning
from memref.formats.mif.projection import URN
from memref.io.pointer import Json, objects

Bundle = dict[str, Json]  # the memories, by their paths


def _migrated(expected: list[Json], seen: Observation) -> Iterator[Mismatch]:
    """A migrator chooses ids and names, so each memory is found by its text."""
    bundle = storage.load_bundle(seen.output)
    for wanted in expected:
        attempts = []
        for path, memory in bundle.items():
            if wanted["text"] in str(memory.get("content", "")):
                attempts.append(list(_mismatches(wanted, path, bundle)))
        if attempts:
            yield from min(attempts, key=len)  # those of the memory that comes closest
        else:
            yield Mismatch("no memory has this text", wanted["text"])


def _mismatches(wanted: Json, path: str, bundle: Bundle) -> Iterator[Mismatch]:
    memory = meaning(bundle[path])
    if "path" in wanted and wanted["path"] != path:
        yield Mismatch("the memory has another path", wanted["path"], path)
    yield from differences(meaning(wanted.get("data", {})), memory)
    yield from intruders(wanted.get("absent", []), memory)
    edges = [edge for _, edge in objects(memory.get("relationships"))]
    for wanted_edge in wanted.get("edges", []):
        if not any(_is_wanted(edge, wanted_edge, path, bundle) for edge in edges):
            yield Mismatch("a relationship is missing, or leads elsewhere", wanted_edge, edges)


def _is_wanted(edge: Json, wanted: Json, path: str, bundle: Bundle) -> bool:
    if edge.get("type") != wanted["type"]:
        return False
    return wanted.get("to", "") in _content_at(str(edge.get("target")), path, bundle)


def _content_at(target: str, path: str, bundle: Bundle) -> str:
    """The content of the memory that a URN or a link names. Empty when there is none."""
    for memory in bundle.values():
        if target == f"{URN}{memory.get('id')}":
            return str(memory.get("content", ""))
    linked = bundle.get(links.resolve(target, path), {})
    return str(linked.get("content", ""))


def _memory_count(expected: int, seen: Observation) -> Iterator[Mismatch]:
    count = len(storage.load_bundle(seen.output))
    if count != expected:
        yield Mismatch("the number of memories differs", expected, count)


def _accounts_for(values: dict[str, str], seen: Observation) -> Iterator[Mismatch]:
    written = repr(storage.load_bundle(seen.output))
    for name, value in values.items():
        if value not in written and not seen.was_reported(name):
            yield Mismatch(f"`{name}` was lost in silence", value)


CHECKS: dict[str, Check] = {
    "migrated": _migrated,
    "memory_count": _memory_count,
    "accounts_for": _accounts_for,
}
