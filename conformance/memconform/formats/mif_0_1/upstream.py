"""The examples in the spec of MIF 0.1, and a memory as its schema sees it."""

from memconform.formats.mif_1.upstream import Edition, upstream
from memref.formats.mif.legacy import keys, projection
from memref.io.pointer import Json


def _to_jsonld(front: Json) -> Json:
    return projection.to_jsonld(keys.from_front_matter(front))


UPSTREAM = upstream(Edition("example.memory.md", "example.memory.json", _to_jsonld))
