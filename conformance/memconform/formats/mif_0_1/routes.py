"""A memory as the input of an implementation of MIF 0.1."""

from memconform.formats.mif_1.routes import Routes
from memref.formats.mif.legacy import note, projection
from memref.io.pointer import Json

ONLY_IN_1 = ("properties", "documents")  # the fields that 0.1 does not have


def _to_markdown(memory: Json) -> Json:
    front, body = note.write(memory)
    return front | {"content": body}


ROUTES = Routes(
    suffixes={"markdown": ".memory.md", "jsonld": ".memory.json"},
    to_markdown=_to_markdown,
    to_jsonld=projection.to_jsonld,
)
