"""A MIF 0.1 file or vault as records."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from memconform.api.records import Record
from memconform.formats.mif_0_1.details import details
from memconform.formats.mif_1.records import Reader, with_links
from memref.formats.mif import links, storage
from memref.formats.mif.legacy.meaning import meaning
from memref.io.pointer import Json
from memref.rules.mif.legacy import Mif01Validator

_DETAILS = "(details)"


def records(path: Path) -> list[Record]:
    found = Reader(Mif01Validator(path), _of_jsonld, _of_note).records_by_place()
    places = links.handles({place: record.fields for place, record in found.items()})

    def id_of(handle: str, source: str) -> str | None:
        return found[places[handle]].id if handle in places else None

    return list(_with_details_apart(with_links(found, id_of)))


def _with_details_apart(found: list[Record]) -> Iterator[Record]:
    """They are a record of their own, since a store is judged by a memory's meaning alone."""
    for record in found:
        fields = dict(record.fields)
        own = fields.pop(_DETAILS, None)
        yield replace(record, fields=fields)
        if own:
            yield replace(record, kind="detail of a memory", fields=own)


def _fields(memory: Json) -> Json:
    own = details(memory)
    return meaning(memory) | ({_DETAILS: own} if own else {})


def _of_jsonld(document: Json) -> Json:
    return _fields(storage.from_jsonld(document, "0.1"))


def _of_note(front: Json, body: str) -> Json:
    return _fields(storage.from_note(front, body, "0.1"))
