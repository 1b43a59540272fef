"""The questions that the command line and the adapter both answer, asked of files."""

from datetime import datetime
from pathlib import Path

from memref.formats.mif import links, storage, temporal
from memref.formats.mif.ontology import export, traits
from memref.formats.mif.versions import Version
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.times import instant
from memref.rules.mif import ontology_files
from memref.rules.mif.ontology_files import FileLibrary


def as_of(bundle: Path, known_at: str | None = None, true_at: str | None = None) -> Json:
    known = _moment(known_at) if known_at else None
    true = _moment(true_at) if true_at else None
    memories = list(storage.load_bundle(bundle).values())
    if known:
        memories = [memory for memory in memories if temporal.was_known(memory, known)]
    if true:
        memories = [memory for memory in memories if temporal.was_true(memory, true)]
    return {"ids": [memory["id"] for memory in memories]}


def decay(file: Path, at: str) -> Json:
    return {"strength": temporal.strength(storage.load(file), _moment(at))}


def lineage(bundle: Path, id: str) -> Json:
    return {"ids": links.ancestors(storage.load_bundle(bundle), id)}


def compose(file: Path, entity_type: str) -> Json:
    ontology = FileLibrary.around(file).resolve(ontology_files.read(file))
    try:
        return {"fields": traits.compose(ontology, entity_type)}
    except InputError as error:
        raise InputError(error.cause, file) from None


def ontology_as_jsonld(file: Path, version: Version) -> str:
    return strict_json.dump(export.to_jsonld(ontology_files.read(file), version))


def _moment(text: str) -> datetime:
    moment = instant(text)
    if moment is None:
        raise InputError(f"{text!r} is not a time; write it like 2026-03-01T09:30:00Z")
    return moment
