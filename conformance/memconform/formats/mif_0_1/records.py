"""A MIF 0.1 file or vault as records."""

from pathlib import Path

from memconform.api.records import Record
from memconform.formats.mif_1.records import Reader, with_links
from memref.formats.mif import links, storage
from memref.formats.mif.legacy.meaning import meaning
from memref.io.pointer import Json
from memref.rules.mif.legacy import Mif01Validator


def records(path: Path) -> list[Record]:
    found = Reader(Mif01Validator(path), _of_jsonld, _of_note).records_by_place()
    places = links.handles({place: record.fields for place, record in found.items()})

    def id_of(handle: str, source: str) -> str | None:
        return found[places[handle]].id if handle in places else None

    return with_links(found, id_of)


def _of_jsonld(document: Json) -> Json:
    return meaning(storage.from_jsonld(document, "0.1"))


def _of_note(front: Json, body: str) -> Json:
    return meaning(storage.from_note(front, body, "0.1"))
