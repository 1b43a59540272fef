"""A memory as the input of an implementation of MIF 0.1."""

from memconform.formats.mif_1.routes import Routes
from memref.formats.mif.legacy import note, projection
from memref.io.pointer import Json

ONLY_IN_1 = ("properties", "documents")


def _to_markdown(memory: Json) -> Json:
    front, body = note.write(memory)
    return front | {"content": body}


ROUTES = Routes(
    {"markdown": ".memory.md", "jsonld": ".memory.json"}, _to_markdown, projection.to_jsonld
)
