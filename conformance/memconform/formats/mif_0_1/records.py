"""A MIF 0.1 file or vault as records."""

from pathlib import Path

from memconform.api.records import Record
from memconform.formats.mif_1 import records as current
from memref.formats.mif import links
from memref.formats.mif.legacy import note, projection
from memref.formats.mif.legacy.meaning import meaning
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json
from memref.rules.mif.legacy import Mif01Validator


def records(path: Path) -> list[Record]:
    found = current.read(
        Mif01Validator(path), lambda data: meaning(projection.from_jsonld(data)), _of_note
    )
    places = links.handles({place: record.fields for place, record in found.items()})
    return current.with_links(
        found, lambda handle, source: found[places[handle]].id if handle in places else None
    )


def _of_note(front: Json, body: str) -> Json:
    return meaning(
        projection.from_jsonld(projection.to_jsonld(note.read(front, trim_blank_lines(body))))
    )
